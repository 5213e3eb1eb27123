// From a path that a user names to a Design.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim/models/design.h"
#include "sim/models/project/source.h"

namespace raycaster {

// The QSPI Pmod is attached if there is a file.
struct FlashOptions {
  std::filesystem::path file;
  std::optional<uint64_t> latency_ns;
  std::string mode;  // "spi", "qpi" or "continuous"
  std::string psram_mode;
  std::string pins;  // such as "sd2=uio6,ram_b=none"
};

// What the user says, over what the project says. Empty members change nothing.
struct Overrides {
  std::string top;
  std::vector<std::filesystem::path> sources;  // in place of the project's
  std::optional<double> clock_hz;
  std::string pins;  // changes to the pin map, or the names of ports
  FlashOptions flash;
  std::vector<std::string> defines;
  std::vector<std::filesystem::path> include_paths;
  std::filesystem::path liberty;
};

// `path` is a Tiny Tapeout project or its info.yaml, a folder of Verilog or VHDL, or one
// such file, which may be a netlist. Modules that a lone file needs are found in the files beside
// it. Throws BadInput, naming the cause, if no design can be made of it. Of the tools it runs
// only GHDL.
Design find_design(const std::filesystem::path& path, const Overrides& overrides = {});

// Finds the design and puts it on its board. For one that may have standard cells, see
// sim/gates/cells.h.
Design load_design(const std::filesystem::path& path, const Overrides& overrides = {});

// The files that the design's strings name, as for $readmem, by those names.
std::map<std::string, std::filesystem::path> data_files(const Design& design,
                                                        std::string_view verilog);

// The files whose change calls for loading the design again: its info.yaml, its sources, and as far
// as they can be read, what they include and the data that they name.
std::vector<std::filesystem::path> files_to_watch(const Design& design);

}  // namespace raycaster
