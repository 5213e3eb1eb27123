#include "sim/lanes/wide_model.h"

#include <fmt/format.h>

#include <cstring>

#include "sim/design/toolchain.h"
#include "sim/lanes/stages.h"

namespace raycaster {
namespace {

// The module that sim/harness/lanes/loop.cpp clocks. There are far more wires than registers, so
// the order of the gates sets the speed. Verilator would sort continuous assignments breadth first,
// with the most values alive at once; one block keeps the circuit's own order, which is depth
// first.
std::string widen(const Circuit& circuit, const Nets& wires) {
  std::map<Net, std::vector<std::string>> stores = stores_of(circuit);
  std::map<Net, std::string> names;
  std::string declarations;
  std::string body;
  const auto define = [&](Net net, const std::string& name) {
    names[net] = name;
    for (const std::string& store : stores[net]) body += fmt::format("    {} = {};\n", store, name);
  };
  define(kLow, "64'b0");
  define(kHigh, "{64{1'b1}}");
  for (int i = 0; const Net net : wires) define(net, fmt::format("wires[{}]", i++));

  for (const auto& [gates, mask] : stages_of(circuit)) {
    if (mask) {
      // Verilator keeps a wire in memory unless it is sure to be written before it is read.
      for (const Gate& gate : gates) body += fmt::format("    n{} = '0;\n", gate.output);
      body += fmt::format("    if ({} != '{:d}) begin\n", names.at(mask->net), mask->level);
    }
    for (const Gate& gate : gates) {
      const WordText value = gate.evaluate([&](Net net) { return WordText{names.at(net)}; });
      declarations += fmt::format("  logic [63:0] n{};\n", gate.output);
      body += fmt::format("    n{} = {};\n", gate.output, value.text);
      define(gate.output, fmt::format("n{}", gate.output));
    }
    if (mask) body += "    end\n";
  }
  return fmt::format(
      "module lanes(input [63:0] wires[{}], output logic [63:0] next[{}], pins[{}]);\n"
      "{}  always_comb begin\n{}  end\nendmodule\n",
      wires.size(), circuit.flops.size(), circuit.pins.size(), declarations, body);
}

fs::path compile(const std::string& module, const BuildOptions& options) {
  // The name of a source's folder is part of its key in the cache.
  const TempDir scratch;
  const fs::path file = scratch / "lanes/lanes.sv";
  write_file(file, module);
  // In one function, the wires between gates become its local variables.
  const Recipe recipe = {.verilator_options = {"-O3", "--x-initial", "fast", "--output-split", "0"},
                         .hot_source = harness_file("lanes/loop.cpp"),
                         .cold_source = harness_file("lanes/start.cpp"),
                         .tiny_tapeout_ports = false};
  return cached_library({.top = "lanes", .sources = {file}}, recipe, options);
}

}  // namespace

WideModel::WideModel(const Circuit& circuit, const BuildOptions& options)
    : LaneModel(circuit),
      library_(compile(widen(circuit, wires_), options)),
      calls_(library_.function<decltype(raycaster_lanes)>("raycaster_lanes")()),
      instance_(calls_->create()) {
  std::fill_n(calls_->wires(instance_), wires_.size(), 0);
}

void WideModel::set(int lane, size_t wire, bool high) {
  uint64_t& word = calls_->wires(instance_)[wire];
  word = (word & ~(uint64_t{1} << lane)) | uint64_t{high} << lane;
}

void WideModel::read(int lane, std::span<Pins> pins) const {
  std::memcpy(static_cast<void*>(pins.data()), pins_ + lane * kMostClocks, pins.size_bytes());
}

}  // namespace raycaster
