#include "sim/lanes/stages.h"

#include <unordered_map>

namespace raycaster {
namespace {

// What makes the gate ignore this pin.
std::optional<Mask> mask_of(const Gate& gate, size_t pin) {
  if (pin > 1) return std::nullopt;
  switch (gate.kind) {
      // clang-format off
    case Gate::kAnd: return Mask{gate.inputs[1 - pin], false};
    case Gate::kOr:  return Mask{gate.inputs[1 - pin], true};
    case Gate::kMux: return Mask{gate.inputs[2], pin == 0};
    default:         return std::nullopt;
      // clang-format on
  }
}

// Gates go by their places in the circuit's list. One more, the end, reads its flops and outputs.
struct Cones {
  explicit Cones(const Circuit& circuit)
      : end(circuit.gates.size()), readers(end), funnel(end, end), size(end + 1, 1) {
    for (size_t at = 0; at < end; ++at) driver[circuit.gates[at].output] = at;
    for (const Flop& flop : circuit.flops) read(flop.d, end);
    for (const auto& [name, nets] : circuit.outputs) {
      for (const Net net : nets) read(net, end);
    }
    for (size_t at = end; at-- > 0;) {
      for (const Net net : circuit.gates[at].inputs) read(net, at);
    }
    for (size_t at = 0; at < end; ++at) size[funnel[at]] += size[at];
  }

  void read(Net net, size_t reader) {
    if (!driver.contains(net)) return;
    size_t& meeting = funnel[driver[net]];
    if (readers[driver[net]]++ == 0) meeting = reader;
    while (meeting != reader) {
      size_t& earlier = meeting < reader ? meeting : reader;
      earlier = funnel[earlier];
    }
  }

  size_t end;
  std::unordered_map<Net, size_t> driver;
  std::vector<int> readers;
  std::vector<size_t> funnel;  // the nearest gate that every path from this one goes through
  std::vector<size_t> size;    // of its cone: itself, and those whose every path goes through it
};

}  // namespace

std::vector<Stage> stages_of(const Circuit& circuit, size_t least_gates) {
  const Cones cones(circuit);

  // From the outputs back, so a cone is taken whole. It is put off until the gate that masks it.
  std::vector<size_t> masker(cones.end + 1, cones.end);
  std::map<size_t, Stage> masked;
  for (size_t at = cones.end; at-- > 0;) {
    if (masker[at] == cones.end) masker[at] = masker[cones.funnel[at]];
    const Gate& gate = circuit.gates[at];
    for (size_t pin = 0; pin < gate.inputs.size() && masker[at] == cones.end; ++pin) {
      const auto driver = cones.driver.find(gate.inputs[pin]);
      if (driver == cones.driver.end() || !mask_of(gate, pin)) continue;
      const size_t tip = driver->second;
      if (cones.readers[tip] > 1 || cones.size[tip] < least_gates) continue;
      masker[tip] = at;
      masked[at].mask = mask_of(gate, pin);
      break;  // the other pin is now a mask, and must be worked out
    }
  }

  std::vector<Stage> stages(1);
  for (size_t at = 0; at < cones.end; ++at) {
    if (masked.contains(at)) stages.insert(stages.end(), {std::move(masked[at]), Stage()});
    (masker[at] == cones.end ? stages.back() : masked[masker[at]])
        .gates.push_back(circuit.gates[at]);
  }
  return stages;
}

}  // namespace raycaster
