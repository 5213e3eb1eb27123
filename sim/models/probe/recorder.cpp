#include "sim/models/probe/recorder.h"

#include <utility>

#include "sim/models/harness/abi.h"

namespace raycaster {

void RecordedFrame::add(Inputs held, std::span<const Pins> pins) {
  constexpr uint64_t kSampleClocks = 31;  // a prime, so that the samples visit every column
  if (inputs.empty() || inputs.back().inputs != held) inputs.push_back({held});
  inputs.back().clocks += pins.size();
  for (size_t at = kSampleClocks - 1 - clocks % kSampleClocks; at < pins.size();
       at += kSampleClocks) {
    checksum = raycaster_checksum(checksum, pins[at].word);
  }
  clocks += pins.size();
}

void Recorder::run(Inputs inputs, std::span<Pins> pins) {
  instance_.run(inputs, pins);
  now_.add(inputs, pins);
}

// A picture may have rows of the frame before, and a frame of a reference need not be the
// monitor's.
void Recorder::mark() {
  constexpr size_t kEarlierFrames = 2;
  if (now_.clocks == 0) return;
  auto& frames = earlier_.frames;
  if (frames.size() == kEarlierFrames) frames.erase(frames.begin());
  frames.push_back(std::make_shared<RecordedFrame>(std::exchange(now_, {instance_.save()})));
}

Recording Recorder::recording() const {
  Recording all = earlier_;
  all.frames.push_back(std::make_shared<RecordedFrame>(now_));
  return all;
}

}  // namespace raycaster
