// The fastest build of a design that keeps the timetable of rtl/phases.vh.
#pragma once

#include "sim/models/builder.h"

namespace raycaster {

// What some wires of the top module hold on most lines. rtl/simulation.vlt must make them public.
using UsualValues = std::vector<std::pair<std::string_view, int>>;

// For sim/models/generated/fast_path/timetable.h. The module `top` has a vga_timing called
// u_timing.
Recipe timetable_recipe(std::string_view top, const UsualValues& usual = {});

}  // namespace raycaster
