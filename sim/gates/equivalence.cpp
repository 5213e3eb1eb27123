#include "sim/gates/equivalence.h"

#include <algorithm>
#include <regex>

#include "sim/base/progress.h"

namespace raycaster {
namespace {

// One circuit's logic in the miter, on one clock.
struct Side {
  const Circuit& circuit;
  Copier copy;
};

struct Claim {
  Net failure;  // high if it does not hold
  std::string about;
  std::string output;  // or else the outputs of the two flops
  Net original_flop = kLow, copy_flop = kLow;
};

// Both circuits in one graph, with what is claimed of them.
class Miter {
 public:
  Miter(const Circuit& original, const Circuit& copy, const RegisterPairs& pairs,
        bool x_is_dont_care)
      : original_(original), copy_(copy), pairs_(pairs) {
    unroll(graph.free_nets(original.flops.size()), graph.free_nets(copy.flops.size()));
    if (!pairs_all(original, copy, pairs)) unroll(state_after(sides_[0]), state_after(sides_[1]));
    unknown_.resize(original.logic.size(), kLow);
    if (x_is_dont_care) follow_x();
    claim_outputs();
    claim_registers();
  }

  Equivalence refutation(const Claim& claim, const Levels& levels) {
    return {.verdict = Equivalence::kDiffers,
            .claim = claim.about,
            .original = counterexample(sides_[0], claim.output, claim.original_flop, levels),
            .copy = counterexample(sides_[1], claim.output, claim.copy_flop, levels)};
  }

  Aig graph;
  std::vector<Claim> claims;

 private:
  Net of_original(Net net) { return sides_[0].copy(net); }
  Net of_copy(Net net) { return sides_[1].copy(net); }

  void unroll(const Nets& original_state, const Nets& copy_state) {
    Ports inputs, own_inputs;
    for (const auto& [port, nets] : copy_.inputs) inputs[port] = graph.free_nets(nets.size());
    for (const auto& [port, nets] : original_.inputs) {
      own_inputs[port] = is_shared(port) ? inputs[port] : graph.free_nets(nets.size());
    }
    sides_.clear();
    sides_.push_back({original_, original_.copy_into(graph, original_state, own_inputs)});
    sides_.push_back({copy_, copy_.copy_into(graph, copy_state, inputs)});
    sides_[0].copy.substitute(original_.clock, of_copy(copy_.clock));
    for (const auto& [own, other] : pairs_) sides_[0].copy.substitute(own, of_copy(other));
  }

  bool is_shared(const std::string& port) const {
    return copy_.inputs.contains(port) &&
           copy_.inputs.at(port).size() == original_.inputs.at(port).size();
  }

  // A flop that is not plain may hold anything on the second clock too.
  Nets state_after(Side& side) {
    Nets state;
    for (const Flop& flop : side.circuit.flops) {
      state.push_back(side.circuit.is_plain(flop) ? side.copy(flop.d) : graph.free_net());
    }
    return state;
  }

  // A gate is x if one input is x, and the other is x or high.
  void follow_x() {
    for (const auto& [port, nets] : original_.inputs) {
      for (const Net net : nets) unknown_[net.node()] = is_shared(port) ? kLow : kHigh;
    }
    for (const int node : original_.logic.all_nodes()) {
      if (original_.logic.kind(node) != Aig::kAnd) continue;
      const std::span<const Net> in = original_.logic.inputs(node);
      Net unknown = graph.either(unknown_[in[0].node()], unknown_[in[1].node()]);
      if (unknown == kLow) continue;
      for (const Net input : in) {
        unknown = graph.both(unknown, graph.either(unknown_[input.node()], of_original(input)));
      }
      unknown_[node] = unknown;
    }
  }

  Net differ(Net own, Net other) {
    const Net first = of_original(own);
    return graph.both(graph.differ(first, of_copy(other)), ~unknown_[own.node()]);
  }

