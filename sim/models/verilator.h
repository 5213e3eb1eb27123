// The installed Verilator, and running it on a design's text.
#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "sim/base/process.h"

namespace raycaster {

using Words = std::vector<std::string>;

inline Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// The first line that a tool prints. Throws BadInput if it fails.
std::string first_line_of(const Words& arguments);

struct Verilator {
  // The one on the PATH. Throws BadInput if there is none, or if it is too old.
  static const Verilator& installed();

  // Whether its generated code is known well enough to bypass eval().
  bool is_known() const { return version <= 5'052; }

  // A command that runs it with these arguments.
  Command command(const Words& arguments) const;

  std::filesystem::path program;
  std::filesystem::path include;  // the folder of its runtime
  std::string banner;             // what --version prints
  int version = 0;                // 5006 for 5.006
};

// Runs Verilator in `folder` on preprocessed text. No warning stops it.
Outcome run_verilator(const std::filesystem::path& folder, const std::string& text,
                      const std::string& top, const Words& options, const std::stop_token& stop);

// Throws BadInput if the disk is full. Verilator and Yosys then cut their files short in silence.
void require_room(const std::filesystem::path& folder);

}  // namespace raycaster
