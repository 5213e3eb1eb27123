// A netlist that runs a block of up to 255 clocks at once. Each net is a wave with a bit for each
// clock, and sim/gates/netlist/schedule.h says how the waves are worked out.
#pragma once

#include <memory>

#include "sim/core/device.h"
#include "sim/gates/netlist/loop.h"
#include "sim/models/design.h"

namespace raycaster {

class BlockDevice final : public NetlistDevice {
 public:
  BlockDevice(std::shared_ptr<const Schedule> schedule, PowerUp power_up, Profiling profiling = {});

  void run(Inputs inputs, std::span<Pins> pins) override;

  const std::vector<std::string>& flop_names() const override { return schedule_->flop_names; }
  void read_flops(std::span<uint8_t> levels) const override;
  void write_flops(std::span<const uint8_t> levels) override;

  // That its loops have run so far. The rest of its cost is small and never varies.
  uint64_t loop_operations() const;

 private:
  void drive(int first_word, Inputs inputs);
  void run_block(int clocks);

  std::shared_ptr<const Schedule> schedule_;
  std::vector<Wave> waves_;
  std::vector<Loop> loops_;
  std::array<uint32_t, Wave::kBits> pins_ = {};  // after each clock of the block
  Inputs inputs_;
  uint64_t clocks_held_ = 0;  // since the inputs changed
  int now_ = 0;               // the bit of each wave that is the present state
  int last_ = 0;              // the last bit that is right if the inputs stay
};

}  // namespace raycaster
