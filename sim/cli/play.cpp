// `play`: the chip in a window, with every frame checked.
#include <atomic>

#include "sim/base/error.h"
#include "sim/base/interrupt.h"
#include "sim/base/process.h"
#include "sim/base/text.h"
#include "sim/chips/panel/panel.h"
#include "sim/cli/runs.h"
#include "sim/cli/signal_report.h"
#include "sim/models/board/board.h"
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
  Choice choose() const;
  Build rebuild(const BuildOptions& options) const;
  Build wait_for_fix(Window& window, Notices& notices, Reloader::Attempt& attempt) const;
  ExitStatus report(const Output& output, const Session& session, double seconds) const;

  RunOptions run_;
  fs::path out_;
  fs::path record_;
  std::string keys_;
};

OptionGroups PlayCommand::options() {
  return {{"Options",
           {out_folder_option(out_),
            {"--record", "FILE", "Save the buttons as an input script", text(record_)},
            {"--keys", "MAP", "Such as left=ui0,right=ui1,space=uio3", text(keys_)}}},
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
  if (!keys_.empty()) note("--keys has no effect without a display");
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
          .frame_limit = run_.stimulus.frames,
          .keys = keys_};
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

Choice PlayCommand::choose() const {
  Choice choice = run_.target.choose(false);
  Design& design = choice.target.design;
  design.keeps_registers = true;
  if (run_.target.built_in()) {
    const ChipKind& chip = choice.golden->chip;
    // A traced model is not ready-made, and needs the list of its registers.
    if (!run_.trace.file.empty()) put_on_board(design, preprocess(design));
    design.labels = maze_labels(*chip.make_game(choice.golden->world));
  }
  return choice;
}

Build PlayCommand::rebuild(const BuildOptions& options) const {
  const Target target = choose().target;
  keys_for(target.design, keys_);  // a label that they name may have gone
  const Model model = target.load(Flavour::kQuick, options);
  model.create();
  return {target, model};
}

// Throws if the fault is not in the Verilog, or the user gives up.
Build PlayCommand::wait_for_fix(Window& window, Notices& notices,
                                Reloader::Attempt& attempt) const {
  const DesignOptions& options = run_.target.design;
  attempt.design = find_design(options.path, options.overrides);
  require_installed("verilator");
  fmt::print(stderr, "{}\nWaiting for a file to be saved\n", attempt.error);
  std::optional<Build> mended;
  std::atomic<bool> built = false;
  const auto build = [&](const BuildOptions& how) {
    if (built) throw Interrupted();  // the next reloader sees this save too
    attempt.began = fs::file_time_type::clock::now();
    return rebuild(how);
  };
  const auto deliver = [&](Build fresh) {
    mended = std::move(fresh);
    built = true;
  };
  const Reloader reloader(attempt, {build, deliver}, notices);
  window.wait_for_build(attempt.design.name, reloader, [&] { return built.load(); });
  if (built) return *mended;
  if (interrupted()) throw Interrupted();
  const std::string error = reloader.status().error;
  throw BadInput("{}", error.empty() ? attempt.error : error);
}

ExitStatus PlayCommand::run(const Output& output) {
  run_.stimulus.read(run_.target);
  if (const std::optional<std::string> reason = no_display_reason()) {
    return run_without_display(output, *reason);
  }
  const bool built_in = run_.target.built_in();
  PlaySettings chosen = settings();
  Notices notices;
  Window window;
  Reloader::Attempt attempt = {.began = fs::file_time_type::clock::now()};
  std::optional<Build> first;
  try {
    const auto [target, golden] = choose();
    if (built_in) add_maze_hooks(chosen, golden->chip, run_.target.seed);
    first = {target,
             target.load(chosen.trace ? Flavour::kTraced : Flavour::kQuick, talkative_build())};
    if (!built_in) first->model.create();  // a missing $readmem file shows only now
  } catch (const BadInput& error) {
    if (built_in || chosen.frame_limit || chosen.trace || is_capture(run_.target.design.path))
      throw;
    attempt.error = error.what();
  }
  const bool mended = !attempt.error.empty();
  if (mended) first = wait_for_fix(window, notices, attempt);
  const Target& target = first->target;
  run_.note_unused();
  run_.stimulus.note_unused(target);
  if (!built_in) run_.note_unused_seed(target);

  Buttons buttons(built_in ? kTurnButtons : 0);
  buttons.switches = run_.stimulus.ui_in | run_.stimulus.uio_in << 8;
  buttons.autopilot = run_.stimulus.autopilot;
  Speaker speaker;
  Session session(target, first->model, chosen, buttons, notices,
                  [&](std::span<const int16_t> samples) { speaker.play(samples); });
  Engine engine(session, notices, run_.shown(), mended);
  try {
    std::optional<Reloader> reloader;
    const Reloader::Hooks hooks = {
        [&](const BuildOptions& how) { return rebuild(how); },
        [&](const Build& fresh) { engine.replace_design(fresh.target.design, fresh.model); }};
    if (!built_in)
      reloader.emplace(Reloader::Attempt{target.design, attempt.began}, hooks, notices);
    Inspector inspector(notices);
    Workbench workbench{engine,
                        buttons,
                        notices,
                        inspector,
                        reloader ? &*reloader : nullptr,
                        chosen.out_folder,
                        run_.upright()};
    if (built_in) workbench.panel = maze_panel();
    window.run(workbench);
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
