// What it is about a design's cells that decides their area after layout.
#pragma once

#include <array>

#include "sim/gates/synthesis/flow.h"

namespace raycaster {

struct Footprint {
  double logic_um2 = 0;
  double flops_um2 = 0;
  int flops = 0;
  int busy_pins = 0;                    // inputs on the nets whose fanout needs buffers
  std::array<int, 3> short_paths = {};  // flops that are 0, 1 and 2 cells after another flop
};

// Synthesises the design as Tiny Tapeout's flow does, which needs the library.
Footprint measure_footprint(const Flow& flow);

// From the generic gates that `synthesise` left in a flow with no library.
Footprint estimate_footprint(const Flow& flow, const Pdk& pdk);

}  // namespace raycaster
