#include "sim/gates/netlist/schedule.h"

#include <algorithm>
#include <unordered_set>

#include "sim/gates/engine/assembler.h"

namespace raycaster {
namespace {

using Component = std::vector<int>;

// The strongly connected components that the roots depend on, each after those that it reads. This
// is Gabow's path-based algorithm.
std::vector<Component> components_of(int nodes, const Nets& roots, const auto& inputs_of) {
  constexpr int kUnseen = -1;
  constexpr int kPlaced = INT32_MAX;
  std::vector<Component> components;
  std::vector<int> place(nodes, kUnseen);  // in `open`
  std::vector<int> open, starts;
  const auto enter = [&](int node) {
    starts.push_back(place[node] = int(open.size()));
    open.push_back(node);
    return inputs_of(node);
  };
  const auto is_seen = [&](int node) {
    if (place[node] == kUnseen) return false;
    while (!starts.empty() && starts.back() > place[node]) starts.pop_back();
    return true;
  };
  const auto leave = [&](int node) {
    const int start = starts.back();
    if (start != place[node]) return;
    starts.pop_back();
    for (const int member : components.emplace_back(open.begin() + start, open.end())) {
      place[member] = kPlaced;
    }
    open.resize(start);
  };
  for (const Net root : roots) walk_depth_first(root.node(), enter, is_seen, leave);
  return components;
}

class Scheduler {
 public:
  Scheduler(StateMachine& machine, Schedule& schedule)
      : machine_(machine), graph_(machine.logic), schedule_(schedule) {
    for (int i = 0; i < StateMachine::kInputs; ++i) {
      words_[machine.inputs[i].node()] = Schedule::kInputs + i;
      words_[machine.new_inputs[i].node()] = Schedule::kNewInputs + i;
    }
    for (int i = 0; i < schedule.flop_count; ++i) {
      words_[machine.state[i].node()] = Schedule::kFlops + i;
      next_[machine.state[i].node()] = machine.after_clock[i];
    }
    schedule.word_count = Schedule::kFlops + schedule.flop_count;
  }

  void run() {
    const Kernel input_kernel = change_inputs();
    const auto inputs_of = [&](int node) {
      return next_.contains(node) ? std::span<const Net>(&next_.at(node), 1) : graph_.inputs(node);
    };
    for (const Component& component : components_of(graph_.size(), machine_.state, inputs_of)) {
      Nets flops;
      for (const int node : component) {
        if (next_.contains(node)) flops.push_back(Net::of(node));
      }
      if (flops.size() == 1) add_lone_flop(flops[0], component);
      if (flops.size() > 1) add_loop(flops, component);
    }
    for (int word = Schedule::kPins; const Net pin : machine_.pins) {
      stores_[stage_of(pin)].push_back({pin, word++});
    }
    std::vector<Kernel> kernels = stage_kernels();
    kernels.push_back(input_kernel);
    schedule_.program = assemble_kernels(kernels);
    for (size_t i = 0; i < schedule_.stages.size(); ++i) {
      if (!kernels[i].empty()) schedule_.stages[i].kernel = schedule_.program.kernels[i];
    }
    schedule_.change_inputs = schedule_.program.kernels.back();
  }

 private:
  Kernel change_inputs() const {
    std::vector<NetStore> stores;
    for (int i = 0; i < schedule_.flop_count; ++i) {
      const Net after = machine_.after_inputs[i];
      if (after != machine_.state[i]) stores.push_back({after, Schedule::kFlops + i});
    }
    return make_kernel(graph_, words_, stores);
  }

  // The first stage whose kernel can work it out.
  int stage_of(Net net) {
    const auto visit = [&](int node) {
      int stage = 0;
      for (const Net input : graph_.inputs(node)) stage = std::max(stage, stages_[input.node()]);
      stages_[node] = stage;
    };
    walk_depth_first(
        net.node(), [&](int node) { return graph_.inputs(node); },
        [&](int node) { return stages_.contains(node); }, visit);
    return stages_[net.node()];
  }

