// Logic that is skipped while it is masked never shows.
#include "sim/lanes/stages.h"

#include "golden/random.h"
#include "tests/support/catch.h"

using namespace raycaster;

namespace {

struct Level {
  bool high;

  Level operator~() const { return {!high}; }
  Level operator&(Level other) const { return {high && other.high}; }
  Level operator|(Level other) const { return {high || other.high}; }
  Level operator^(Level other) const { return {high != other.high}; }
  friend Level choose(Level select, Level one, Level zero) { return select.high ? one : zero; }
};

constexpr Net kFirstGate = 8;  // the nets before it are the inputs

// Mostly trees, so that there are cones, with now and then a net that is read again.
Net grow(Circuit& circuit, golden::Random& random, int depth) {
  const Net nets = kFirstGate + Net(circuit.gates.size());
  if (depth == 0) return random.below(kFirstGate);
  if (random.percent(15)) return nets - 1 - random.below(std::min(nets, 12));
  Gate gate = {.kind = Gate::Kind(random.below(Gate::kLookUp))};
  const size_t pins = gate.kind == Gate::kMux ? 3 : gate.kind <= Gate::kNot ? 1 : 2;
  while (gate.inputs.size() < pins) gate.inputs.push_back(grow(circuit, random, depth - 1));
  gate.output = kFirstGate + Net(circuit.gates.size());
  return circuit.gates.emplace_back(gate).output;
}

// The next flops and the outputs. The gates of a masked stage give the wrong level.
std::vector<bool> results(const Circuit& circuit, const std::vector<Stage>& stages, int inputs,
                          int& skipped) {
  std::map<Net, Level> levels;
  for (Net net = 0; net < kFirstGate; ++net) levels[net] = {(inputs >> net & 1) != 0};
  for (const auto& [gates, mask] : stages) {
    const Level wrong = {mask && levels.at(mask->net).high == mask->level};
    skipped += int(wrong.high);
    for (const Gate& gate : gates) {
      const Level level = gate.evaluate([&](Net net) { return levels.at(net); });
      levels[gate.output] = level ^ wrong;
    }
  }
  return {levels.at(circuit.flops[0].d).high, levels.at(circuit.outputs.at("out")[0]).high};
}

}  // namespace

TEST_CASE("a masked stage changes no flop and no output", "[lanes]") {
  golden::Random random(1);
  int skipped = 0;
  for (int trial = 0; trial < 300; ++trial) {
    Circuit circuit;
    circuit.outputs["out"] = {grow(circuit, random, 5)};
    circuit.flops = {{.d = grow(circuit, random, 5), .q = 0}};
    const std::vector<Stage> stages = stages_of(circuit, 1 + random.below(6));
    for (int tried = 0; tried < 32; ++tried) {
      const int inputs = random.below(1 << kFirstGate);
      INFO("circuit " << trial << ", inputs " << inputs);
      REQUIRE(results(circuit, stages, inputs, skipped) ==
              results(circuit, {{circuit.gates}}, inputs, skipped));
    }
  }
  CHECK(skipped > 1000);
}
