#include "sim/ui/play/session.h"

#include <utility>

#include "sim/base/error.h"
#include "sim/base/process.h"

namespace raycaster {

Session::Session(Target target, Model model, PlaySettings settings, Buttons& buttons,
                 Notices& notices, Sound::Speaker speaker)
    : target_(std::move(target)),
      model_(std::move(model)),
      settings_(std::move(settings)),
      buttons_(buttons),
      notices_(notices),
      sound_(target_.design, settings_.wav, std::move(speaker)),
      home_(target_.specification) {
  begin_run();
  if (settings_.trace) tracer_.emplace(*instance_, *settings_.trace, target_.design.clock_hz);
}

// If the model will not start, the run before it goes on.
void Session::begin_run() {
  std::unique_ptr<Instance> instance = target_.start(model_);
  if (simulation_) end_run();
  Simulation::Attachments attached = target_.attachments(true);
  attached.listener = [this](std::span<const Pins> pins) { sound_.feed(pins); };
  simulation_.emplace(recorder_.emplace(*instance), std::move(attached));
  instance_ = std::move(instance);
  run_target_ = std::make_shared<Target>(target_);
  choose_keys();
  run_bad_frames_ = 0;
  reset_wanted_ = false;
}

// A pin that a key pulls low rests high, by its switch.
void Session::choose_keys() {
  const uint16_t before = keys_->active_low;
  keys_ = std::make_shared<KeyMap>(keys_for(target_.design, settings_.keys));
  buttons_.switches ^= (buttons_.switches ^ keys_->active_low) & (before ^ keys_->active_low);
}

// A run in which nothing happened, such as one between two edits, is worth no file of its own.
bool Session::run_is_blank() const {
  constexpr int kBriefFrames = 30;
  const Script& script = simulation_->script();
  const bool moves_by_itself = resumed() == nullptr;
  return script.is_steady() && script.at(0) == FrameInput() &&
         (!moves_by_itself || script.frames() < kBriefFrames);
}

void Session::end_run(bool last) {
  note_mismatches();
  if (tracer_) notices_.tell(tracer_->finish());
  tracer_.reset();
  const fs::path& record = settings_.record;
  if (record.empty() || simulation_->script().frames() == 0) return;
  if (run_is_blank() && (recorded_ || !last)) return;
  recorded_ = true;
  // Play cannot be had again, so an earlier run or recording is never replaced.
  write_script(
      fs::is_regular_file(record)
          ? unused_path(record.parent_path(), record.stem().string(), record.extension().string())
          : record);
}

void Session::finish() {
  end_run(true);
  sound_.finish();
  if (tracing_) notices_.tell("Waiting for the trace; Ctrl-C stops it");
  if (trace_thread_.joinable()) trace_thread_.join();
}

const Reference* Session::reference() const {
  const std::optional<Checker>& checker = simulation_->attached.checker;
  return checker ? &checker->reference() : nullptr;
}

std::shared_ptr<const Specification> Session::resumed() const {
  return reference() != nullptr ? target_.specification->resumed(*reference()) : nullptr;
}

uint64_t Session::advance(uint64_t clocks) {
  if (!in_frame()) begin_frame();
  const uint64_t before = simulation_->clocks();
  simulation_->advance(clocks);
  if (!in_frame()) {
    ++frames_;
    note_mismatches();
    if (monitor().locked()) sound_.set_clock(clock_hz());
  }
  return simulation_->clocks() - before;
}

// As a new run, because a script that uses the gamepad has it from the start.
void Session::plug_in_gamepad() {
  target_.design.pins.gamepad = true;
  begin_run();
  notices_.tell("Plugged the gamepad into ui_in[6:4], and powered the design up afresh");
}

FrameInput Session::next_input() {
  const Buttons::Frame hands = buttons_.take();
  if (hands.pad != 0 && !target_.design.pins.gamepad && !target_.specification) plug_in_gamepad();
  const int64_t frame = frames_ - frames_before_build_;
  FrameInput input = settings_.script.at(frame);
  const uint16_t low = keys_->active_low;
  // A script has the true levels of the pins that rest high.
  const uint16_t switches = buttons_.switches & ~(frame < settings_.script.frames() ? low : 0);
  uint16_t pins = (input.ui_in | input.uio_in << 8 | switches | hands.pins) & ~(hands.pins & low);
  if (buttons_.autopilot && settings_.pilot && reference() != nullptr) {
    pins |=
        settings_.pilot(*reference(), uint8_t(pins | hands.between_pulses)) & ~hands.between_pulses;
  }
  input.ui_in = uint8_t(pins);
  input.uio_in = uint8_t(pins >> 8);
  if (simulation_->attached.gamepad) input.pad |= hands.pad;
  return input;
}

void Session::begin_frame() {
  FrameInput input = next_input();
  if (std::exchange(reset_wanted_, false)) input.open_with_reset();
  if (std::exchange(trace_wanted_, false)) start_trace(input);
  if (tracer_) tracer_->before_frame(simulation_->frames());
  recorder_->mark();
  simulation_->begin_frame(input);
}

void Session::note_mismatches() {
  const std::optional<Checker>& checker = simulation_->attached.checker;
  if (!checker) return;
  bad_frames_ += checker->bad_frames() - std::exchange(run_bad_frames_, checker->bad_frames());
  if (first_mismatch_ || !checker->first_mismatch()) return;
  first_mismatch_ = checker->first_mismatch();
  evidence_ = save_evidence(claim_folder(settings_.out_folder, "mismatch"), *first_mismatch_,
                            simulation_->script(), target_);
  notices_.tell(describe(*first_mismatch_) + describe(*evidence_));
}

uint64_t Session::clocks_to_line_end() const {
  const std::optional<Beam> beam = simulation_->attached.monitor->beam();
  return beam ? beam->clocks_to_line_end : 1;
}

Snapshot Session::snapshot(View view) const {
  const Monitor& monitor = *simulation_->attached.monitor;
  const TimingReport report = simulation_->report();
  Snapshot snapshot{.target = run_target_,
                    .keys = keys_,
                    .picture = in_frame() ? monitor.partial_picture(view) : monitor.picture(view),
                    .view = view,
                    .pixel_clocks = monitor.pixel_clocks(view, in_frame()),
                    .recording = recorder_->recording(),
                    .mode = report.mode,
                    .frames = frames_ - frames_before_build_,
                    .bad_frames = bad_frames_,
                    .clocks = simulation_->clocks(),
                    .in_frame = in_frame(),
                    .beam = monitor.beam(),
                    .inputs = simulation_->inputs(),
                    .pins = simulation_->pins(),
                    .checked = reference() != nullptr};
  if (snapshot.checked) {
    if (settings_.observe) snapshot.panel = settings_.observe(*reference());
  } else if (monitor.frames() > 0) {
    snapshot.faults = report.faults;
    snapshot.warnings = report.warnings;
  }
  for (const std::string& each : target_.design.warnings) snapshot.warnings.push_back(each);
  return snapshot;
}

void Session::reset() {
  if (target_.specification == home_) {
    reset_wanted_ = true;
  } else {
    restart(home_, home_);
  }
}

void Session::restart(std::shared_ptr<const Specification> now,
                      std::shared_ptr<const Specification> home) {
  end_run();
  simulation_.reset();
  target_.specification = std::move(now);
  home_ = std::move(home);
  begin_run();
  if (resumed() == nullptr) notices_.tell("The design powered up afresh");
}

void Session::replace_design(Design design, Model model) {
  design.pins.gamepad |= target_.design.pins.gamepad;
  target_.design = std::move(design);
  model_ = std::move(model);
  begin_run();
  frames_before_build_ = frames_;
  sound_.listen_to(target_.design);
}

void Session::save_script() { write_script(unused_path(settings_.out_folder, "script", ".txt")); }

void Session::write_script(const fs::path& path) {
  save_recording(path, simulation_->script(), target_);
  notices_.tell(
      fmt::format("Saved {} frames of play as {}", simulation_->script().frames(), path.string()));
}

// The running model cannot trace, which is what makes it fast. A traced twin replays the run
// instead, or starts from the present state where the specification can say what that is.
void Session::start_trace(const FrameInput& input) {
  if (tracing_.exchange(true)) return notices_.tell("The last trace is still being made");
  Target twin = target_;
  Script script;
  if (const auto from_here = resumed(); from_here && input.opening.empty()) {
    twin.specification = from_here;
  } else {
    script = simulation_->script();
  }
  script.append(input);
  const fs::path file = unused_path(settings_.out_folder, "trace", ".fst");
  trace_thread_ = std::jthread([this, twin, script, file, frame = frames_ - frames_before_build_](
                                   const std::stop_token& stop) {
    notices_.tell(fmt::format("Tracing frame {} in the background", frame));
    try {
      trace_last_frame(twin, script, file, stop);
      notices_.tell(fmt::format("Saved the waveforms of frame {} as {}", frame, file.string()));
    } catch (const std::exception& error) {
      notices_.tell(fmt::format("No trace: {}", error.what()));
    }
    tracing_ = false;
  });
}

}  // namespace raycaster