  void claim_outputs() {
    const NetNames outputs = bits_of(copy_.outputs);
    for (const auto& [name, net] : bits_of(original_.outputs)) {
      claims.push_back(
          {outputs.contains(name) ? differ(net, outputs.at(name)) : kHigh, name, name});
    }
  }

  void claim_registers() {
    std::map<int, Flop> flops;
    for (const Flop& flop : copy_.flops) flops[flop.q.node()] = flop;
    const std::map<Net, std::string> names = shortest_names(original_);
    for (const Flop& own : original_.flops) {
      if (!pairs_.contains(own.q)) continue;
      const Net counterpart = pairs_.at(own.q);
      const bool inverted = counterpart.inverted();
      const Flop other = counterpart.is_constant() ? Flop() : flops.at(counterpart.node());
      const auto claim = [&](Net failure, const std::string& about) {
        const std::string name = names.contains(own.q) ? names.at(own.q) : "a flop with no name";
        claims.push_back({failure, about + name, "", own.q, other.q});
      };
      const Net takes_d = own.is_latch ? of_original(own.clock) : kHigh;
      claim(graph.both(takes_d, differ(own.d, other.d.inverted_if(inverted))),
            "the next value of ");
      if (own.reset_value != (other.reset_value != inverted)) {
        claim(differ(own.reset, kLow), "the reset value of ");
      }
      if (counterpart.is_constant()) continue;
      claim(own.is_latch == other.is_latch ? differ(own.clock, other.clock) : kHigh,
            "the clock of ");
      claim(differ(own.reset, other.reset), "the reset of ");
    }
  }

  static std::map<Net, std::string> shortest_names(const Circuit& circuit) {
    std::map<Net, std::string> names;
    for (const auto& [name, net] : circuit.names) {
      std::string& known = names[net];
      if (known.empty() || name.size() < known.size()) known = name;
    }
    return names;
  }

  static Counterexample counterexample(Side& side, const std::string& output, Net flop,
                                       const Levels& levels) {
    const std::map<Net, std::string> names = shortest_names(side.circuit);
    Counterexample example = {.output = output};
    NetNames sources = bits_of(side.circuit.inputs);
    for (const Net net : side.circuit.state()) {
      if (!names.contains(net)) continue;
      sources[names.at(net)] = net;
      if (net == flop) example.flop = names.at(net);
    }
    if (names.contains(side.circuit.clock)) sources["clk"] = side.circuit.clock;
    for (const auto& [name, net] : sources) example.levels[name] = levels[side.copy(net)] != 0;
    return example;
  }

