// The top module's ports, and what the design does with its inputs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace raycaster {

struct Node;
struct Usage;

// What the tools call sim/models/board/parts/fpga_cells.v.
constexpr std::string_view kFpgaCellsAlias = "fpga-cells";

// Logic that an input clocks, directly or through PLLs.
struct ClockRate {
  double ratio = 1;  // to the input's own rate
  bool through_pll = false;
  int blocks = 0;
  bool times_video = false;  // one of those blocks is in a module with an hsync
};

struct TopPort {
  std::string name;
  std::string place;
  std::string direction;
  int width = 0;  // 0 unless it is a plain vector
  int left = 0;
  int right = 0;

  // For an input of one bit.
  std::vector<ClockRate> rates;
  double pll_hz = 0;        // what a PLL's parameters say that it runs at, or 0
  int resets_when_low = 0;  // the places where it does so, less those where it resets when high
};

using TopPorts = std::vector<TopPort>;

TopPorts ports_of(const Node& top, const std::vector<Node>& modules);

// Null if there is none.
const TopPort* find_port(const TopPorts& ports, std::string_view name);

// Most designs read uio_in only into a wire that silences a warning, or drive no uio pin.
bool reads_uio_back(const Usage& top);

}  // namespace raycaster
