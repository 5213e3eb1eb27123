#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <numbers>
#include <sstream>

#include "sim/base/png.h"
#include "sim/ui/media/audio_filter.h"
#include "sim/ui/media/video_writer.h"
#include "sim/ui/media/wav_writer.h"
#include "tests/core/monitor/signal.h"
#include "tests/support/catch.h"

using namespace raycaster;

namespace {

std::string probe(const fs::path& file, const std::string& entries) {
  const Outcome outcome = run_process(
      {{"ffprobe", "-v", "error", "-show_entries", entries, "-of", "csv=p=0", file.string()}});
  REQUIRE(outcome.ok());
  return outcome.output;
}

std::vector<Pixel> decode_video(const fs::path& file) {
  const Outcome outcome = run_process({{"ffmpeg", "-v", "error", "-i", file.string(), "-vsync", "0",
                                        "-f", "rawvideo", "-pix_fmt", "bgra", "-"}});
  REQUIRE(outcome.ok());
  std::vector<Pixel> pixels(outcome.output.size() / sizeof(Pixel));
  std::memcpy(pixels.data(), outcome.output.data(), pixels.size() * sizeof(Pixel));
  return pixels;
}

constexpr double kAudioClockHz = 25.175e6;
constexpr int kAudioPin = 15;
constexpr double kTurn = 2 * std::numbers::pi;

// A twentieth of a second of the audio pin.
std::vector<Pins> audio_pins(const std::function<bool(int clock)>& level) {
  std::vector<Pins> pins(static_cast<size_t>(kAudioClockHz / 20));
  int clock = 0;
  for (Pins& at : pins) at = Pins::of(0, level(clock++) ? 0x80 : 0, 0x80);
  return pins;
}

// Of the last hundredth of a second.
double amplitude(const std::vector<int16_t>& samples, double hz) {
  constexpr int kCount = kAudioRate / 100;
  double in_phase = 0;
  double quadrature = 0;
  for (size_t index = samples.size() - kCount; index < samples.size(); ++index) {
    in_phase += samples[index] * std::cos(kTurn * hz * index / kAudioRate);
    quadrature += samples[index] * std::sin(kTurn * hz * index / kAudioRate);
  }
  return 2 * std::hypot(in_phase, quadrature) / kCount;
}

}  // namespace

TEST_CASE("a quarter turn takes the top row to the right column", "[media]") {
  const Image image = test_picture(37, 21);
  const Image turned = turned_clockwise(image);
  REQUIRE((turned.width == 21 && turned.height == 37));
  CHECK(turned.at(20, 5) == image.at(5, 0));
  CHECK(turned.at(0, 36) == image.at(36, 20));
  CHECK(turned_clockwise(turned_clockwise(turned_clockwise(turned))) == image);
}

TEST_CASE("a PNG keeps every pixel, as another decoder agrees", "[media]") {
  const TempDir folder;
  const Image image = test_picture(37, 21);
  write_png(folder / "a.png", image);
  CHECK(read_png(folder / "a.png") == image);
  CHECK(decode_video(folder / "a.png") == image.pixels);
  CHECK_THROWS_WITH(decode_png(encode_png(image).substr(0, 90), "cut.png"),
                    ContainsSubstring("cut.png: not a readable PNG"));
}

