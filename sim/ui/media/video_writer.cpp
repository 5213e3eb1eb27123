#include "sim/ui/media/video_writer.h"

#include <algorithm>
#include <cmath>

#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/ui/media/audio_filter.h"

namespace raycaster {
namespace {

// A GIF's delays are in hundredths of a second, and browsers slow down any below two.
constexpr double kMaxGifRate = 50;
constexpr double kMaxMp4Rate = 120;

// A palette for each frame is exact for up to 256 colours, and needs no first pass over the run.
constexpr std::string_view kGifFilter =
    "split[a][b];[a]palettegen=stats_mode=single:reserve_transparent=0[palette];"
    "[b][palette]paletteuse=new=1:dither=none";

// Players want 4:2:0, which needs even sides.
constexpr std::string_view kMp4Filter =
    "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p";

constexpr std::string_view kSoundFile = "sound.wav";

// Without -xerror, ffmpeg 5 exits with 0 when it cannot write the end of the file.
Command ffmpeg_command() { return {{"ffmpeg", "-nostdin", "-xerror", "-loglevel", "error", "-y"}}; }

std::string extension_of(const fs::path& path) { return lower_case(path.extension().string()); }

bool is_gif(const fs::path& path) {
  if (!is_video_file(path)) throw BadInput("{}: a video must be .gif or .mp4", path.string());
  return extension_of(path) == ".gif";
}

// As large as fits, in the middle, with its shape and its colours kept.
Image fitted(const Image& image, int width, int height) {
  const double step = std::max(1.0 * image.width / width, 1.0 * image.height / height);
  const auto source = [&](int at, int size, int source_size) {
    return static_cast<int>(std::floor((at + 0.5 - size / 2.0) * step + source_size / 2.0));
  };
  Image result(width, height);
  for (int y = 0; y < height; ++y) {
    const int from_y = source(y, height, image.height);
    if (from_y < 0 || from_y >= image.height) continue;
    for (int x = 0; x < width; ++x) {
      const int from_x = source(x, width, image.width);
      if (from_x >= 0 && from_x < image.width) result.at(x, y) = image.at(from_x, from_y);
    }
  }
  return result;
}

}  // namespace

bool is_video_file(const fs::path& path) {
  return extension_of(path) == ".gif" || extension_of(path) == ".mp4";
}

VideoWriter::VideoWriter(const fs::path& path) : gif_(is_gif(path)), file_(path) {
  require_installed("ffmpeg");
}

void VideoWriter::start(const Image& first, double frames_per_second) {
  width_ = first.width;
  height_ = first.height;
  // Keeping every second or third frame moves more evenly than dropping one now and then.
  rate_ = frames_per_second / std::ceil(frames_per_second / (gif_ ? kMaxGifRate : kMaxMp4Rate));
  Command command = ffmpeg_command();
  const auto add_arguments = [&](std::initializer_list<std::string_view> arguments) {
    for (const std::string_view argument : arguments) command.arguments.emplace_back(argument);
  };
  add_arguments({"-f", "rawvideo", "-pixel_format", "bgra", "-framerate", std::to_string(rate_)});
  add_arguments({"-video_size", fmt::format("{}x{}", width_, height_), "-i", "pipe:0"});
  if (gif_) {
    add_arguments({"-vf", kGifFilter, "-f", "gif"});
  } else {
    add_arguments({"-vf", kMp4Filter, "-c:v", "libx264", "-preset", "veryfast", "-crf", "16"});
    add_arguments({"-colorspace", "bt709", "-movflags", "+faststart", "-f", "mp4"});
    sound_.emplace(sound_folder_.emplace() / kSoundFile);
  }
  add_arguments({"file:" + file_.path().string()});
  ffmpeg_.emplace(command);
}

// Sound that is longer or shorter than its picture, as around a reset, is cut or padded in front.
void VideoWriter::add_sound(std::span<const int16_t> sound, double seconds) {
  constexpr double kMostDriftSamples = kAudioRate / 1000.0;
  samples_due_ += seconds * kAudioRate;
  const bool in_step = std::abs(samples_due_ - double(sound.size())) <= kMostDriftSamples;
  std::vector<int16_t> samples(in_step ? sound.size() : size_t(std::max(samples_due_, 0.0)));
  std::copy_n(sound.rbegin(), std::min(sound.size(), samples.size()), samples.rbegin());
  audible_ |= std::ranges::any_of(samples, [](int16_t sample) { return sample != 0; });
  sound_->add(samples);
  samples_due_ -= double(samples.size());
}

void VideoWriter::add(const Image& image, double frames_per_second,
                      std::span<const int16_t> sound) {
  constexpr double kRoundingError = 1e-6;
  constexpr double kSlowestRate = 0.1;
  frames_per_second = std::max(frames_per_second, kSlowestRate);
  if (!ffmpeg_) start(image, frames_per_second);
  if (image.width != width_ || image.height != height_) {
    add(fitted(image, width_, height_), frames_per_second, sound);
    return;
  }
  if (sound_) add_sound(sound, 1 / frames_per_second);
  const std::string_view bytes(reinterpret_cast<const char*>(image.pixels.data()),
                               image.pixels.size() * sizeof(Pixel));
  frames_due_ += rate_ / frames_per_second;
  while (ffmpeg_ && frames_due_ > kRoundingError) {
    if (!ffmpeg_->write(bytes)) {
      finish();  // which throws with ffmpeg's own words, if it had any
      throw BadInput("cannot write {}: ffmpeg stopped reading", file_.target().string());
    }
    frames_due_ -= 1;
  }
}

void VideoWriter::require_success(const Outcome& outcome) const {
  if (outcome.ok()) return;
  throw BadInput("cannot write {}: ffmpeg ended with status {}\n{}", file_.target().string(),
                 outcome.status, outcome.output);
}

void VideoWriter::commit_with_sound() {
  sound_->finish();
  DraftFile joined(file_.target());
  Command command = ffmpeg_command();
  command.arguments.insert(
      command.arguments.end(),
      {"-i", "file:" + file_.path().string(), "-i",
       "file:" + (*sound_folder_ / kSoundFile).string(), "-c:v", "copy", "-c:a", "aac", "-b:a",
       "160k", "-movflags", "+faststart", "-f", "mp4", "file:" + joined.path().string()});
  require_success(Process(command).finish());
  joined.commit();
}

bool VideoWriter::finish() {
  if (!ffmpeg_) return false;
  const Outcome outcome = ffmpeg_->finish();
  ffmpeg_.reset();
  require_success(outcome);
  if (audible_) {
    commit_with_sound();
  } else {
    file_.commit();
  }
  return true;
}

}  // namespace raycaster
