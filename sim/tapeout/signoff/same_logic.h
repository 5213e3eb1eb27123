// Compares a candidate's RTL with another version of it, by the names that they share.
#pragma once

#include <map>
#include <optional>

#include "sim/tapeout/signoff/candidate.h"

namespace raycaster {

// Empty if the candidate is proved to do what the flow's RTL does, from any state and on any
// inputs. Otherwise what stands in the way, which need not be a fault: its state may never arise.
std::string find_difference(const Flow& flow, Candidate& candidate);

// What a wire seems to hold when other wires are forced. Nothing if a name is unknown.
std::optional<int> value_of(Candidate& candidate, const std::string& wire,
                            const std::map<std::string, int>& forced = {});

}  // namespace raycaster
