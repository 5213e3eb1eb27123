#include "sim/gates/synthesis/synthesis.h"

#include <fmt/format.h>

#include <sstream>

namespace raycaster {
namespace {

constexpr const char* kSynthAsSimulated =
    "-run :coarse; proc; memory_collect; setundef -zero -params t:$mem_v2; "
    "setundef -zero; synth -flatten -nofsm -nordff -run coarse:";

// A comma is a space. `buffer -p` buffers what the flops drive too.
constexpr const char* kAbcForSpeed =
    "-script +strash;dch;balance;dch;map,-G,250;topo;buffer,-p,-N,8;upsize;dnsize";

// Yosys starts each instance with a line such as "  sky130_fd_sc_hd__inv_1 _12_ (". A library's
// power pins take the supply and the ground by turns.
std::string with_power_pins(const std::string& netlist, const Pdk& pdk) {
  std::string connections;
  for (size_t i = 0; i < pdk.power_pins.size(); ++i) {
    connections += fmt::format("    .{}({}),\n", pdk.power_pins[i], pdk.power_ports.at(i % 2));
  }
  std::string powered;
  std::istringstream lines(netlist);
  for (std::string line; std::getline(lines, line);) {
    powered += line + '\n';
    if (line.ends_with(" (") && pdk.has_cell(line.substr(2, line.find(' ', 2) - 2))) {
      powered += connections;
    }
  }
  return powered;
}

}  // namespace

Design synthesise(const Flow& flow, SynthesisOptions options) {
  const Pdk& pdk = flow.pdk();
  Texts values = {{"SYNTH_OPTIONS", options.as_simulated ? kSynthAsSimulated : ""},
                  {"ABC_OPTIONS", options.for_speed ? kAbcForSpeed : ""},
                  {"ADD_POWER_PORTS", ""}};
  for (const std::string& port : pdk.power_ports) {
    values["ADD_POWER_PORTS"] += fmt::format("delete -output w:{0}; add -input {0} 1\n", port);
  }
  flow.yosys(flow.has_library() ? "synth_cells" : "synth_generic", values);
  if (flow.has_library() && !pdk.power_ports.empty()) {
    write_file(flow / "netlist.v", with_power_pins(read_file(flow / "netlist.v"), pdk));
  }
  return netlist_of(flow);
}

Design adopt_netlist(const Flow& flow) {
  std::string netlist, deletions;
  for (const std::string& source : flow.sources()) netlist += read_file(flow / source);
  write_file(flow / "netlist.v", netlist);
  for (const std::string& cell : flow.cells()) {
    if (flow.pdk().is_physical(cell)) deletions += fmt::format("delete t:{}\n", cell);
  }
  flow.yosys("given_netlist", {{"DELETE_PHYSICAL_CELLS", deletions}});
  return netlist_of(flow);
}

Design netlist_of(const Flow& flow) {
  Design netlist = flow.rtl();
  netlist.sources = {flow / "netlist.v"};
  netlist.include_paths.clear();
  netlist.defines.clear();
  netlist.configs.clear();
  netlist.info_file.clear();
  netlist.cell_free_source = nullptr;
  netlist.make_device = nullptr;
  netlist.registers.clear();
  netlist.initialised.clear();
  return netlist;
}

}  // namespace raycaster
