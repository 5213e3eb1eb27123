// A design's 1-bit audio pin, as samples for a WAV file and for a loudspeaker.
#pragma once

#include <functional>
#include <optional>

#include "sim/models/design.h"
#include "sim/ui/media/audio_filter.h"
#include "sim/ui/media/wav_writer.h"

namespace raycaster {

class Sound {
 public:
  using Speaker = std::function<void(std::span<const int16_t>)>;

  // Either may be empty. Throws BadInput if a file is wanted and the design has no audio pin.
  Sound(const Design& design, const fs::path& wav_file, Speaker speaker = {});

  // Follows the design to another pin or clock, after a rebuild.
  void listen_to(const Design& design);

  // A design that states no clock runs at the one that its video mode implies.
  void set_clock(double hz);

  void feed(std::span<const Pins> pins);

  // Completes the file.
  void finish();

  // For the user, if a file was wanted and it holds no sound. Otherwise empty.
  std::string why_silent() const { return why_silent_; }

 private:
  std::optional<int> pin_;  // empty if nothing listens
  double clock_hz_ = 0;
  std::optional<AudioFilter> filter_;
  std::optional<WavWriter> wav_;
  Speaker speaker_;
  std::string why_silent_;
};

}  // namespace raycaster
