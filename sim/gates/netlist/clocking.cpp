#include "sim/gates/netlist/clocking.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "sim/gates/circuit.h"
#include "sim/gates/power_up.h"

namespace raycaster {
namespace {

// A ripple counter takes a round for each of its bits.
constexpr int kMostRounds = 40;

// The latches' numbers, each after the latches that it reads.
std::vector<size_t> latches_in_order(const Circuit& circuit) {
  std::unordered_map<int, size_t> latches;  // by node
  for (size_t i = 0; i < circuit.flops.size(); ++i) {
    if (circuit.flops[i].is_latch) latches[circuit.flops[i].q.node()] = i;
  }
  std::vector<size_t> order;
  std::unordered_set<int> entered, done;
  for (const Flop& root : circuit.flops) {
    const auto inputs_of = [&](int node) {
      if (!entered.insert(node).second) {
        throw NoCircuit(circuit.top, circuit.name_of(root.q) + " depends on a loop of latches");
      }
      const std::span<const Net> inputs = circuit.logic.inputs(node);
      if (!latches.contains(node)) return Nets(inputs.begin(), inputs.end());
      return Nets{circuit.flops[latches[node]].d, circuit.flops[latches[node]].clock};
    };
    const auto visit = [&](int node) {
      done.insert(node);
      if (latches.contains(node)) order.push_back(latches[node]);
    };
    if (!root.is_latch) continue;
    walk_depth_first(
        root.q.node(), inputs_of, [&](int node) { return done.contains(node); }, visit);
  }
  return order;
}

class Unroller {
 public:
  Unroller(const Circuit& circuit, Aig& graph)
      : circuit_(circuit), graph_(graph), latches_(latches_in_order(circuit)) {}

  // Starts from a circuit at rest, and gives its pins.
  Nets start(const Nets& state, const Nets& inputs) {
    state_ = state;
    latch_inputs_.clear();
    Copier now = settle(kHigh, inputs);
    triggers_.clear();
    for (const Flop& flop : circuit_.flops) triggers_.push_back({now(flop.clock), now(flop.reset)});
    return now(circuit_.pins());
  }

  // Gives the state in which it comes to rest after clk or the inputs have changed.
  const Nets& drive(Net clk, const Nets& inputs) {
    for (int round = 0;; ++round) {
      const Flop* triggered = run_round(clk, inputs);
      if (triggered == nullptr) return state_;
      if (round == kMostRounds) {
        throw NoCircuit(circuit_.top, "the clock or the reset of " +
                                          circuit_.name_of(triggered->q) + " may never settle");
      }
    }
  }

 private:
  // The circuit's logic at one instant. Each latch that is open takes its input.
  Copier settle(Net clk, const Nets& inputs) {
    Copier now = circuit_.copy_into(graph_, state_, driven_ports(circuit_, inputs));
    now.substitute(circuit_.clock, clk);
    for (const size_t i : latches_) {
      const Flop& latch = circuit_.flops[i];
      const Net open = now(latch.clock);
      const Net d = open == kLow ? kLow : now(latch.d);
      // Taking the same input again would change nothing, but look like a change.
      if (std::exchange(latch_inputs_[i], {open, d}) != std::pair(open, d)) {
        state_[i] = graph_.choose(open, d, state_[i]);
      }
      now.substitute(latch.q, state_[i]);
    }
    return now;
  }

  // Gives some flop that an edge could trigger.
  const Flop* run_round(Net clk, const Nets& inputs) {
    Copier now = settle(clk, inputs);
    const Flop* triggered = nullptr;
    for (size_t i = 0; i < state_.size(); ++i) {
      const Flop& flop = circuit_.flops[i];
      if (flop.is_latch) continue;
      const Triggers after = {now(flop.clock), now(flop.reset)};
      const Triggers before = std::exchange(triggers_[i], after);
      const Net clocked = graph_.both(~before.clock, after.clock);
      const Net cleared = graph_.both(~before.reset, after.reset);
      if (clocked == kLow && cleared == kLow) continue;
      triggered = &flop;
      const Net reset_value = flop.reset_value ? kHigh : kLow;
      if (clocked != kLow) {
        const Net taken = graph_.choose(after.reset, reset_value, now(flop.d));
        state_[i] = graph_.choose(clocked, taken, state_[i]);
      }
      state_[i] = graph_.choose(cleared, reset_value, state_[i]);
    }
    return triggered;
  }

  struct Triggers {
    Net clock, reset;
  };

  const Circuit& circuit_;
  Aig& graph_;
  std::vector<size_t> latches_;
  Nets state_;
  std::vector<Triggers> triggers_;                      // as each flop saw them in the last round
  std::map<size_t, std::pair<Net, Net>> latch_inputs_;  // likewise: the enable and d
};

}  // namespace

std::map<std::string, Nets> driven_ports(const Circuit& circuit, const Nets& inputs) {
  const Ports driven = {{"ui_in", {inputs.begin(), inputs.begin() + 8}},
                        {"uio_in", {inputs.begin() + 8, inputs.begin() + 16}},
                        {"rst_n", {inputs.back()}}};
  Ports ports;
  for (const auto& [port, nets] : circuit.inputs) {
    ports[port] = driven.contains(port) ? driven.at(port) : Nets();
    if (std::count(kHighPorts.begin(), kHighPorts.end(), port) > 0) ports[port] = {kHigh};
    ports[port].resize(nets.size(), kLow);
  }
  return ports;
}

StateMachine unroll_clocking(const Circuit& circuit) {
  StateMachine machine;
  machine.state = machine.logic.free_nets(circuit.flops.size());
  machine.inputs = machine.logic.free_nets(StateMachine::kInputs);
  machine.new_inputs = machine.logic.free_nets(StateMachine::kInputs);

  machine.names = circuit.flop_names();
  Unroller unroller(circuit, machine.logic);
  machine.pins = unroller.start(machine.state, machine.inputs);
  unroller.drive(kLow, machine.inputs);
  machine.after_clock = unroller.drive(kHigh, machine.inputs);
  unroller.start(machine.state, machine.inputs);
  machine.after_inputs = unroller.drive(kHigh, machine.new_inputs);
  return machine;
}

}  // namespace raycaster
