// Reads Verilator's generated C++ to learn how much of eval() a clock edge really needs.
// fast_path/clock.h acts on the answer. Code that is not understood gets eval().
#pragma once

#include <string_view>

namespace raycaster {

struct Scheduling {
  bool needs_eval = false;         // it has sampled values, $strobe, events, classes or the like
  bool clock_is_data = false;      // clk is read by something other than an edge detector
  bool uses_falling_edge = false;  // some logic may run when clk falls
  bool is_large = false;           // too much logic to inline

  bool operator==(const Scheduling&) const = default;
};

// `code` is the root's header and all the logic that runs after start-up.
Scheduling scheduling_of(std::string_view code);

}  // namespace raycaster
