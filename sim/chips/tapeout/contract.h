// What signoff holds a chip to, beyond its golden model.
#pragma once

#include "golden/buttons.h"
#include "sim/chips/tapeout/walks.h"

namespace raycaster {

// Lint, and the rules of the datasheet that the chip's structure decides.
Findings check_structure(Candidate& candidate);

// Proves the candidate equal to the built-in RTL with its world, or else runs the whole regression.
Findings check_export(Candidate& candidate);

inline constexpr Contract kChipContract = {
    .check_structure = check_structure,
    .plan_walks = [](const Target& target, int count, std::optional<int64_t> frames) -> Walks {
      return plan_walks(target, count, frames);
    },
    .busy_ui_in = golden::kForward | golden::kLeft | golden::kFire,
    .is_strict = true};

}  // namespace raycaster