  const Circuit& original_;
  const Circuit& copy_;
  const RegisterPairs& pairs_;
  std::vector<Side> sides_;  // the original and the copy
  Nets unknown_;             // high while that node of the original is x
};

// From ABC's entries such as "n12@0=1". Whatever it leaves out is low.
void read_witness(const std::string& text, Levels& levels) {
  const std::regex entry(R"(\bn(\d+)(@0)?=1)");
  for (std::sregex_iterator at(text.begin(), text.end(), entry), end; at != end; ++at) {
    levels.nodes.at(std::stoul((*at)[1])) = Levels::kAllHigh;
  }
}

Equivalence prove_claims(Miter& miter, std::span<const Claim> claims, const Yosys& yosys,
                         double seconds) {
  Net any_failure = kLow;
  for (const Claim& claim : claims) any_failure = miter.graph.either(any_failure, claim.failure);
  write_file(yosys / "miter.blif", miter.graph.blif(any_failure));

  Levels levels = miter.graph.all_low();
  if (any_failure != kHigh) {
    // ABC's exit status says nothing.
    fs::remove(yosys / "witness.txt");
    const std::optional<std::string> answer = yosys.abc(
        "read_blif miter.blif; strash; iprove; write_cex -n witness.txt", "equivalence", seconds);
    const auto says = [&](const char* word) { return answer->find(word) != std::string::npos; };
    if (!answer || says("UNDECIDED")) return {Equivalence::kNotProved};
    if (says("UNSATISFIABLE")) return {Equivalence::kProved};
    if (!says("SATISFIABLE")) throw BadInput("yosys-abc gave no verdict on the equivalence");
    read_witness(read_file(yosys / "witness.txt"), levels);
  }
  miter.graph.settle(levels, miter.graph.all_nodes());
  for (const Claim& claim : claims) {
    if (levels[claim.failure] != 0) return miter.refutation(claim, levels);
  }
  throw BadInput("yosys-abc gave a counterexample in which the circuits do not differ");
}

}  // namespace

RegisterPairs pair_registers(const Circuit& original, const Circuit& copy,
                             const NetNumbers& aliases) {
  // The flops' outputs and their inverses, by name or by the number of their names.
  const auto registers_of = [&](const Circuit& circuit) {
    std::set<int> outputs;
    for (const Flop& flop : circuit.flops) outputs.insert(flop.q.node());
    std::multimap<std::string, Net> registers;
    for (const auto& [name, net] : circuit.names) {
      if (!outputs.contains(net.node())) continue;
      registers.emplace(aliases.contains(name) ? std::to_string(aliases.at(name)) : name, net);
    }
    return registers;
  };
  std::multimap<std::string, Net> counterparts = registers_of(copy);
  counterparts.insert({{"0", kLow}, {"1", kHigh}});
  RegisterPairs pairs;
  for (const auto& [key, net] : registers_of(original)) {
    if (net.inverted() || !counterparts.contains(key)) continue;
    pairs.emplace(net, counterparts.find(key)->second);
  }
  return pairs;
}

bool pairs_all(const Circuit& original, const Circuit& copy, const RegisterPairs& pairs) {
  std::set<int> counterparts;
  for (const auto& [own, other] : pairs) {
    if (!other.is_constant()) counterparts.insert(other.node());
  }
  return pairs.size() == original.flops.size() && counterparts.size() == copy.flops.size();
}

// Most proofs are quick in one piece. One that is not goes on in small groups of claims, which
// shows how far it has come, and then spends the rest of its time on the groups that were hard.
Equivalence prove_equal(const Circuit& original, const Circuit& copy, const RegisterPairs& pairs,
                        const Yosys& yosys, const ProofOptions& options) {
  struct Round {
    size_t group;       // of so many claims
    double time_share;  // for each group
  };
  constexpr std::array<Round, 3> kRounds = {{{SIZE_MAX, 0.15}, {24, 0.01}, {SIZE_MAX, 1}}};

  const Stopwatch stopwatch;
  Miter miter(original, copy, pairs, options.x_is_dont_care);
  std::vector<Claim> open = miter.claims;
  std::erase_if(open, [](const Claim& claim) { return claim.failure == kLow; });
  const int claims = int(open.size());
  int proved = 0;
  for (const auto [group, time_share] : kRounds) {
    std::vector<Claim> hard;
    std::span<const Claim> rest = open;
    do {
      const std::span<const Claim> some = rest.first(std::min(group, rest.size()));
      rest = rest.subspan(some.size());
      const double seconds =
          std::min(time_share * options.seconds, options.seconds - stopwatch.seconds());
      Equivalence result = {Equivalence::kNotProved};
      if (options.seconds == 0 || seconds > 0) {
        result = prove_claims(miter, some, yosys, std::max(seconds, 0.0));
      }
      if (result.verdict == Equivalence::kDiffers) return result;
      if (result.verdict == Equivalence::kProved) {
        proved += int(some.size());
      } else {
        hard.insert(hard.end(), some.begin(), some.end());
      }
      if (proved < claims && options.progress) options.progress(proved, claims);
    } while (!rest.empty());
    if (hard.empty()) return {Equivalence::kProved, "", claims, proved};
    open = std::move(hard);
  }
  return {Equivalence::kNotProved, open.front().about, claims, proved};
}

}  // namespace raycaster
