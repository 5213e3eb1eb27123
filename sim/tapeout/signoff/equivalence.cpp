// Proves that the netlist does what the RTL does, as sim/gates/equivalence.h describes.
#include "sim/gates/equivalence.h"

#include "sim/base/progress.h"
#include "sim/tapeout/signoff/power_ups.h"
#include "sim/tapeout/signoff/steps.h"

namespace raycaster {
namespace {

constexpr double kSecondsBetweenReports = 5;

// Yosys's commands that work out one side of a counterexample. A flop is taken out of its circuit,
// which makes outputs of what drove it.
std::string commands_to_show(const Counterexample& example) {
  if (example.output.empty() && example.flop.empty()) return "log It has a constant there.";
  std::string commands;
  if (example.output.empty()) {
    commands = fmt::format(
        "delete -output\nselect -set flop w:{} %a %ci1:+[Q] c:* %i\n"
        "rename -enumerate -pattern flop% @flop\ntee -q expose -evert c:flop0\n",
        example.flop);
  }
  commands += "eval -set-undef";
  for (const auto& [name, high] : example.levels) {
    commands += fmt::format(" \\\n  -set {} {:d}", name, high);
  }
  if (!example.output.empty()) commands += " \\\n  -show " + example.output;
  return commands;
}

Findings refuted(const Flow& flow, const Equivalence& result) {
  flow.copy("counterexample.ys", {{"CLAIM", result.claim},
                                  {"SHOW_RTL", commands_to_show(result.original)},
                                  {"SHOW_NETLIST", commands_to_show(result.copy)}});
  const std::string replay =
      shell_line({"env", "-C", flow / "", "yosys", "-QT", "counterexample.ys"});
  return {
      .passed = false,
      .summary =
          fmt::format("the netlist and the RTL can differ in {}\nreplay: {}", result.claim, replay),
      .figures = {{"counterexample", (flow / "counterexample.ys").string()}, {"replay", replay}}};
}

// Synthesis makes a constant of a register that can only keep its level or go high, and the proof
// takes it to be high already. In simulation it is not, without a reset or an initial value that
// says so.
std::optional<std::string> register_taken_as_high(const Candidate& candidate, const Circuit& rtl,
                                                  const RegisterPairs& pairs) {
  if (std::ranges::count(pairs, kHigh, &RegisterPairs::value_type::second) == 0)
    return std::nullopt;
  PowerUps runs(rtl, candidate.target.power_up.seed);
  runs.drive({.rst_n = false});
  runs.run(kResetPulseClocks);
  const std::vector<bool> unknown = runs.run(1).ever_unknown;
  for (size_t i = 0; i < unknown.size(); ++i) {
    const Net q = rtl.flops[i].q;
    if (!unknown[i] || !pairs.contains(q) || pairs.at(q) != kHigh) continue;
    const auto is_initialised = [&](const NetNames::value_type& named) {
      const std::string last = named.first.substr(named.first.rfind('.') + 1);
      return named.second == q &&
             std::ranges::count(candidate.target.design.initialised, last.substr(0, last.find('[')),
                                &RegisterName::name) > 0;
    };
    if (std::ranges::none_of(rtl.names, is_initialised)) return rtl.name_of(q);
  }
  return std::nullopt;
}

}  // namespace

Findings prove_equivalence(Candidate& candidate) {
  const Flow& flow = candidate.flow;
  const bool strict = candidate.contract.is_strict;
  const Circuit& rtl = candidate.rtl_logic();
  const Circuit& netlist = candidate.netlist_logic();
  const RegisterPairs pairs = pair_registers(rtl, netlist, candidate.aliases());
  const auto progress = [&, since = Stopwatch()](int proved, int claims) mutable {
    if (since.seconds() < kSecondsBetweenReports) return;
    flow.options().report(fmt::format("Proved {} of {} claims of equivalence", proved, claims));
    since = {};
  };
  const Equivalence result = prove_equal(rtl, netlist, pairs, Yosys(flow / "", flow.options().stop),
                                         {flow.time_limit, !strict, progress});
  if (result.verdict == Equivalence::kNotProved) {
    return {
        .skip = Findings::kUnfinished,
        .summary = fmt::format("not proved within the --time-limit of {:g} s\n"
                               "{} of {} claims hold, and the first still open is {}",
                               flow.time_limit, result.claims_proved, result.claims, result.claim),
        .figures = {{"claims", result.claims}, {"claims_proved", result.claims_proved}}};
  }
  if (result.verdict == Equivalence::kDiffers) {
    if (strict || pairs_all(rtl, netlist, pairs)) return refuted(flow, result);
    return {.skip = Findings::kUnfinished,
            .summary = fmt::format("not proved: synthesis changed some registers, so that they "
                                   "cannot be paired by name\nthe proof fails for {}",
                                   result.claim)};
  }
  if (const auto name = strict ? std::nullopt : register_taken_as_high(candidate, rtl, pairs)) {
    return {
        .skip = Findings::kUnfinished,
        .summary = fmt::format("not proved: synthesis made {} always 1, though in simulation it "
                               "starts at 0\ngive it a reset",
                               *name)};
  }
  const int64_t pins = std::ssize(bits_of(rtl.outputs));
  return {
      .summary = fmt::format("proved for {} pins and {} register bits of the RTL, from any state",
                             pins, pairs.size()),
      .figures = {{"pins", pins},
                  {"registers", std::ssize(pairs)},
                  {"netlist_flops", std::ssize(netlist.flops)}}};
}

}  // namespace raycaster