  WaveSource source_of(Net net) {
    if (!words_.contains(net.node())) {
      const int word = words_[net.node()] = schedule_.word_count++;
      stores_[stage_of(net)].push_back({Net::of(net.node()), word});
    }
    return {words_[net.node()], net.inverted()};
  }

  BlockStage& stage_for(const Nets& flops, const Nets& inputs) {
    size_t stage = 0;
    for (const Net input : inputs) stage = std::max<size_t>(stage, stage_of(input));
    for (const Net flop : flops) stages_[flop.node()] = int(stage) + 1;
    schedule_.stages.resize(std::max(schedule_.stages.size(), stage + 2));
    return schedule_.stages[stage];
  }

  // What the component reads from outside itself.
  Nets inputs_of(const Component& component) const {
    std::unordered_set<int> seen(component.begin(), component.end());
    Nets inputs;
    for (const int node : component) {
      for (const Net input : graph_.inputs(node)) {
        if (seen.insert(input.node()).second) inputs.push_back(Net::of(input.node()));
      }
    }
    return inputs;
  }

  void add_lone_flop(Net flop, const Component& component) {
    Nets outside = inputs_of(component);
    const Net next = next_.at(flop.node());
    if (component.size() == 1 && next.node() != flop.node()) outside.push_back(next);
    Nets by_level;
    for (const Net level : {kLow, kHigh}) {
      Copier copy(graph_, graph_);
      copy.substitute(outside, outside);
      copy.substitute(flop, level);
      by_level.push_back(copy(next));
    }
    const LoneFlop lone = {words_[flop.node()], source_of(by_level[0]), source_of(by_level[1])};
    stage_for({flop}, by_level).flops.push_back(lone);
  }

  void add_loop(const Nets& flops, const Component& component) {
    const Nets inputs = inputs_of(component);
    LoopLogic& loop = schedule_.loops.emplace_back();
    Copier copy(graph_, loop.logic);
    copy.substitute(flops, loop.state = loop.logic.free_nets(flops.size()));
    copy.substitute(inputs, loop.inputs = loop.logic.free_nets(inputs.size()));
    for (const Net flop : flops) {
      const Net next = copy(next_.at(flop.node()));
      loop.changes.push_back(loop.logic.differ(copy(flop), next));
      loop.state_words.push_back(words_[flop.node()]);
    }
    for (const Net input : inputs) loop.input_words.push_back(source_of(input).word);
    stage_for(flops, inputs).loops.push_back(int(schedule_.loops.size()) - 1);
  }

  // A gate is stored if a later stage reads it, so the last stage goes first.
  std::vector<Kernel> stage_kernels() {
    schedule_.stages.resize(std::max<size_t>(schedule_.stages.size(), 1));
    std::vector<Kernel> kernels(schedule_.stages.size());
    for (int stage = int(kernels.size()); stage-- > 0;) {
      NodeWords loads;
      std::unordered_set<int> done = {0};
      const auto is_done = [&](int node) {
        const Net net = Net::of(node);
        if (node != 0 && (stages_[node] < stage || graph_.kind(node) == Aig::kFree)) {
          loads[node] = source_of(net).word;
        }
        return loads.contains(node) || done.contains(node);
      };
      for (const NetStore& store : stores_[stage]) {
        walk_depth_first(
            store.net.node(), [&](int node) { return graph_.inputs(node); }, is_done,
            [&](int node) { done.insert(node); });
      }
      kernels[stage] = make_kernel(graph_, loads, stores_[stage]);
    }
    return kernels;
  }

  const StateMachine& machine_;
  Aig& graph_;
  Schedule& schedule_;
  std::unordered_map<int, Net> next_;    // by each flop's node
  std::unordered_map<int, int> stages_;  // by node
  NodeWords words_ = {{0, 0}};
  std::map<int, std::vector<NetStore>> stores_;  // by stage
};

}  // namespace

Schedule::Schedule(StateMachine machine)
    : flop_count(int(machine.state.size())), flop_names(machine.names) {
  Scheduler(machine, *this).run();
}

}  // namespace raycaster
