// `inspect`: a design's video timing as measured at its pins, beside the standard's.
#include <ctime>

#include "sim/base/error.h"
#include "sim/base/interrupt.h"
#include "sim/cli/pixel_report.h"
#include "sim/cli/signal_report.h"
#include "sim/models/run/reset_check.h"

namespace raycaster {
namespace {

constexpr int64_t kFramesInSecond = 60;  // in most modes

// Runs for a second of video. A slow design is stopped sooner, by processor time, so that a busy
// machine gives the same verdict as an idle one.
void watch_a_second(HeadlessRun& run) {
  constexpr std::clock_t kMostTime = 5 * CLOCKS_PER_SEC;
  const Simulation& simulation = run.simulation();
  const std::clock_t start = std::clock();
  run.run([&] {
    run.extend_to(simulation.frames() + 1);
    return simulation.frames() < kFramesToInspect ||
           (double(simulation.clocks()) < simulation.attached.monitor->clock_hz() &&
            std::clock() - start < kMostTime);
  });
}

class InspectCommand final : public Subcommand {
 public:
  OptionGroups options() override;
  ExitStatus run(const Output& output) override;

 private:
  TargetOptions target_;
  StimulusOptions stimulus_;
  TraceOptions trace_;
  bool strict_ = false;
  std::optional<PixelRequest> pixel_;
};

OptionGroups InspectCommand::options() {
  target_.design.takes_captures = true;
  return {{"Options",
           {{"--strict", "", "Fail on warnings too", flag(strict_)},
            {"--pixel",
             "X,Y",
             "Show every signal on the clock that drew this pixel of the last frame",
             {[this](const std::string& given) { pixel_.emplace(given); }}}}},
          target_.power_up_options(),
          stimulus_.options("At least 6; by default a second's worth"),
          trace_.options(),
          target_.design.options("PATH")};
}

ExitStatus InspectCommand::run(const Output& output) {
  stimulus_.read(target_);
  target_.note_unused_by_capture();
  Choice choice = target_.choose(false);
  Target& target = choice.target;
  if (pixel_ && target.capture) throw BadInput("--pixel: a capture is a waveform already");
  target.design.keeps_registers = pixel_.has_value();
  Plan plan =
      stimulus_.plan(choice, {follow_script({}), pixel_ ? kFramesToInspect : kFramesInSecond});
  if (stimulus_.frames && plan.frames < kFramesToInspect) {
    note(fmt::format("--frames {} is too few to judge by; watching {}", plan.frames,
                     kFramesToInspect));
  }
  plan.frames = std::max<int64_t>(plan.frames, kFramesToInspect);
  HeadlessRun run(trace_, target, plan, target.attachments());
  const std::clock_t start = std::clock();
  if (stimulus_.frames || pixel_ || stimulus_.script || stimulus_.autopilot || target.capture) {
    run.run();
  } else {
    watch_a_second(run);
  }

  const Monitor& monitor = *run.simulation().attached.monitor;
  SignalReport signal(run.simulation(), target_.design, target);
  std::ranges::copy(target.design.warnings, std::back_inserter(signal.timing.warnings));
  ResetFindings reset;
  if (target.capture) {
    run.require_frame();
    if (monitor.frames() <= kStartUpFrames) {
      signal.timing.warnings.push_back(fmt::format(
          "the capture is too short to judge: that starts after {} frames", kStartUpFrames));
    }
  } else if (!interrupted() && !pixel_) {
    // The same frames again, as far as a second of processor time goes for each state.
    const int64_t frames =
        run.simulation().frames() * CLOCKS_PER_SEC / std::max(std::clock() - start, CLOCKS_PER_SEC);
    reset = check_reset(target, run.simulation().script(), frames, talkative_build());
  }
  std::ranges::copy(reset.faults, std::back_inserter(signal.timing.faults));
  std::ranges::copy(reset.warnings, std::back_inserter(signal.timing.warnings));
  const TimingReport& report = signal.timing;
  const double video_seconds = double(run.simulation().clocks()) / monitor.clock_hz();
  const auto measured = [&](const Json& value) { return report.locked ? value : Json(); };
  const auto polarity = [](Polarity sync) {
    return sync == Polarity::kPositive ? "positive" : "negative";
  };
  Json json = run.json();
  json.update({{"locked", report.locked},
               {"mode", measured(report.mode)},
               {"clocks_per_line", measured(report.clocks_per_line)},
               {"hsync_clocks", measured(report.hsync_clocks)},
               {"lines_per_frame", measured(report.lines_per_frame)},
               {"vsync_lines", measured(report.vsync_lines)},
               {"hsync_polarity", measured(polarity(report.hsync_polarity))},
               {"vsync_polarity", measured(polarity(report.vsync_polarity))},
               {"pins", to_string(target.design.pins)},
               {"video_seconds", video_seconds},
               {"power_up_states", reset.states},
               {"power_up_frames", reset.frames},
               {"unreset_registers", reset.registers}});
  std::string text = fmt::format(
      "{}: {}\npins: {}\n{}{}{}Faults: {}, warnings: {}. Watched {:.2f} s of video: {}",
      target.design.name, report.locked ? report.mode : "no picture", to_string(target.design.pins),
      timing_table(report),
      report.locked && reset.states > 0 && reset.faults.empty() && reset.warnings.empty()
          ? fmt::format("reset: the same first {} pictures from {} power-up states\n", reset.frames,
                        reset.states)
          : "",
      signal.describe(json), report.faults.size(), report.warnings.size(), video_seconds,
      run.summary());
  if (pixel_ && report.locked) text += report_pixel(*pixel_, target, run, monitor, json);
  output.print(text, json);
  const bool failed = !report.faults.empty() || (strict_ && !report.warnings.empty());
  return run.exit_status(failed ? kDesignAtFault : kAllWell);
}

}  // namespace

std::unique_ptr<Subcommand> inspect_command() { return std::make_unique<InspectCommand>(); }

}  // namespace raycaster
