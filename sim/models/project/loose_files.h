// Working out a design's sources and top module when no info.yaml lists them.
#pragma once

#include <filesystem>
#include <vector>

#include "sim/models/design.h"

namespace raycaster {

// The Verilog and SystemVerilog files directly in `folder`, by name.
std::vector<std::filesystem::path> verilog_files_in(const std::filesystem::path& folder);
std::vector<std::filesystem::path> vhdl_files_in(const std::filesystem::path& folder);

// Picks `design.top` if it is empty: from `design.sources`, or from `nearby` if there are none.
// Then adds the nearby files that it needs, which leaves test benches out. `place` is for messages.
void complete_sources(Design& design, const std::vector<std::filesystem::path>& nearby,
                      const std::filesystem::path& place);

}  // namespace raycaster
