// Any clocking, as plain logic. Derived and gated clocks, falling edges, latches and asynchronous
// resets are unrolled into the rounds in which a simulator without delays would run them.
#pragma once

#include "sim/gates/aig.h"

namespace raycaster {

struct Circuit;

// A circuit as `Device::run` drives it.
struct StateMachine {
  static constexpr int kInputs = 17;  // ui_in, uio_in and rst_n

  Aig logic;
  Nets state;                      // each flop and latch of the circuit, while clk is high
  std::vector<std::string> names;  // of those
  Nets inputs;
  Nets new_inputs;

  Nets after_inputs;  // the state, once `new_inputs` have taken the place of `inputs`
  Nets after_clock;   // the state, once clk has fallen and risen
  Nets pins;
};

// What drives each of the circuit's input ports, given a machine's `inputs`.
std::map<std::string, Nets> driven_ports(const Circuit& circuit, const Nets& inputs);

// Throws NoCircuit if the rounds might never end, as when a flop drives its own clock or reset.
StateMachine unroll_clocking(const Circuit& circuit);

}  // namespace raycaster
