// Attaches the QSPI Pmod to a design's uio pins.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "sim/models/board/parts/qspi_pmod.h"
#include "sim/models/design.h"
#include "sim/models/project/project.h"

namespace raycaster {

// Verilog for the wrapper.
struct PmodWiring {
  std::string module;    // to stand before it
  std::string instance;  // in its body
  std::string uio_in;    // the levels on the pins that the design does not drive
};

// Reads the flash's file, and sets the design's `pmod`. The design's clock, pins and registers must
// be known. Throws BadInput if the file or the options will not do.
PmodWiring attach_pmod(Design& design, const Overrides& overrides);

// A sentence for each.
std::vector<std::string> describe_faults(const QspiPmod& pmod);

}  // namespace raycaster
