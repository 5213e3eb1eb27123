#include "sim/models/board/tiny_tapeout.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/models/board/wrapper.h"

namespace raycaster {
namespace {

struct BoardPort {
  std::string_view name;
  std::string_view direction;  // empty for power and analogue pins, which may have any
  int width;
  std::string_view wire;  // what the wrapper connects it to
};

constexpr std::array<BoardPort, 13> kBoardPorts = {{
    {"clk", "input", 1, "clk"},
    {"uo_out", "output", 8, "uo_out"},
    {"rst_n", "input", 1, "rst_n"},
    {"ena", "input", 1, "high"},
    {"ui_in", "input", 8, "ui_in"},
    {"uio_in", "input", 8, "uio_oe & uio_out | ~uio_oe & outside"},
    {"uio_out", "output", 8, "uio_out"},
    {"uio_oe", "output", 8, "uio_oe"},
    {"VPWR", "", 1, "high"},
    {"VDPWR", "", 1, "high"},
    {"VAPWR", "", 1, "high"},
    {"VGND", "", 1, "low"},
    {"ua", "", 8, ""},
}};

const BoardPort* board_port(std::string_view name) {
  const auto* found = std::ranges::find(kBoardPorts, name, &BoardPort::name);
  return found == kBoardPorts.end() ? nullptr : found;
}

size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i < row.size(); ++i) {
      const size_t changed = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

// Of the ports that the top lacks, the one most like `port`. Null if none has its direction.
const BoardPort* nearest_to(const TopPort& port, const TopPorts& ports) {
  const auto distance = [&](const BoardPort& each) {
    return std::pair(each.width != port.width, edit_distance(lower_case(port.name), each.name));
  };
  const BoardPort* nearest = nullptr;
  for (const BoardPort& each : kBoardPorts) {
    if (each.direction != port.direction || find_port(ports, each.name) != nullptr) continue;
    if (nearest == nullptr || distance(each) < distance(*nearest)) nearest = &each;
  }
  return nearest;
}

void require_port(const std::string& top, const TopPorts& ports, std::string_view name) {
  if (find_port(ports, name) != nullptr) return;
  std::string advice = "the top module needs Tiny Tapeout's ports";
  for (const TopPort& port : ports) {
    if (board_port(port.name) == nullptr && nearest_to(port, ports) == board_port(name)) {
      advice = fmt::format("Tiny Tapeout has that name for '{}'", port.name);
    }
  }
  throw BadInput("module {} has no port '{}'; {}", top, name, advice);
}

}  // namespace

SourceWarnings port_warnings(const std::string& top, const TopPorts& ports) {
  require_port(top, ports, "clk");
  require_port(top, ports, "uo_out");
  SourceWarnings warnings;
  for (const TopPort& port : ports) {
    const BoardPort* known = board_port(port.name);
    std::string text;
    if (known == nullptr) {
      const BoardPort* nearest = nearest_to(port, ports);
      text =
          fmt::format("port '{}' is not Tiny Tapeout's, so it is {}{}", port.name,
                      port.direction == "input" ? "held low" : "left open",
                      nearest == nullptr ? "" : fmt::format("; did you mean '{}'?", nearest->name));
    } else if (!known->direction.empty() && (port.direction != known->direction ||
                                             (port.width != 0 && port.width != known->width))) {
      text = fmt::format("port '{}' should be an {} of {}", port.name, known->direction,
                         counted(known->width, "bit"));
    }
    if (!text.empty()) warnings.push_back({"port " + port.name, port.place, text});
  }
  return warnings;
}

bool has_tiny_tapeout_ports(const std::string& top, const TopPorts& ports) {
  if (find_port(ports, "uo_out") != nullptr) return true;
  return find_port(ports, "ui_in") != nullptr || top.starts_with("tt_um_");
}

std::string tiny_tapeout_wrapper(const std::string& top, const Review& review,
                                 const std::optional<PmodWiring>& pmod) {
  const TopPorts& ports = review.ports;
  bool needed = review.reads_uio_back || pmod;
  Words connections;
  for (const TopPort& port : ports) {
    if (const BoardPort* known = board_port(port.name)) {
      connections.push_back(fmt::format(".{}({})", port.name, known->wire));
    } else if (port.direction == "input" && port.width != 0) {
      connections.push_back(fmt::format(".\\{} ('0)", port.name));
      needed = true;
    }
  }
  if (!needed) return {};
  const bool has_outputs = find_port(ports, "uio_out") != nullptr;
  std::string body = has_outputs ? "" : "  assign uio_out = 0;\n";
  if (find_port(ports, "uio_oe") == nullptr) {
    body += fmt::format("  assign uio_oe = {};\n", has_outputs ? 0xff : 0);
  }
  if (pmod) body += pmod->instance;
  body += fmt::format("  wire high = 1'b1, low = 1'b0;\n  wire [7:0] outside = {};\n",
                      pmod ? pmod->uio_in : "uio_in");
  return (pmod ? pmod->module : "") +
         wrapper_module("[7:0] uio_out, uio_oe", body, top, connections);
}

}  // namespace raycaster
