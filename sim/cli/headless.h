// A run with no window: what check, render and inspect have in common.
#pragma once

#include "sim/cli/run_options.h"
#include "sim/models/probe/recorder.h"

namespace raycaster {

class HeadlessRun {
 public:
  // Builds the design if need be.
  HeadlessRun(const TraceOptions& trace, const Target& target, Plan plan,
              Simulation::Attachments attached);

  // Runs the plan, with progress, until it ends, `after_frame` returns false or Ctrl-C comes.
  // Any trace is whole afterwards, even if the design ends the run with a DesignFault.
  void run(const std::function<bool()>& after_frame = [] { return true; });

  // Makes the plan at least this long. `after_frame` may call it.
  void extend_to(int64_t frames) { plan_.frames = std::max(plan_.frames, frames); }

  // Throws unless a whole frame was run: Interrupted, or BadInput if a capture was too short.
  void require_frame() const;

  bool was_interrupted() const { return cut_short_; }

  // `status`, unless that is kAllWell and the run was cut short.
  ExitStatus exit_status(ExitStatus status) const;

  // How far and how fast it went, as a line of text and as the fields that every command reports.
  std::string summary() const;
  Json json() const;

  Simulation& simulation() { return simulation_; }

  // The last few frames of a design that `keeps_registers`.
  Recording recording() const { return recorder_->recording(); }

 private:
  const Target& target_;
  Plan plan_;
  std::optional<TraceRequest> trace_;
  std::unique_ptr<Device> device_;
  std::unique_ptr<Recorder> recorder_;
  Simulation simulation_;
  double seconds_ = 0;
  bool cut_short_ = false;
};

}  // namespace raycaster
