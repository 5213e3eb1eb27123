// How large a netlist is, in square micrometres of cells before layout.
#pragma once

#include <string>
#include <vector>

#include "sim/gates/synthesis/flow.h"

namespace raycaster {

struct Area {
  std::string module;
  double um2 = 0;
  int flops = 0;
};

// Of the netlist that `synthesise` left. With generic gates it is an estimate from their number.
// Throws BadInput if the library has no cell for some part of the design.
Area netlist_area(const Flow& flow);

// Synthesises each module by itself, which needs the library. The largest is first. A module's
// figures leave out its submodules, and cover all of its own instances.
std::vector<Area> module_areas(const Flow& flow);

}  // namespace raycaster
