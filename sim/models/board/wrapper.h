// The text of the Verilog module that stands round a design, in place of its board.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "sim/models/design.h"
#include "sim/models/project/lexer.h"
#include "sim/models/verilator.h"

namespace raycaster {

// It has Tiny Tapeout's inputs, uo_out and `more_outputs`. After `body` comes an instance of `top`,
// which has the module's name unless the wrapper has a use for that.
inline std::string wrapper_module(const std::string& more_outputs, const std::string& body,
                                  const std::string& top, const Words& connections) {
  const std::string head = fmt::format(R"(
`line 1 "wrapper" 0
module {} (input wire clk, rst_n, input wire [7:0] ui_in, uio_in,
           output wire [7:0] uo_out, output wire {});
  /*verilator coverage_off*/
{})",
                                       kWrapperModule, more_outputs, body);
  const bool is_taken = std::ranges::count(tokens_of(head), top) > 0;
  return fmt::format("{}  {} {}{} ({});\nendmodule\n", head, top, top, is_taken ? "_" : "",
                     fmt::join(connections, ", "));
}

}  // namespace raycaster
