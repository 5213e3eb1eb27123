// One circuit run from many power-up states at once. One run starts with x in every flop, and 31
// start at random levels, which tells an x that hides a real difference from one that does not.
#pragma once

#include <vector>

#include "sim/base/pins.h"
#include "sim/base/progress.h"
#include "sim/gates/circuit.h"
#include "sim/gates/netlist/clocking.h"

namespace raycaster {

class PowerUps {
 public:
  // What some clocks showed. Pins are bits of a `Pins` word, and flops are in the circuit's order.
  struct Survey {
    uint32_t unknown_pins = 0;    // that were x on some clock
    uint32_t differing_pins = 0;  // among the random runs
    int64_t first_unknown_clock = -1;
    std::vector<bool> ever_unknown, always_unknown;
  };

  // Throws NoCircuit if its clocking cannot be unrolled. `time_limit` is in seconds; 0 for none.
  PowerUps(const Circuit& circuit, uint64_t seed, double time_limit = 0);

  void drive(Inputs inputs);

  // Looks at the pins before each clock. It ends early once no flop is x, as none can be again.
  // Throws BadInput if time runs out.
  Survey run(int64_t clocks);

  int unknown_flops() const;
  int64_t clocks() const { return clocks_; }  // that were run

 private:
  // The low half has a bit for each run in which the net is surely high, and the high half for each
  // in which it may be. The first run is the one with x.
  using Word = uint64_t;

  struct Gate {
    int a, b, output;  // literals
  };

  std::vector<Gate> gates_for(const Nets& nets) const;
  Nets with_resets_held(const Circuit& circuit, const Nets& state, const Nets& inputs);
  void set(Net net, Word word);
  void step(const std::vector<Gate>& gates, const Nets& next_state);

  StateMachine machine_;
  std::vector<Gate> clock_gates_, input_gates_;
  std::vector<Word> words_;  // by literal
  std::vector<Word> state_;
  int64_t clocks_ = 0;
  double time_limit_;
  Stopwatch stopwatch_;
};

}  // namespace raycaster
