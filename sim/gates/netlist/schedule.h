// The order in which a state machine's nets are worked out for a whole block of clocks.
//
// A gate is one operation on waves. A flop's wave follows from the waves that feed it, unless it
// feeds back into them. Feedback to itself alone is solved in closed form; flops that feed each
// other are a loop, which runs from one change to the next.
#pragma once

#include "sim/gates/engine/kernel.h"
#include "sim/gates/netlist/clocking.h"

namespace raycaster {

// A word of the block, or its inverse.
struct WaveSource {
  int word;
  bool inverted;
};

// A flop that is in no loop with another.
struct LoneFlop {
  int word;
  WaveSource if_low, if_high;  // its next level, by its present one
};

// A strongly connected set of flops, with only the logic that lies between them.
struct LoopLogic {
  Aig logic;
  Nets state, inputs;
  Nets changes;  // high if the flop changes on the coming edge

  std::vector<int> state_words, input_words;  // in the block
};

// A kernel, and then the flops whose inputs it has completed.
struct BlockStage {
  Program::Function* kernel = nullptr;
  std::vector<LoneFlop> flops;
  std::vector<int> loops;
};

// Word 0 is always low. Then come the inputs, the new inputs, the pins and the flops.
struct Schedule {
  static constexpr int kInputs = 1;
  static constexpr int kNewInputs = kInputs + StateMachine::kInputs;
  static constexpr int kPins = kNewInputs + StateMachine::kInputs;
  static constexpr int kFlops = kPins + 24;

  explicit Schedule(StateMachine machine);

  int flop_count;
  std::vector<std::string> flop_names;
  int word_count = 0;
  std::vector<BlockStage> stages;
  std::vector<LoopLogic> loops;
  Program::Function* change_inputs = nullptr;  // takes the flops to `after_inputs`
  Program program;
};

}  // namespace raycaster
