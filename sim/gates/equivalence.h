// Proves that one circuit does what another does, for every state and every sequence of inputs.
//
// The copy runs from any state at all. Beside it runs the original, with each register that has a
// counterpart in the copy (a flop, its inverse or a constant) reading from that counterpart. The
// claims are that the outputs agree, and that each of those registers would take the value that its
// counterpart takes, at the same times. Any state may be the first, so that holds on every later
// clock too, and the original left to itself would stay in step for ever. If either side has a flop
// that the other lacks, one clock is run first to fill it.
//
// An input that only the original has stands for an x.
#pragma once

#include <functional>

#include "sim/gates/circuit.h"
#include "sim/gates/yosys.h"

namespace raycaster {

// The counterpart in the copy, by the output of the original's flop. A wrong pair can fail the
// proof, and never pass it.
using RegisterPairs = std::map<Net, Net>;

// Pairs the flops that have the same name, or names of the same number in `aliases`.
RegisterPairs pair_registers(const Circuit& original, const Circuit& copy,
                             const NetNumbers& aliases = {});

// Whether every flop of both circuits is in a pair.
bool pairs_all(const Circuit& original, const Circuit& copy, const RegisterPairs& pairs);

// One circuit's part in a claim that fails. A reset need not lead to such a state.
struct Counterexample {
  std::map<std::string, bool> levels;  // of its flops and inputs, by name
  std::string output;                  // that the claim is about, or else
  std::string flop;                    // which is empty too where the counterpart is a constant
};

struct Equivalence {
  enum Verdict { kProved, kDiffers, kNotProved };

  Verdict verdict;
  std::string claim;  // that fails or is the first still open, such as "the next value of row[0]"
  int claims = 0;
  int claims_proved = 0;
  Counterexample original, copy;
};

struct ProofOptions {
  double seconds = 0;  // 0 is no limit
  // Nothing is claimed of a value that an x decides. Otherwise the copy must be right for both
  // levels of each x.
  bool x_is_dont_care = false;
  std::function<void(int proved, int claims)> progress;  // of a proof that is not quick
};

// Leaves miter.blif and equivalence.log in Yosys's folder. The verdict is kNotProved if ABC gives
// up, or the time runs out.
Equivalence prove_equal(const Circuit& original, const Circuit& copy, const RegisterPairs& pairs,
                        const Yosys& yosys, const ProofOptions& options = {});

}  // namespace raycaster
