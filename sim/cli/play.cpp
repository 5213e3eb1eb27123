// `play`: the chip in a window, with every frame checked.
#include "sim/base/error.h"
#include "sim/base/interrupt.h"
#include "sim/base/text.h"
#include "sim/chips/panel/panel.h"
#include "sim/cli/runs.h"
#include "sim/cli/signal_report.h"
#include "sim/ui/play/reloader.h"
#include "sim/ui/window/display.h"
#include "sim/ui/window/speaker.h"
#include "sim/ui/window/window.h"

namespace raycaster {
namespace {

class PlayCommand final : public Subcommand {
 public:
  OptionGroups options() override;
  ExitStatus run(const Output& output) override;

 private:
  ExitStatus run_without_display(const Output& output, const std::string& reason) const;
  PlaySettings settings() const;
  ExitStatus report(const Output& output, const Session& session, double seconds) const;

  RunOptions run_;
  fs::path out_;
  fs::path record_;
};

OptionGroups PlayCommand::options() {
  return {{"Options",
           {out_folder_option(out_),
            {"--record", "FILE", "Save the buttons as an input script", text(record_)}}},
          run_.view.options(),
          run_.target.power_up_options(),
          run_.target.chip.options(),
          run_.stimulus.options("Quit after this many"),
          run_.trace.options(),
          run_.target.design.options()};
}

ExitStatus PlayCommand::run_without_display(const Output& output, const std::string& reason) const {
  constexpr int kShortTourFrames = 120;
  if (!record_.empty()) throw BadInput("--record: there is no display to play on ({})", reason);
  fmt::print(stderr, "There is no display ({}), so this run only saves a picture.\n", reason);
  const fs::path picture = unused_path(out_folder(out_), "frame", ".png");
  return run_.target.built_in() && run_.view.wav.empty()
             ? run_check(run_, out_, output, kShortTourFrames, picture)
             : run_render(run_, picture, output);
}

PlaySettings PlayCommand::settings() const {
  if (!record_.empty()) require_writable(record_);
  if (run_.stimulus.autopilot && !run_.target.built_in()) {
    throw BadInput("--autopilot: in the window it steers only the built-in chips");
  }
  return {.out_folder = out_folder(out_),
          .record = record_,
          .wav = run_.view.wav,
          .trace = run_.trace.request(),
          .script = run_.stimulus.script.value_or(Script()),
          .frame_limit = run_.stimulus.frames};
}

ExitStatus PlayCommand::report(const Output& output, const Session& session, double seconds) const {
  const Target& target = session.target();
  const double frames_per_second = double(session.frames()) / seconds;
  Json json = {{"design", target.design.name},
               {"frames", session.frames()},
               {"seconds", seconds},
               {"frames_per_second", frames_per_second},
               {"seed", run_.target.seed}};
  std::string text = fmt::format("Played {}: {} in {:.2f} s, {:.2f} a second ({})\n",
                                 target.design.name, counted(session.frames(), "frame"), seconds,
                                 frames_per_second, describe_chance(target));
  if (target.specification) {
    text +=
        report_mismatches(session.bad_frames(), session.first_mismatch(), session.evidence(), json);
  }
  const SignalReport signal(session.simulation(), run_.target.design, target);
  text += signal.describe(json);
  output.print(text, json);
  if (session.bad_frames() > 0 || signal.no_picture) return kDesignAtFault;
  return run_.stimulus.frames && !session.done() && interrupted() ? kInterrupted : kAllWell;
}

ExitStatus PlayCommand::run(const Output& output) {
  run_.stimulus.read(run_.target);
  if (const std::optional<std::string> reason = no_display_reason()) {
    return run_without_display(output, *reason);
  }
  const auto [target, golden] = run_.target.choose(false);
  run_.note_unused();
  run_.stimulus.note_unused(target);
  PlaySettings chosen = settings();
  if (run_.target.built_in()) add_maze_hooks(chosen, golden->chip, run_.target.seed);
  const Model model =
      target.load(chosen.trace ? Flavour::kTraced : Flavour::kQuick, talkative_build());

  Buttons buttons;
  buttons.switches = run_.stimulus.ui_in;
  buttons.autopilot = run_.stimulus.autopilot;
  Notices notices;
  Speaker speaker;
  Session session(target, model, chosen, buttons, notices,
                  [&](std::span<const int16_t> samples) { speaker.play(samples); });
  Engine engine(session, notices, run_.shown());
  try {
    std::jthread reloader;
    if (!run_.target.built_in()) {
      reloader = reload_on_save(
          target.design,
          [&] {
            Design fresh = run_.target.design.load();
            fresh.plain = run_.target.plain;
            return fresh;
          },
          engine, notices);
    }
    Workbench workbench{engine,        buttons, notices, target.design.name, chosen.out_folder,
                        run_.upright()};
    if (run_.target.built_in()) workbench.panel = maze_panel();
    run_window(workbench);
    engine.stop();
  } catch (const DesignFault&) {
    session.finish();
    throw;
  }
  session.finish();
  return report(output, session, engine.seconds());
}

}  // namespace

std::unique_ptr<Subcommand> play_command() { return std::make_unique<PlayCommand>(); }

}  // namespace raycaster
