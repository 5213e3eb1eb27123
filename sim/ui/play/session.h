// A simulation that somebody is playing with: it can be reset, rebuilt, recorded and traced.
//
// A new build or specification powers the design up afresh, as a new run. So each run has one
// script, and can be replayed.
#pragma once

#include <thread>

#include "sim/models/run/evidence.h"
#include "sim/models/run/trace.h"
#include "sim/ui/media/sound.h"
#include "sim/ui/play/buttons.h"
#include "sim/ui/play/notices.h"
#include "sim/ui/play/snapshot.h"

namespace raycaster {

struct PlaySettings {
  fs::path out_folder;
  fs::path record;
  fs::path wav;
  std::optional<TraceRequest> trace;  // of the first run; the model must be the traced one
  Script script;                      // is played first, on top of the buttons
  std::optional<int64_t> frame_limit;
  std::string keys;  // changes to the keys, as `keys_for` reads them

  // Either may be empty, and each is used only with a reference. `pilot` is given the buttons that
  // are held, and adds its own. `observe` copies out what the design's own panel draws.
  std::function<uint8_t(const Reference&, uint8_t held)> pilot;
  std::function<std::any(const Reference&)> observe;
};

class Session {
 public:
  Session(Target target, Model model, PlaySettings settings, Buttons& buttons, Notices& notices,
          Sound::Speaker speaker = {});

  // Runs this many clocks, or fewer if a frame ends first. Returns how many.
  uint64_t advance(uint64_t clocks);

  bool in_frame() const { return simulation_->in_frame(); }
  bool done() const { return settings_.frame_limit && frames_ >= *settings_.frame_limit; }
  uint64_t clocks_to_line_end() const;
  double clock_hz() const { return simulation_->attached.monitor->clock_hz(); }
  Snapshot snapshot(View view) const;

  // These act at the start of the next frame.
  void reset();
  void trace_next_frame() { trace_wanted_ = true; }

  // Each of these begins a new run. The reset key leads to `home`.
  void restart(std::shared_ptr<const Specification> now, std::shared_ptr<const Specification> home);
  void replace_design(Design design, Model model);

  void save_script();

  // Completes every file. It waits for a trace in progress, unless Ctrl-C comes.
  void finish();

  const Simulation& simulation() const { return *simulation_; }
  const Monitor& monitor() const { return *simulation_->attached.monitor; }
  const Target& target() const { return target_; }
  const Reference* reference() const;  // null if there is none
  const Specification& home() const { return *home_; }
  int64_t frames() const { return frames_; }
  int64_t bad_frames() const { return bad_frames_; }
  const std::optional<Mismatch>& first_mismatch() const { return first_mismatch_; }
  const std::optional<Evidence>& evidence() const { return evidence_; }

 private:
  void begin_run();
  void end_run(bool last = false);
  bool run_is_blank() const;
  void plug_in_gamepad();
  void choose_keys();
  FrameInput next_input();
  void begin_frame();
  void note_mismatches();
  void write_script(const fs::path& path);
  void start_trace(const FrameInput& input);
  std::shared_ptr<const Specification> resumed() const;

  Target target_;
  Model model_;
  PlaySettings settings_;
  Buttons& buttons_;
  Notices& notices_;
  Sound sound_;
  std::shared_ptr<const Specification> home_;

  std::shared_ptr<const Target> run_target_;  // `target_` as this run began, for snapshots
  std::shared_ptr<const KeyMap> keys_ = std::make_shared<KeyMap>();
  std::unique_ptr<Instance> instance_;
  std::optional<Recorder> recorder_;
  std::optional<Simulation> simulation_;
  std::optional<Tracer> tracer_;
  int64_t run_bad_frames_ = 0;

  bool reset_wanted_ = false;
  bool trace_wanted_ = false;
  bool recorded_ = false;
  int64_t frames_ = 0;
  int64_t frames_before_build_ = 0;  // a rebuilt design counts afresh, and gets the script again
  int64_t bad_frames_ = 0;
  std::optional<Mismatch> first_mismatch_;
  std::optional<Evidence> evidence_;
  std::atomic<bool> tracing_ = false;
  std::jthread trace_thread_;
};

}  // namespace raycaster
