// Puts a design on its board: what stands between its ports and the pins that the simulator sees.
#pragma once

#include <stop_token>

#include "sim/models/cache.h"
#include "sim/models/project/project.h"

namespace raycaster {

// Adds models of the FPGA cells that `source` uses, reviews it, and sets the design's pins, clock,
// wrapper, warnings and registers. Throws BadInput if its ports will not do. Errors in the Verilog
// are left for the build to report.
void put_on_board(Design& design, Source source, const Overrides& overrides = {},
                  const Cache& cache = {}, const std::stop_token& stop = {});

}  // namespace raycaster
