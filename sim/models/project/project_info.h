// A Tiny Tapeout project's info.yaml, in the layouts of yaml_version 4 to 6.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/monitor/pin_map.h"

namespace raycaster {

// Whatever the file leaves out is empty.
struct ProjectInfo {
  std::string title;
  std::string language;
  std::string top;
  std::vector<std::string> source_files;  // relative to src/
  std::string clock_hz;                   // as it is written
  std::string tiles;
  PinLabels labels;
};

// Throws BadInput, with the line, if the file is not YAML or has no `project` section.
ProjectInfo read_project_info(const std::filesystem::path& path);

// A text that is one frequency and nothing else, such as "25175000", "25_000_000" or "25.175 MHz".
// Nothing if it is too low or too high for a video clock.
std::optional<double> parse_frequency(std::string_view text);

// The first such frequency in free text, such as "40 MHz or 10 MHz".
std::optional<double> first_frequency(std::string_view text);

}  // namespace raycaster
