// Keeps enough of a run to play its last few frames again on a slower model that shows every
// signal.
#pragma once

#include <memory>
#include <vector>

#include "sim/models/model.h"

namespace raycaster {

struct RecordedFrame {
  // Notes clocks that have run since `start`.
  void add(Inputs held, std::span<const Pins> pins);

  SavedState start;
  std::vector<HeldInputs> inputs;
  uint64_t clocks = 0;
  uint64_t checksum = 0;  // of a sample of the pins, by which a replay is known to be true
};

// It is cheap to copy.
struct Recording {
  // A clock is named by how many had run after it, so the first after power-up is 1.
  uint64_t oldest_clock() const { return frames.front()->start.clocks; }
  uint64_t newest_clock() const { return frames.back()->start.clocks + frames.back()->clocks; }

  std::vector<std::shared_ptr<const RecordedFrame>> frames;  // oldest first; never empty
};

// The instance must be of a design that `keeps_registers`, and outlive this.
class Recorder final : public Device {
 public:
  explicit Recorder(Instance& instance) : instance_(instance), now_{instance.save()} {}

  // Of one clock or more.
  void run(Inputs inputs, std::span<Pins> pins) override;
  std::vector<std::string> faults() const override { return instance_.faults(); }

  // Call it as each frame begins.
  void mark();

  Recording recording() const;

 private:
  Instance& instance_;
  Recording earlier_;
  RecordedFrame now_;
};

}  // namespace raycaster
