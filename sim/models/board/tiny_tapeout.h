// The board round a design with Tiny Tapeout's ports.
#pragma once

#include <string>

#include "sim/models/board/memory.h"
#include "sim/models/review/review.h"

namespace raycaster {

// Whether the module has them, or was meant to.
bool has_tiny_tapeout_ports(const std::string& top, const TopPorts& ports);

// The ports that are not Tiny Tapeout's, by name or by width. Throws BadInput if the module lacks
// clk or uo_out.
SourceWarnings port_warnings(const std::string& top, const TopPorts& ports);

// The wrapper feeds each uio pin that the design drives back to uio_in, and holds unknown inputs
// low. Empty if the design needs neither, and there is no Pmod.
std::string tiny_tapeout_wrapper(const std::string& top, const Review& review,
                                 const std::optional<PmodWiring>& pmod);

}  // namespace raycaster
