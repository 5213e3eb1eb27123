// The raw pins of one frame, and what its sync edges say about it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/base/pins.h"
#include "sim/core/monitor/modes.h"

namespace raycaster {

using Sample = uint16_t;  // `Pins::driven` on one clock

// With deep colour a sample is uo_out, and this bit if the colour is not black.
constexpr Sample kLit = 1 << 8;

// The index of the first sample whose bits under `mask` are not `level`, or the size if none is.
size_t find_change(std::span<const Sample> samples, Sample mask, Sample level = 0);

// Clocks count from the leading edge of vsync.
struct FrameSamples {
  struct Edge {
    int clock;
    Polarity direction;  // positive is rising
  };

  bool deep_colour = false;
  std::vector<Sample> samples;
  std::vector<Pins> deep_pins;    // beside each sample, with deep colour only
  std::vector<Edge> hsync_edges;  // with the last pulse before clock 0, if it was seen
  Polarity vsync_polarity = Polarity::kNegative;
  int vsync_clocks = 0;  // 0 until the pulse ends
  int second_vsync = 0;  // the first clock of a second pulse, or 0
  int vsync_edges = 0;

  int size() const { return static_cast<int>(samples.size()); }
  void append(std::span<const Pins> pins);
  void drop_from(int clock);

  // Makes `clock` the new clock 0.
  void drop_before(int clock);

  // Empty if there are too few lines to tell.
  std::optional<Timing> measure() const;
};

// A frame cut into lines at the leading edges of hsync. Line 0 starts at the edge nearest to the
// start of vsync, so it may start before the frame does, or have the end of line -1 before it.
class Lines {
 public:
  Lines(const FrameSamples& frame, const Timing& timing);

  int first() const { return first_; }
  int last() const { return first_ + static_cast<int>(starts_.size()) - 1; }  // never finished
  int start(int line) const { return starts_[line - first_]; }
  int end(int line) const { return line == last() ? frame_->size() : start(line + 1); }

  // The samples of a line, and how many clocks after its hsync edge that begins.
  struct Part {
    std::span<const Sample> samples;
    int offset;
  };
  Part part(int line) const;

  const FrameSamples& frame() const { return *frame_; }

 private:
  const FrameSamples* frame_;
  std::vector<int> starts_;
  int first_ = 0;
};

}  // namespace raycaster
