// Finds the logic of a circuit that most clocks can do without. A ROM is hundreds of gates that end
// in one pin of one gate, and another pin of that gate usually masks them in all the lanes at once.
#pragma once

#include <optional>

#include "sim/lanes/circuit.h"

namespace raycaster {

struct Mask {
  Net net;
  bool level;
};

struct Stage {
  std::vector<Gate> gates;
  // While that net is at that level, nothing that these gates give reaches a flop or an output.
  std::optional<Mask> mask;
};

// Every gate once, after those that drive it or its mask. A masked stage has at least
// `least_gates`: a smaller one would not pay for its branch.
std::vector<Stage> stages_of(const Circuit& circuit, size_t least_gates = 150);

}  // namespace raycaster
