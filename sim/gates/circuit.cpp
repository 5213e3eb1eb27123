#include "sim/gates/circuit.h"

#include <algorithm>

namespace raycaster {
namespace {

// Each net's shortest name, but one that a tool made up only if it has no other.
std::map<Net, std::string> best_names(const NetNames& names) {
  const auto rank = [](const std::string& name) {
    return std::pair(name.starts_with('_') || name.starts_with("net"), name.size());
  };
  std::map<Net, std::string> best;
  for (const auto& [name, net] : names) {
    std::string& so_far = best.try_emplace(net, name).first->second;
    if (rank(name) < rank(so_far)) so_far = name;
  }
  return best;
}

}  // namespace

NetNames bits_of(const Ports& ports) {
  NetNames names;
  for (const auto& [port, nets] : ports) {
    for (size_t bit = 0; bit < nets.size(); ++bit) {
      names[nets.size() == 1 ? port : fmt::format("{}[{}]", port, bit)] = nets[bit];
    }
  }
  return names;
}

Nets Circuit::state() const {
  Nets nets(flops.size());
  std::ranges::transform(flops, nets.begin(), &Flop::q);
  return nets;
}

Nets Circuit::next_state() const {
  Nets nets(flops.size());
  std::ranges::transform(flops, nets.begin(), &Flop::d);
  return nets;
}

Nets Circuit::pins() const {
  Nets all;
  for (const char* name : {"uo_out", "uio_out", "uio_oe"}) {
    Nets nets = outputs.contains(name) ? outputs.at(name) : Nets();
    nets.resize(8, kLow);
    all.insert(all.end(), nets.begin(), nets.end());
  }
  return all;
}

std::string Circuit::name_of(Net net) const {
  return best_names(names).try_emplace(net, "a net with no name").first->second;
}

std::vector<std::string> Circuit::flop_names(const NetNames& preferred) const {
  std::map<Net, std::string> best = best_names(preferred);
  best.merge(best_names(names));
  std::vector<std::string> result;
  result.reserve(flops.size());
  for (const Flop& flop : flops) {
    result.push_back(best.try_emplace(flop.q, fmt::format("flop {}", result.size())).first->second);
  }
  return result;
}

bool Circuit::is_plain(const Flop& flop) const {
  return !flop.is_latch && flop.clock == clock && flop.reset == kLow;
}

void Circuit::require_plain() const {
  std::vector<bool> reads_clock(logic.size());
  reads_clock[clock.node()] = true;
  for (int node = 0; node < logic.size(); ++node) {
    for (const Net input : logic.inputs(node)) {
      if (reads_clock[input.node()]) reads_clock[node] = true;
    }
  }
  for (const Flop& flop : flops) {
    if (is_plain(flop) && !reads_clock[flop.d.node()]) continue;
    throw NoCircuit(top, name_of(flop.q) +
                             (flop.is_latch        ? " is a latch"
                              : flop.reset != kLow ? " is a flop with an asynchronous set or reset"
                              : flop.clock == ~clock ? " is a flop on a falling edge"
                              : flop.clock != clock  ? " is a flop on a gated or derived clock"
                                                     : " reads clk as data"));
  }
  for (const auto& [name, net] : bits_of(outputs)) {
    if (reads_clock[net.node()]) throw NoCircuit(top, name + " reads clk as data");
  }
}

Copier Circuit::copy_into(Aig& graph, const Nets& flop_outputs, const Ports& ports) const {
  Copier copy(logic, graph);
  copy.substitute(state(), flop_outputs);
  for (const auto& [port, nets] : inputs) {
    if (ports.contains(port)) copy.substitute(nets, ports.at(port));
  }
  return copy;
}

Circuit Circuit::with_tied_low(const std::set<std::string>& ports) const {
  Circuit tied = {.top = top};
  Copier copy(logic, tied.logic);
  copy.substitute(clock, tied.clock);
  for (const auto& [port, nets] : inputs) {
    if (ports.contains(port)) {
      copy.substitute(nets, Nets(nets.size(), kLow));
    } else {
      tied.inputs[port] = copy(nets);
    }
  }
  for (const auto& [port, nets] : outputs) tied.outputs[port] = copy(nets);
  for (Flop flop : flops) {
    for (Net* net : {&flop.d, &flop.q, &flop.clock, &flop.reset}) *net = copy(*net);
    tied.flops.push_back(flop);
  }
  return tied;
}

}  // namespace raycaster
