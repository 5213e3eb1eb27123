// The steps of a signoff. Each gives what it found, or throws DesignFault with what is wrong. Any
// other error says nothing of the design.
#pragma once

#include "sim/tapeout/signoff/candidate.h"

namespace raycaster {

Findings lint_design(Candidate& candidate);
Findings measure_area(Candidate& candidate);
Findings check_timing(Candidate& candidate);
Findings prove_equivalence(Candidate& candidate);
Findings run_gates(Candidate& candidate);
Findings check_four_state(Candidate& candidate);
Findings build_bitstream(Candidate& candidate);

// The outputs that are neither a flop's nor constant.
std::vector<std::string> outputs_from_logic(const Circuit& circuit);

}  // namespace raycaster
