// Simulates the netlist beside the design's reference, or if it has none, beside its own RTL.
#include "sim/base/error.h"
#include "sim/base/progress.h"
#include "sim/base/text.h"
#include "sim/core/references/device_reference.h"
#include "sim/gates/cells.h"
#include "sim/gates/lanes/gate_check.h"
#include "sim/gates/netlist/netlist_engine.h"
#include "sim/models/run/evidence.h"
#include "sim/tapeout/signoff/steps.h"

namespace raycaster {
namespace {

constexpr int64_t kFramesForEveryButton = 32;

// The netlist as a replay names it.
Target netlist_target(Candidate& candidate) {
  Target netlist = candidate.target;
  netlist.design = candidate.netlist();
  netlist.arguments = {"--design", netlist.design.sources[0]};
  if (candidate.flow.has_library()) {
    netlist.arguments.insert(netlist.arguments.end(),
                             {"--liberty", fs::absolute(netlist.design.liberty)});
  }
  return netlist;
}

Findings walk_gates(Candidate& candidate) {
  // So that a latch or a loop is named as the RTL has it.
  if (!candidate.is_netlist()) candidate.rtl_logic();
  const Target netlist = netlist_target(candidate);
  const BuildOptions& options = candidate.flow.options();
  WideModel model(candidate.netlist_logic(), options);
  const Walks walks = candidate.contract.plan_walks(netlist, kLanes, candidate.demands.frames);
  const GateCheck check = check_gates(model, netlist, walks.scripts, options);
  Findings findings = {.passed = !check.failure,
                       .summary = fmt::format("{} frames on {} walks from random power-up states: ",
                                              check.frames, check.walks),
                       .figures = {{"frames", check.frames},
                                   {"walks", check.walks},
                                   {"clocks", int64_t(check.clocks)},
                                   {"failed_walks", check.failed_walks}}};
  if (!check.failure) {
    findings.summary += "every pin matched\nthey reach " + walks.summary;
    findings.figures.insert(findings.figures.end(), walks.figures.begin(), walks.figures.end());
    return findings;
  }
  const GateFailure& failure = *check.failure;
  const Evidence evidence =
      save_evidence(candidate.flow / "mismatch", failure.mismatch, failure.script, failure.target);
  findings.summary +=
      fmt::format("{} walks went wrong\n{}", check.failed_walks, describe(failure, evidence));
  findings.figures.emplace_back("replay", evidence.replay);
  return findings;
}

// The netlist with the RTL as its reference. Both start from zeros, since a flop that no reset
// reaches would otherwise start at another level in each.
Target netlist_against_rtl(Candidate& candidate) {
  const BuildOptions& options = candidate.flow.options();
  Target rtl = candidate.target;
  rtl.power_up = {PowerUp::State::kZeros, rtl.power_up.seed, true};
  const Model model = rtl.load(Flavour::kQuick, options);
  const auto start = [rtl, model] { return rtl.start(model); };
  const Monitor monitor(rtl.design.pins, rtl.design.stated_clock_hz);
  const FrameSurvey survey = survey_frames(*start(), monitor, rtl.design.pins, 0);

  Target netlist = netlist_target(candidate);
  netlist.power_up = rtl.power_up;
  Source gates = plain_source(netlist.design, options);
  gates.is_netlist = true;  // generic gates too
  netlist.design.cell_free_source = std::make_shared<Source>(std::move(gates));
  choose_netlist_engine(netlist.design, options);

  // `check` gives its options about the design to the other one too.
  Setting against = {"against"};
  for (size_t i = 0; i + 1 < rtl.arguments.size(); i += 2) {
    const std::string& option = rtl.arguments[i];
    if (option == "--design") {
      against.value = rtl.arguments[i + 1];
    } else if (option != "--source" && option != "--liberty") {
      netlist.arguments.insert(netlist.arguments.end(), {option, rtl.arguments[i + 1]});
    }
  }
  netlist.specification =
      std::make_shared<DeviceSpecification>(start, monitor, survey, 0, std::vector{against});
  return netlist;
}

Findings compare_with_rtl(Candidate& candidate) {
  const Flow& flow = candidate.flow;
  const Target netlist = netlist_against_rtl(candidate);
  const std::unique_ptr<Device> device = netlist.start_device(flow.options());
  Simulation::Attachments attached = netlist.attachments();
  bool pins_changed = false;
  attached.listener = [&, first = std::optional<Pins>()](std::span<const Pins> pins) mutable {
    first = first.value_or(pins[0]);
    pins_changed = pins_changed || std::ranges::count(pins, *first) != std::ssize(pins);
  };
  Simulation simulation(*device, std::move(attached));
  const std::optional<Mismatch>& mismatch = simulation.attached.checker->first_mismatch();
  const Stimulus buttons = press_at_random(netlist.power_up.seed, netlist.design.pins.gamepad);
  const int64_t frames = candidate.demands.frames.value_or(kFramesForEveryButton);
  const Stopwatch stopwatch;
  while (simulation.frames() < frames && !mismatch) {
    if (flow.time_limit > 0 && stopwatch.seconds() > flow.time_limit) {
      throw BadInput("the --time-limit of {:g} s ran out when {} of {} frames had matched",
                     flow.time_limit, simulation.frames(), frames);
    }
    simulation.run_frame(buttons());
    if (simulation.in_frame()) throw Interrupted();
  }

  Findings findings = {
      .passed = !mismatch,
      .summary = counted(simulation.frames(), "frame") + " of random buttons, from zeros: ",
      .figures = {{"frames", simulation.frames()}, {"clocks", int64_t(simulation.clocks())}}};
  if (!mismatch) {
    if (!pins_changed) throw BadInput("nothing was compared: no pin ever changed");
    findings.summary += "every pin matched the RTL";
    return findings;
  }
  const Evidence evidence =
      save_evidence(flow / "mismatch", *mismatch, simulation.script(), netlist);
  findings.summary += "the gates differ from the RTL\n" + describe(*mismatch) + describe(evidence);
  findings.figures.emplace_back("replay", evidence.replay);
  return findings;
}

}  // namespace

Findings run_gates(Candidate& candidate) {
  if (candidate.contract.plan_walks != nullptr) return walk_gates(candidate);
  if (!candidate.is_netlist()) return compare_with_rtl(candidate);
  return {.skip = Findings::kDoesNotApply,
          .summary = "there is no RTL to hold it against; 'check --against' takes both"};
}

}  // namespace raycaster
