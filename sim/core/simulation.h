// The one run loop, which every command uses.
//
//     inputs -> device -> pins -> checker, monitor, listener
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "sim/core/checker/checker.h"
#include "sim/core/device.h"
#include "sim/core/monitor/memory_detector.h"
#include "sim/core/monitor/monitor.h"
#include "sim/core/script/gamepad.h"
#include "sim/core/script/script.h"

namespace raycaster {

class Simulation {
 public:
  // What is plugged into the device. Frames end where the reference says, or else where the monitor
  // does, so one of the two must be there.
  struct Attachments {
    std::optional<Checker> checker;
    std::optional<Monitor> monitor;
    std::optional<Gamepad> gamepad;
    std::optional<MemoryDetector> memory_detector;
    std::function<void(std::span<const Pins>)> listener;
  };

  Simulation(Device& device, Attachments attachments);

  // The first frame opens with a reset, whatever else it has.
  void begin_frame(const FrameInput& input);
  bool in_frame() const { return in_frame_; }

  // Runs this many clocks, or fewer if the frame ends first.
  void advance(uint64_t clocks);

  // The inputs of the next clock, and for how many clocks of this frame they are sure to stay so.
  HeldInputs upcoming();

  // Whether a device that has already run has come to its end, in the middle of a frame.
  bool ended() const { return ended_; }

  // The whole of a frame, unless that end or Ctrl-C comes first.
  void run_frame(const FrameInput& input);

  int64_t frames() const { return script_.frames() - (in_frame_ ? 1 : 0); }  // that have ended
  uint64_t clocks() const { return clocks_; }
  uint64_t clocks_since_reset() const { return clocks_since_reset_; }
  Inputs inputs() const { return inputs_; }  // on the last clock
  Pins pins() const { return pins_; }        // after it

  // The monitor's report, with what else the device and the attachments have found.
  TimingReport report() const;

  // Every frame begun so far. It replays the run exactly.
  const Script& script() const { return script_; }

  Attachments attached;

 private:
  void run(const HeldInputs& held);

  Device& device_;
  std::vector<Pins> buffer_;
  Script script_;
  FrameInput input_;
  size_t opened_ = 0;  // how many parts of the opening are over
  bool in_frame_ = false;
  bool ended_ = false;
  uint64_t clocks_ = 0;
  uint64_t clocks_since_reset_ = 0;
  Inputs inputs_;
  Pins pins_;
};

}  // namespace raycaster
