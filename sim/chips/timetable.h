// The fastest build of a design that keeps the timetable of rtl/phases.vh.
#pragma once

#include "sim/models/builder.h"

namespace raycaster {

// For sim/models/generated/fast_path/timetable.h. The module `top` has a vga_timing called
// u_timing, and a map_rom called u_map.
Recipe timetable_recipe(std::string_view top);

}  // namespace raycaster