TEST_CASE("a GIF has exact colours and plays at the run's speed", "[media]") {
  const TempDir folder;
  const fs::path file = folder / "-odd: it's %d.GIF";
  const Image image = test_picture(33, 17);
  VideoWriter video(file);
  for (int frame = 0; frame < 58; ++frame) video.add(image, 59.94);
  for (int frame = 0; frame < 2; ++frame) video.add(Image(34, 34, rgb(255, 85, 0)), 59.94);
  CHECK(video.finish());

  const std::vector<Pixel> pixels = decode_video(file);
  REQUIRE(pixels.size() == 30 * image.pixels.size());
  CHECK(std::equal(image.pixels.begin(), image.pixels.end(), pixels.begin()));
  const std::span last = std::span(pixels).last(image.pixels.size());
  CHECK(std::ranges::count(last, rgb(255, 85, 0)) == 17 * 17);
  CHECK(std::ranges::count(last, kBlack) == 16 * 17);

  std::istringstream delays(probe(file, "packet=duration"));
  int total = 0;
  for (int delay = 0; delays >> delay; total += delay) CHECK(delay >= 2);
  CHECK(total == Approx(100).margin(1));
  CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("an MP4 keeps every frame, and time when the rate changes", "[media]") {
  const TempDir folder;
  VideoWriter video(folder / "run.mp4");
  for (int frame = 0; frame < 20; ++frame) video.add(test_picture(33, 17), frame < 10 ? 60 : 30);
  video.finish();
  CHECK(probe(folder / "run.mp4", "stream=width,height,duration,nb_frames") ==
        "34,18,0.500000,30\n");
}

TEST_CASE("an MP4's sound starts with its picture, whatever came before", "[media]") {
  constexpr int kFrameSamples = kAudioRate / 60;
  const TempDir folder;
  VideoWriter video(folder / "run.mp4");
  std::vector<int16_t> tone(kFrameSamples);
  for (int at = 0; at < kFrameSamples; ++at) tone[at] = at / 40 % 2 == 0 ? 9000 : -9000;
  for (int frame = 0; frame < 12; ++frame) {
    const std::vector<int16_t> silence(frame == 0 ? 1500 : frame == 3 ? 100 : kFrameSamples);
    video.add(Image(16, 16), 60, frame < 8 ? silence : tone);
  }
  REQUIRE(video.finish());
  const std::string bytes =
      run_process({{"ffmpeg", "-v", "error", "-i", folder / "run.mp4", "-f", "s16le", "-"}}).output;
  std::vector<int16_t> heard(bytes.size() / sizeof(int16_t));
  std::memcpy(heard.data(), bytes.data(), heard.size() * sizeof(int16_t));
  const auto onset = std::ranges::find_if(heard, [](int sample) { return sample > 4500; });
  CHECK(std::abs(onset - heard.begin() - 8 * kFrameSamples) < kAudioRate / 1000);

  VideoWriter silent(folder / "silent.mp4");
  silent.add(Image(16, 16), 60, std::vector<int16_t>(kFrameSamples));
  silent.finish();
  CHECK(probe(folder / "silent.mp4", "stream=codec_type") == "video\n");
}

TEST_CASE("a video that cannot be made is refused, and spoils nothing", "[media]") {
  const TempDir folder;
  write_file(folder / "old.gif", "old");
  CHECK_THROWS_WITH(VideoWriter(folder / "a.avi"), ContainsSubstring(".gif or .mp4"));
  CHECK_THROWS_WITH(VideoWriter(folder / "old.gif/a.gif"), ContainsSubstring("cannot write"));
  CHECK_FALSE(VideoWriter(folder / "old.gif").finish());
  VideoWriter(folder / "old.gif").add(Image(8, 8), 60);
  CHECK(read_file(folder / "old.gif") == "old");
}

TEST_CASE("on a full disk each kind of file fails, and the old one is kept", "[media]") {
  const TempDir folder;
  const fs::path file = folder / GENERATE("a.gif", "a.mp4", "a.wav", "a.png");
  const auto save = [&] {
    if (file.extension() == ".png") return write_png(file, test_picture(300, 300));
    if (file.extension() == ".wav") {
      WavWriter wav(file);
      wav.add(std::vector<int16_t>(1000));
      return wav.finish();
    }
    VideoWriter video(file);
    video.add(test_picture(64, 64), 60);
    video.finish();
  };
  SECTION("a device that is full") {
    fs::create_symlink("/dev/full", file);
    CHECK_THROWS_WITH(save(), ContainsSubstring("No space left"));
  }
  SECTION("a limit on the size of files") {
    write_file(file, "old");
    rlimit usual = {};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small = {1000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);  // which ffmpeg inherits
    std::string message;
    setrlimit(RLIMIT_FSIZE, &small);
    try {
      save();
    } catch (const BadInput& error) {
      message = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    CHECK_THAT(message, ContainsSubstring("cannot write " + file.string()));
    CHECK(read_file(file) == "old");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
  }
}

TEST_CASE("a missing ffmpeg is reported before the first frame", "[media]") {
  const TempDir folder;
  const char* const variable = std::getenv("PATH");
  const std::string path = variable != nullptr ? variable : "";
  setenv("PATH", folder.path().c_str(), 1);
  CHECK_THROWS_WITH(VideoWriter(folder / "a.mp4"), ContainsSubstring("ffmpeg is not installed"));
  setenv("PATH", path.c_str(), 1);
}

TEST_CASE("a sigma-delta tone comes out clean, however it is fed", "[media]") {
  double error = 0;
  const std::vector<Pins> pins = audio_pins([&](int clock) {
    error += 0.5 + 0.4 * std::sin(kTurn * 1000 * clock / kAudioClockHz);
    const bool high = error >= 1;
    if (high) error -= 1;
    return high;
  });
  const std::vector<int16_t> samples = AudioFilter(kAudioPin, kAudioClockHz).feed(pins);
  CHECK(samples.size() == Approx(kAudioRate / 20.0).margin(1));
  const double tone = amplitude(samples, 1000);
  CHECK(tone == Approx(0.4 * 26000).epsilon(0.01));
  for (int hz = 2000; hz < 24000; hz += 1000) CHECK(amplitude(samples, hz) < tone / 1000);

  AudioFilter filter(kAudioPin, kAudioClockHz);
  std::vector<int16_t> pieces;
  size_t count = 1;
  for (std::span rest = pins; !rest.empty(); rest = rest.subspan(std::min(count++, rest.size()))) {
    for (const int16_t sample : filter.feed(rest.first(std::min(count, rest.size())))) {
      pieces.push_back(sample);
    }
  }
  CHECK(pieces == samples);
}

TEST_CASE("a steady PWM level is silent, whatever its carrier", "[media]") {
  const int period = GENERATE(1, 64, 256, 800);
  const std::vector<int16_t> samples =
      AudioFilter(kAudioPin, kAudioClockHz).feed(audio_pins([&](int clock) {
        return clock % period <= period / 3;
      }));
  CHECK(std::ranges::max(samples) < 10);
  CHECK(std::ranges::min(samples) > -10);
}

TEST_CASE("a WAV file holds the samples that were added", "[media]") {
  const TempDir folder;
  WavWriter wav(folder / "a.wav");
  wav.add(std::vector<int16_t>(4799, 5));
  wav.add(std::vector<int16_t>{0x4241});
  wav.finish();
  CHECK(probe(folder / "a.wav", "stream=codec_name,sample_rate,channels,duration") ==
        "pcm_s16le,48000,1,0.100000\n");
  CHECK(read_file(folder / "a.wav").ends_with("AB"));
}
