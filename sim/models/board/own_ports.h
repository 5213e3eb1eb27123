// The board round a design with port names of its own, as one for an FPGA has.
#pragma once

#include <string>

#include "sim/models/design.h"
#include "sim/models/review/top_ports.h"

namespace raycaster {

// Finds the ports by name or by `pins`, the text of --pins. Sets the design's wrapper, pins and
// labels, notes what it found, and returns the ports that get the clock. Throws BadInput unless
// there is a clock, both syncs and some colour.
TopPorts connect_own_ports(Design& design, const TopPorts& ports, const std::string& pins);

}  // namespace raycaster
