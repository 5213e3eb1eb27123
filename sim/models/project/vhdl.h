// VHDL, which GHDL converts to Verilog.
#pragma once

#include <filesystem>
#include <vector>

#include "sim/models/design.h"

namespace raycaster {

// By its extension.
bool is_vhdl(const std::filesystem::path& file);

// Puts Verilog in place of any VHDL among the design's sources, which may use the `nearby` VHDL
// files too. Throws BadInput with GHDL's errors, or if GHDL is not installed.
void convert_vhdl(Design& design, const std::vector<std::filesystem::path>& nearby);

}  // namespace raycaster
