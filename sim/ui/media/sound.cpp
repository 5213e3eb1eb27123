#include "sim/ui/media/sound.h"

#include <algorithm>

#include "sim/base/error.h"

namespace raycaster {

Sound::Sound(const Design& design, const fs::path& wav_file, Speaker speaker)
    : speaker_(std::move(speaker)) {
  if (!wav_file.empty()) {
    if (!design.pins.audio) {
      throw BadInput("--wav: {} has no audio pin; name one, as in --pins audio=uio7", design.name);
    }
    wav_.emplace(wav_file);
    why_silent_ = fmt::format("{} is silent: the audio pin, {}, is steady or is not driven",
                              wav_file.string(), pin_name(*design.pins.audio));
  }
  listen_to(design);
}

void Sound::listen_to(const Design& design) {
  pin_ = wav_ || speaker_ ? design.pins.audio : std::nullopt;
  filter_.reset();
  set_clock(design.clock_hz);
}

void Sound::set_clock(double hz) {
  if (pin_ && (!filter_ || hz != clock_hz_)) filter_.emplace(*pin_, hz);
  clock_hz_ = hz;
}

void Sound::feed(std::span<const Pins> pins) {
  if (!filter_) return;
  const std::vector<int16_t> samples = filter_->feed(pins);
  if (std::ranges::any_of(samples, [](int16_t sample) { return sample != 0; })) why_silent_.clear();
  if (wav_) wav_->add(samples);
  if (speaker_) speaker_(samples);
}

void Sound::finish() {
  if (wav_) wav_->finish();
  wav_.reset();
}

}  // namespace raycaster
