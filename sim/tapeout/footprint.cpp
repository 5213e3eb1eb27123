#include "sim/tapeout/footprint.h"

#include <algorithm>
#include <map>
#include <set>

#include "sim/gates/yosys_json.h"

namespace raycaster {
namespace {

constexpr int kMostFanout = 10;  // the flow's MAX_FANOUT_CONSTRAINT

// The Liberty text with `dont_use` in each excluded cell, as Yosys 0.23 has no option for that. A
// library so small that this would leave it no flop stays as it is.
std::string with_cells_excluded(const std::string& liberty, const Pdk& pdk) {
  std::string marked;
  size_t copied = 0;
  bool has_flop = false;
  for (size_t at = 0; (at = liberty.find(pdk.cell_prefixes.front(), at)) != std::string::npos;) {
    const size_t end = liberty.find_first_of("\") ;", at);
    const size_t body = liberty.find_first_not_of("\") \t\r\n", end);
    const std::string cell = liberty.substr(at, end - at);
    at = end;
    if (body == std::string::npos || liberty[body] != '{') continue;
    if (!pdk.is_excluded(cell)) {
      has_flop |= pdk.family_of(cell).starts_with("df");
    } else if (copied != 0 || liberty.find('{') != body) {  // the first group is the library's own
      marked.append(liberty, copied, body + 1 - copied).append(" dont_use : true;");
      copied = body + 1;
    }
  }
  return has_flop ? marked.append(liberty, copied) : liberty;
}

// From the text of `stat -liberty`, which gives no area if there is none.
double total_area(const fs::path& file) {
  const std::string report = read_file(file);
  const size_t line = report.rfind("Chip area for");
  return line == std::string::npos ? 0 : std::stod(report.substr(report.find(": ", line) + 1));
}

// The top module of a flat netlist in Yosys's JSON.
struct CellGraph {
  int gates = 0;
  std::map<int, int> loads;                     // by net, but for clocks
  std::map<int, std::vector<int>> gate_inputs;  // by the net that the gate drives
  std::set<int> flop_outputs;
  std::vector<int> flop_inputs;

  CellGraph(const fs::path& file, const std::string& top) {
    const nlohmann::json netlist = nlohmann::json::parse(read_file(file));
    for (const nlohmann::json& cell : netlist.at("modules").at(top).at("cells")) add(cell);
  }

  void add(const nlohmann::json& cell) {
    if (!cell.contains("port_directions")) return;
    const bool is_generic_flop = cell["type"].get<std::string>().starts_with("$_DFF");
    const nlohmann::json& pins = cell["connections"];
    std::vector<int> inputs, outputs;
    bool is_clocked = false;
    for (const auto& [pin, bits] : pins.items()) {
      if (pin.starts_with("CLK") || (is_generic_flop && pin == "C")) {
        is_clocked = true;
        continue;
      }
      const bool is_output = cell["port_directions"].value(pin, "") == "output";
      for (const int net : numbers_of(bits)) {
        if (net > 1) (is_output ? outputs : inputs).push_back(net);
      }
    }
    for (const int net : inputs) ++loads[net];
    if (is_clocked && pins.contains("D")) {
      flop_outputs.insert(outputs.begin(), outputs.end());
      flop_inputs.push_back(numbers_of(pins["D"]).at(0));
    } else if (!outputs.empty()) {
      ++gates;
      for (const int net : outputs) gate_inputs[net] = inputs;
    }
  }

  bool follows_flop(int net, int most_gates) const {
    if (flop_outputs.contains(net)) return true;
    const auto gate = gate_inputs.find(net);
    return most_gates > 0 && gate != gate_inputs.end() &&
           std::ranges::any_of(gate->second,
                               [&](int in) { return follows_flop(in, most_gates - 1); });
  }

  // All but the areas.
  Footprint footprint() const {
    Footprint counts = {.flops = int(flop_inputs.size())};
    for (const auto& [net, pins] : loads) counts.busy_pins += pins > kMostFanout ? pins : 0;
    for (const int net : flop_inputs) {
      for (int length = 0; length < int(counts.short_paths.size()); ++length) {
        if (!follows_flop(net, length)) continue;
        ++counts.short_paths[length];
        break;
      }
    }
    return counts;
  }
};

}  // namespace

Footprint measure_footprint(const Flow& flow) {
  const Pdk& pdk = flow.pdk();
  const TempDir scratch;  // the library is large, so the flow's folder only links to it
  write_file(scratch / "usable.lib", with_cells_excluded(read_file(flow / "cells.lib"), pdk));
  flow.link_library("usable_cells.lib", scratch / "usable.lib");
  flow.yosys("fill",
             {{"TIE_HIGH", pdk.tie_high.with_pins()}, {"TIE_LOW", pdk.tie_low.with_pins()}});
  Footprint footprint = CellGraph(flow / "fill.json", flow.rtl().top).footprint();
  footprint.flops_um2 = total_area(flow / "fill_flops.txt");
  footprint.logic_um2 = total_area(flow / "fill_cells.txt") - footprint.flops_um2;
  return footprint;
}

Footprint estimate_footprint(const Flow& flow, const Pdk& pdk) {
  const CellGraph graph(flow / "names.json", flow.rtl().top);
  Footprint footprint = graph.footprint();
  footprint.flops_um2 = footprint.flops * pdk.layout.flop_um2;
  footprint.logic_um2 = graph.gates * pdk.layout.generic_gate_um2;
  return footprint;
}

}  // namespace raycaster
