// Turns standard cells into plain logic.
#pragma once

#include <filesystem>
#include <string>

#include "sim/gates/pdk.h"
#include "sim/models/builder.h"
#include "sim/models/project/outline.h"
#include "sim/models/project/project.h"
#include "sim/models/project/source.h"

namespace raycaster {

// The Liberty file in the cache, as text that any Yosys reads, whether or not it was gzipped.
std::filesystem::path unpacked_liberty(const std::filesystem::path& liberty,
                                       const BuildOptions& options = {});

// The standard cells that `top` uses and the Verilog does not define.
Names cells_used(const Outline& outline, const std::string& top);

// Verilog modules for those of the cells that are known, each with optional power pins.
std::string cell_models(const Names& cells, const std::filesystem::path& liberty,
                        const BuildOptions& options = {});

// The design as Verilog that needs no library. A netlist, from before or after layout, becomes one
// flat module of single-bit operators, flops and latches, with the same ports. RTL that has some
// cells in it gets their models appended. Without a Liberty file the cells stay undefined.
Source plain_source(const Design& design, const BuildOptions& options = {});

// The design with that as its cell-free source, which sim/models builds with Verilator.
Design without_cells(Design design, const BuildOptions& options = {});

// As `load_design`, for a design that may have cells.
Design load_with_cells(const std::filesystem::path& path, const Overrides& overrides = {},
                       const BuildOptions& options = {});

}  // namespace raycaster
