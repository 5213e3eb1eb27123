// Every signal of a design, on any clock of a recording.
#pragma once

#include <set>

#include "sim/base/image.h"
#include "sim/core/monitor/pixel_clocks.h"
#include "sim/models/probe/recorder.h"
#include "sim/models/run/target.h"

namespace raycaster {

struct DesignSignal {
  std::string path;    // such as "tt_um_top.u_timing.column", or "tt_um_top.palette[3]"
  std::string module;  // the start of that: the path of the instance that it is in
  int width;

  std::string_view name() const { return std::string_view(path).substr(module.size() + 1); }
};

struct SignalValue {
  uint64_t low_bits;
  std::string hex;  // all of it, such as "0x1f"
};

// Clocks are named as a `Recording` names them. Past its end the last inputs are held. A call
// throws BadInput if the clock is before its start, or if the replay's pins are not those recorded.
class Probe {
 public:
  static constexpr size_t kMostElements = 256;  // that are shown of an array

  // Compiles a model the first time that a design is probed.
  Probe(const Target& target, Recording recording, const BuildOptions& options = {});

  // By module, and then by name. A netlist's signals are its flops.
  const std::vector<DesignSignal>& signals() const { return signals_; }

  const Recording& recording() const { return recording_; }

  // `pixels` must be from the moment at which the recording ends.
  std::optional<uint64_t> clock_of(const PixelClocks& pixels, int x, int y) const;

  // Of each signal, just after that clock's rising edge.
  std::vector<SignalValue> values_at(uint64_t clock);

  // The value on each pixel's clock: black for 0, and white for the greatest in the picture.
  Image paint(size_t signal, const PixelClocks& pixels);

  // As FST, from a few lines before the clock to a few after.
  void save_waves(uint64_t clock, const fs::path& file);

 private:
  struct Place {
    size_t variable;
    size_t offset;
  };

  void seek(uint64_t clock);
  void run_to(uint64_t clock, RecordedFrame* replayed = nullptr);
  uint64_t low_bits(const std::vector<Variable>& variables, size_t signal) const;

  Recording recording_;
  double clock_hz_;
  std::unique_ptr<Instance> instance_;
  std::vector<DesignSignal> signals_;
  std::vector<Place> places_;  // of those
  std::set<const RecordedFrame*> confirmed_;
};

}  // namespace raycaster
