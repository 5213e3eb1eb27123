#include "sim/cli/headless.h"

#include "sim/base/error.h"
#include "sim/base/interrupt.h"
#include "sim/base/progress.h"
#include "sim/base/text.h"
#include "sim/models/run/evidence.h"

namespace raycaster {
namespace {

std::optional<TraceRequest> trace_within(const TraceOptions& trace, int64_t frames) {
  std::optional<TraceRequest> request = trace.request();
  if (request && request->first_frame >= frames) {
    throw BadInput("--trace-frames: the run ends with frame {}, before frame {}; give --frames",
                   frames - 1, request->first_frame);
  }
  return request;
}

std::unique_ptr<Device> device_for(const Target& target, const Plan& plan, bool traced) {
  if (target.capture) {
    if (traced) throw BadInput("--trace: a capture is a waveform already");
    Capture capture = *target.capture;
    capture.ui_in = plan.uncaptured_ui_in;
    return capture.start();
  }
  const Flavour flavour = traced ? Flavour::kTraced : flavour_for_run(plan.frames);
  return target.start(target.load(flavour, talkative_build()));
}

}  // namespace

HeadlessRun::HeadlessRun(const TraceOptions& trace, const Target& target, Plan plan,
                         Simulation::Attachments attached)
    : target_(target),
      plan_(std::move(plan)),
      trace_(trace_within(trace, plan_.frames)),
      device_(device_for(target, plan_, trace_.has_value())),
      recorder_(target.design.keeps_registers
                    ? std::make_unique<Recorder>(dynamic_cast<Instance&>(*device_))
                    : nullptr),
      simulation_(recorder_ ? *recorder_ : *device_, std::move(attached)) {}

void HeadlessRun::run(const std::function<bool()>& after_frame) {
  std::optional<Tracer> tracer;
  if (trace_) tracer.emplace(dynamic_cast<Instance&>(*device_), *trace_, target_.design.clock_hz);
  Progress progress("frames", target_.capture ? 0 : plan_.frames);
  const auto end_trace = [&] {
    progress.clear();
    if (tracer) fmt::print(stderr, "{}\n", tracer->finish());
  };
  const Stopwatch stopwatch;
  try {
    while (simulation_.frames() < plan_.frames) {
      if (tracer) tracer->before_frame(simulation_.frames());
      if (recorder_) recorder_->mark();
      simulation_.run_frame(plan_.stimulus());
      if (simulation_.ended()) break;
      cut_short_ = simulation_.in_frame();
      if (cut_short_ || !after_frame()) break;
      progress.update(simulation_.frames());
    }
  } catch (const DesignFault& fault) {
    end_trace();
    throw DesignFault("{} (in frame {})", fault.what(), simulation_.frames());
  }
  end_trace();
  seconds_ = stopwatch.seconds();
}

void HeadlessRun::require_frame() const {
  if (simulation_.frames() > 0) return;
  if (!simulation_.ended()) throw Interrupted();
  if (simulation_.clocks_since_reset() == 0) {
    throw BadInput("{} ends in reset. If its reset is high, name it with --pins reset_high=NAME",
                   target_.design.name);
  }
  throw BadInput("{} ends after {}, with no whole frame from one vsync pulse to the next",
                 target_.design.name, counted(int64_t(simulation_.clocks()), "clock"));
}

ExitStatus HeadlessRun::exit_status(ExitStatus status) const {
  return status == kAllWell && cut_short_ ? kInterrupted : status;
}

std::string HeadlessRun::summary() const {
  const double clocks_per_second = double(simulation_.clocks()) / seconds_;
  return fmt::format("{}{}, {} clocks in {:.2f} s: {:.1f} MHz, {:.2f}x real time ({})\n",
                     cut_short_ ? "Interrupted after " : "", counted(simulation_.frames(), "frame"),
                     simulation_.clocks(), seconds_, clocks_per_second / 1e6,
                     clocks_per_second / target_.design.clock_hz, describe_chance(target_));
}

Json HeadlessRun::json() const {
  return {{"design", target_.design.name},  {"frames", simulation_.frames()},
          {"clocks", simulation_.clocks()}, {"seconds", seconds_},
          {"seed", target_.power_up.seed},  {"power_up", name_of(target_.power_up.state)},
          {"interrupted", cut_short_}};
}

}  // namespace raycaster
