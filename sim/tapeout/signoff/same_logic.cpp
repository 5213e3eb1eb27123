#include "sim/tapeout/signoff/same_logic.h"

#include "sim/gates/equivalence.h"

namespace raycaster {
namespace {

// Empty if there is no such wire, or it is too wide for an int.
Nets bits_named(const Circuit& circuit, const std::string& wire) {
  if (circuit.names.contains(wire)) return {circuit.names.at(wire)};
  Nets bits;
  while (circuit.names.contains(fmt::format("{}[{}]", wire, bits.size()))) {
    bits.push_back(circuit.names.at(fmt::format("{}[{}]", wire, bits.size())));
  }
  return bits.size() < 32 ? bits : Nets();
}

}  // namespace

std::string find_difference(const Flow& flow, Candidate& candidate) {
  const Circuit original = read_rtl(flow, true);
  const Circuit& copy = candidate.rtl_logic();
  const NetNames pins = bits_of(copy.outputs);
  for (const auto& [pin, net] : bits_of(original.outputs)) {
    if (!pins.contains(pin)) return "it has no " + pin;
  }
  const RegisterPairs pairs = pair_registers(original, copy);
  const Equivalence result =
      prove_equal(original, copy, pairs, Yosys(flow / "", flow.options().stop),
                  {.seconds = candidate.flow.time_limit});
  if (result.verdict == Equivalence::kProved) return "";
  for (const Net net : original.state()) {
    if (!pairs.contains(net)) return "it has no register " + original.name_of(net);
  }
  return result.verdict == Equivalence::kDiffers ? "they can differ in " + result.claim
                                                 : "ABC found no proof";
}

std::optional<int> value_of(Candidate& candidate, const std::string& wire,
                            const std::map<std::string, int>& forced) {
  const Circuit& circuit = candidate.rtl_logic();
  Aig graph;
  Copier copier(circuit.logic, graph);
  for (const auto& [name, value] : forced) {
    const Nets bits = bits_named(circuit, name);
    if (bits.empty()) return std::nullopt;
    for (int place = 0; const Net net : bits) {
      if (net.is_constant()) return std::nullopt;
      copier.substitute(net, (value >> place++ & 1) != 0 ? kHigh : kLow);
    }
  }
  const Nets bits = copier(bits_named(circuit, wire));
  if (bits.empty()) return std::nullopt;
  int value = 0;
  for (int place = 0; const Net net : bits) {
    if (!net.is_constant()) return std::nullopt;
    value |= int(net == kHigh) << place++;
  }
  return value;
}

}  // namespace raycaster
