// The one interface to a simulated design, whether RTL, a netlist or a traced build.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/base/pins.h"

namespace raycaster {

// What the flops hold before the first reset.
struct PowerUp {
  enum class State { kZeros, kOnes, kRandom };
  State state = State::kZeros;
  uint64_t seed = 1;
  // Silicon ignores a register's initial value, and so do kOnes and kRandom. With this kZeros does.
  bool zeros_everywhere = false;
};

inline std::string_view name_of(PowerUp::State state) {
  return std::array{"zeros", "ones", "random"}.at(static_cast<size_t>(state));
}

class Device {
 public:
  virtual ~Device() = default;

  // Applies `inputs` while clk is high, then runs one whole clock, falling edge first, for each
  // element of `pins`, and stores there what the design drives after the rising edge. Throws
  // DesignFault if the design ends the simulation or its logic never settles.
  virtual void run(Inputs inputs, std::span<Pins> pins) = 0;

  // A device that has already run gives the inputs of its next clocks, which are then the only ones
  // that `run` may be given. No clocks are left at its end.
  virtual std::optional<HeldInputs> recorded_inputs() { return std::nullopt; }

  // What the design has done wrong so far, short of ending the run, such as to its memory.
  virtual std::vector<std::string> faults() const { return {}; }
};

}  // namespace raycaster
