#include "sim/core/script/script.h"

#include <algorithm>
#include <utility>

#include "sim/base/error.h"
#include "sim/base/random.h"
#include "sim/core/script/words.h"

namespace raycaster {

void Script::append(const FrameInput& input, int64_t frames) {
  if (frames == 0) return;
  if (!steps_.empty() && input.opening.empty() && input.ui_in == steps_.back().input.ui_in &&
      input.pad == steps_.back().input.pad) {
    steps_.back().end += frames;
  } else {
    steps_.push_back({input, this->frames(), this->frames() + frames});
  }
}

uint64_t Script::clocks() const {
  uint64_t clocks = frames() * kVgaFrameClocks;
  for (const Step& step : steps_) {
    uint64_t since_reset = 0;
    for (const HeldInputs& held : step.input.opening) {
      since_reset += held.clocks;
      if (!held.inputs.rst_n) clocks += std::exchange(since_reset, 0);
    }
  }
  return clocks;
}

uint8_t Script::ui_in_used() const {
  uint8_t bits = 0;
  for (const Step& step : steps_) {
    bits |= step.input.ui_in;
    for (const HeldInputs& held : step.input.opening) bits |= held.inputs.ui_in;
  }
  return bits;
}

FrameInput Script::at(int64_t frame) const {
  const auto step = std::ranges::upper_bound(steps_, frame, {}, &Step::end);
  if (step == steps_.end()) return {};
  return frame == step->start ? step->input : FrameInput{step->input.ui_in, step->input.pad};
}

Script Script::first(int64_t frames) const {
  Script head;
  for (const Step& step : steps_) {
    if (step.start >= frames) break;
    head.append(step.input, std::min(step.end, frames) - step.start);
  }
  return head;
}

std::string Script::text() const {
  std::string text;
  for (const auto& [input, start, end] : steps_) {
    for (const auto& [inputs, clocks] : input.opening) {
      text += fmt::format("{} clocks {}{}\n", clocks, inputs.rst_n ? "" : "reset ",
                          words_for(inputs.ui_in, 0));
    }
    text += fmt::format("{} {}\n", end - start, words_for(input.ui_in, input.pad));
  }
  return text;
}

Stimulus follow_script(Script script) {
  return [script = std::move(script), frame = int64_t{0}]() mutable { return script.at(frame++); };
}

Stimulus press_at_random(uint64_t seed, bool gamepad) {
  return [random = Random(seed), seed, gamepad, input = FrameInput(), frame = 0]() mutable {
    constexpr int kPadButtons = 12;
    const int burst = frame / 2;
    const auto pressed = [&](int buttons) {
      if (burst % 2 == 1) return 1 << (seed + burst / 2) % buttons;
      return burst % 4 == 0 ? 0 : random.below(1 << buttons);
    };
    if (frame++ % 2 == 0)
      input = {uint8_t(pressed(8)), uint16_t(gamepad ? pressed(kPadButtons) : 0)};
    return input;
  };
}

}  // namespace raycaster
