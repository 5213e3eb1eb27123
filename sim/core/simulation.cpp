#include "sim/core/simulation.h"

#include <algorithm>

#include "sim/base/interrupt.h"

namespace raycaster {
namespace {

// Few enough for the pins to be still in the cache when they are read, and enough that a device's
// cost of starting and stopping is small.
constexpr size_t kBufferClocks = 32000;

}  // namespace

Simulation::Simulation(Device& device, Attachments attachments)
    : attached(std::move(attachments)), device_(device), buffer_(kBufferClocks) {}

void Simulation::begin_frame(const FrameInput& input) {
  input_ = input;
  if (script_.frames() == 0) input_.open_with_reset();
  script_.append(input);
  opened_ = 0;
  in_frame_ = true;
}

void Simulation::run_frame(const FrameInput& input) {
  begin_frame(input);
  while (in_frame_ && !ended_ && !interrupted()) advance(kBufferClocks);
}

void Simulation::advance(uint64_t clocks) {
  const auto frames_seen = [&]() -> uint64_t {
    return attached.checker ? attached.checker->frames() : attached.monitor->frames();
  };
  while (in_frame_ && clocks > 0) {
    const uint64_t frames_before = frames_seen();
    HeldInputs held = upcoming();
    held.clocks = std::min({held.clocks, clocks, uint64_t{buffer_.size()}});
    ended_ = held.clocks == 0;
    if (ended_) return;
    run(held);
    clocks -= held.clocks;
    if (opened_ < input_.opening.size() && (input_.opening[opened_].clocks -= held.clocks) == 0) {
      ++opened_;
    }
    in_frame_ = frames_seen() <= frames_before;
  }
}

HeldInputs Simulation::upcoming() {
  HeldInputs held = opened_ < input_.opening.size()
                        ? input_.opening[opened_]
                        : HeldInputs{{input_.ui_in, input_.uio_in}, UINT64_MAX};
  if (const std::optional<HeldInputs> recorded = device_.recorded_inputs()) {
    held = *recorded;
  } else if (attached.gamepad) {
    const Gamepad::Drive drive = attached.gamepad->drive(input_.pad, clocks_since_reset_);
    held.inputs.ui_in = (held.inputs.ui_in & ~Gamepad::kPins) | drive.ui_in;
    held.clocks = std::min(held.clocks, drive.clocks);
  }
  const uint64_t to_frame_end = attached.checker
                                    ? attached.checker->reference().clocks_to_frame_end()
                                    : attached.monitor->clocks_to_frame_end();
  return {held.inputs, std::min(held.clocks, to_frame_end)};
}

TimingReport Simulation::report() const {
  TimingReport report = attached.monitor ? attached.monitor->report() : TimingReport();
  std::ranges::copy(device_.faults(), std::back_inserter(report.faults));
  if (attached.memory_detector && !attached.memory_detector->warning().empty()) {
    report.warnings.push_back(attached.memory_detector->warning());
  }
  return report;
}

void Simulation::run(const HeldInputs& held) {
  const std::span<Pins> pins = std::span(buffer_).first(held.clocks);
  device_.run(held.inputs, pins);
  if (attached.checker) attached.checker->check(held.inputs, pins);
  if (attached.monitor && held.inputs.rst_n) attached.monitor->feed(pins);
  if (attached.monitor && !held.inputs.rst_n) attached.monitor->restart();
  if (attached.memory_detector) attached.memory_detector->feed(pins);
  if (attached.listener) attached.listener(pins);
  clocks_ += held.clocks;
  clocks_since_reset_ = held.inputs.rst_n ? clocks_since_reset_ + held.clocks : 0;
  inputs_ = held.inputs;
  pins_ = pins.back();
}

}  // namespace raycaster
