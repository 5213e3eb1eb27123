// Proves that the netlist does what the RTL does, as sim/gates/equivalence.h describes.
#include "sim/gates/equivalence.h"

#include "sim/base/progress.h"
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
  const int64_t pins = std::ssize(bits_of(rtl.outputs));
  return {.summary = fmt::format("proved for {} pins and {} registers, from any state", pins,
                                 pairs.size()),
          .figures = {{"pins", pins},
                      {"registers", std::ssize(pairs)},
                      {"netlist_flops", std::ssize(netlist.flops)}}};
}

}  // namespace raycaster
