// Lint, and the rules of the chip's contract that its structure decides.
#include <algorithm>

#include "golden/chip.h"
#include "sim/base/error.h"
#include "sim/base/random.h"
#include "sim/chips/tapeout/contract.h"
#include "sim/gates/yosys.h"
#include "sim/tapeout/signoff/steps.h"

namespace raycaster {
namespace {

using Flops = std::vector<Flop>;

Flops flops_fed_by(const Circuit& circuit, Net source) {
  std::vector<bool> fed(circuit.logic.size());
  fed[source.node()] = true;
  for (const int node : circuit.logic.all_nodes()) {
    for (const Net input : circuit.logic.inputs(node)) fed[node] = fed[node] || fed[input.node()];
  }
  Flops flops = circuit.flops;
  std::erase_if(flops, [&](const Flop& flop) { return !fed[flop.d.node()]; });
  return flops;
}

// The flops and the nodes that can ever affect these nets.
std::pair<Flops, std::vector<int>> fan_in_of(const Circuit& circuit, Nets nets) {
  for (size_t known = SIZE_MAX;;) {
    const std::vector<int> nodes = circuit.logic.cone(nets);
    Flops flops = circuit.flops;
    std::erase_if(flops, [&](Flop flop) { return std::ranges::count(nodes, flop.q.node()) == 0; });
    if (std::exchange(known, flops.size()) == flops.size()) return {flops, nodes};
    for (const Flop& flop : flops) nets.push_back(flop.d);
  }
}

// An asynchronous pin, and the one flop that it goes to.
struct Sampler {
  std::string pin;
  Net input;
  Flop flop;
};

std::vector<Sampler> samplers_of(const Circuit& circuit) {
  std::vector<Sampler> samplers;
  for (const auto& [pin, net] : bits_of(circuit.inputs)) {
    const Flops flops = flops_fed_by(circuit, net);
    if (flops.empty()) continue;
    if (pin == "ena" || pin.starts_with("uio_in")) throw DesignFault("{} should not be read", pin);
    if (!pin.starts_with("ui_in")) continue;
    if (flops.size() > 1) {
      throw DesignFault("{} goes to {} flops, which may each see another level", pin, flops.size());
    }
    samplers.push_back({pin, net, flops[0]});
  }
  return samplers;
}

// `levels` are those of the clock after the sample, as far as `known` goes. Whatever the other
// flops hold, none of them may depend on the sampler now, unless it is a bare second stage.
void require_time_to_settle(const Circuit& circuit, const Flops& known, const Levels& levels,
                            const Sampler& sampler) {
  constexpr int kRounds = 32;
  const std::vector<int> nodes = circuit.logic.all_nodes();
  Random random(1);
  for (int round = 0; round < kRounds; ++round) {
    Levels one_way = levels;
    for (const Flop& flop : circuit.flops) one_way.set(flop.q, random.next());
    for (const Flop& flop : known) {
      const bool holds_a_pin = levels[flop.q] != 0 && levels[flop.q] != Levels::kAllHigh;
      if (!holds_a_pin) one_way.set(flop.q, levels[flop.q]);
    }
    Levels other_way = one_way;
    other_way.set(sampler.flop.q, ~one_way[sampler.flop.q]);
    circuit.logic.settle(one_way, nodes);
    circuit.logic.settle(other_way, nodes);
    for (const Flop& flop : circuit.flops) {
      const Net d = flop.d;
      const Net q = flop.q;
      if (q != sampler.flop.q && d != sampler.flop.q && one_way[d] != other_way[d]) {
        throw DesignFault("{} uses the sample of {} before it has had a clock to settle",
                          circuit.name_of(q), sampler.pin);
      }
    }
  }
}

// Runs the logic that steers the samplers through a frame and the next vsync. The pins are high in
// one run and low in the next, with the same state in both, so a clock that reads them shows.
void require_one_sample_a_frame(const Circuit& circuit, const std::vector<Sampler>& samplers) {
  using namespace golden;
  constexpr int kLinesToVsync = kVsyncStart - kResetLine;
  constexpr int kClocks = kFrameClocks + (kVsyncEnd - kResetLine) * kLineClocks;
  constexpr uint64_t kEveryOtherRun = 0x5555'5555'5555'5555;

  Nets sampled;
  sampled.reserve(samplers.size());
  for (const Sampler& sampler : samplers) sampled.push_back(sampler.flop.q);
  const auto [flops, gates] = fan_in_of(circuit, sampled);
  Levels levels = circuit.logic.all_low();
  std::vector<uint64_t> next(flops.size());
  std::vector<int> samples(samplers.size());
  for (const Sampler& sampler : samplers) levels.set(sampler.input, kEveryOtherRun);
  const Net reset = circuit.inputs.at("rst_n").front();

  for (int clock = -kResetClocks; clock < kClocks; ++clock) {
    levels.set(reset, clock < 0 ? 0 : Levels::kAllHigh);
    for (const Net net : sampled) levels.set(net, 0);
    circuit.logic.settle(levels, gates);
    for (size_t i = 0; i < next.size(); ++i) next[i] = levels[flops[i].d];
    for (size_t i = 0; i < next.size(); ++i) levels.set(flops[i].q, next[i]);

    for (size_t i = 0; i < samplers.size() && clock >= 0; ++i) {
      if (levels[sampled[i]] == 0 || levels[sampled[i]] == Levels::kAllHigh) continue;
      const int line = clock / kLineClocks;
      if (line != kLinesToVsync + kFrameLines * samples[i]++) {
        throw DesignFault("{} is sampled at vpos {}, hpos {}: not just once, in vsync's first line",
                          samplers[i].pin, (kResetLine + line) % kFrameLines, clock % kLineClocks);
      }
      require_time_to_settle(circuit, flops, levels, samplers[i]);
    }
  }
  for (size_t i = 0; i < samplers.size(); ++i) {
    if (samples[i] < 2) throw DesignFault("{} is not sampled in every frame", samplers[i].pin);
  }
}

void lint(const Flow& flow) {
  std::vector<std::string> command = {"verilator",       "--lint-only",  "-Wall",
                                      "+1364-2005ext+v", "--top-module", flow.rtl().top};
  command.insert(command.end(), flow.sources().begin(), flow.sources().end());
  const Outcome outcome = flow.run("lint.log", command);
  if (outcome.ok()) return;
  const std::string message = fmt::format("verilator: {} (see lint.log)", first_error(outcome));
  if (first_error(outcome).starts_with("%Warning")) throw DesignFault("{}", message);
  throw BadInput("{}", message);
}

}  // namespace

Findings check_structure(Candidate& candidate) {
  const Circuit& circuit = candidate.rtl_logic();
  if (!circuit.inputs.contains("rst_n")) throw DesignFault("there is no input called rst_n");
  if (const std::vector<std::string> outputs = outputs_from_logic(circuit); !outputs.empty()) {
    throw DesignFault("{} does not come straight from a flop", outputs[0]);
  }
  const std::vector<Sampler> samplers = samplers_of(circuit);
  require_one_sample_a_frame(circuit, samplers);
  lint(candidate.flow);
  return {.summary = fmt::format("no warning, latch or loop; outputs from flops; {} inputs sampled "
                                 "once a frame",
                                 samplers.size()),
          .figures = {{"rtl_flops", std::ssize(circuit.flops)},
                      {"sampled_inputs", std::ssize(samplers)}}};
}

}  // namespace raycaster
