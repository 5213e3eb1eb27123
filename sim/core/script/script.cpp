#include "sim/core/script/script.h"

#include <algorithm>
#include <utility>

#include "sim/base/error.h"
#include "sim/base/random.h"
#include "sim/core/script/words.h"

namespace raycaster {
namespace {

std::string words_for_step(const Inputs& inputs, uint16_t pad) {
  if (inputs.uio_in == 0) return words_for(inputs.ui_in, pad);
  const std::string uio = fmt::format("uio={:#04x}", inputs.uio_in);
  return inputs.ui_in == 0 && pad == 0 ? uio : words_for(inputs.ui_in, pad) + " " + uio;
}

}  // namespace

void Script::append(const FrameInput& input, int64_t frames) {
  if (frames == 0) return;
  if (!steps_.empty() && input == steps_.back().input.without_opening()) {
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

Inputs Script::bits_used() const {
  Inputs bits;
  const auto add = [&](const auto& held) {
    bits.ui_in |= held.ui_in;
    bits.uio_in |= held.uio_in;
  };
  for (const Step& step : steps_) {
    add(step.input);
    for (const HeldInputs& held : step.input.opening) add(held.inputs);
  }
  return bits;
}

FrameInput Script::at(int64_t frame) const {
  const auto step = std::ranges::upper_bound(steps_, frame, {}, &Step::end);
  if (step == steps_.end()) return {};
  return frame == step->start ? step->input : step->input.without_opening();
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
                          words_for_step(inputs, 0));
    }
    text +=
        fmt::format("{} {}\n", end - start, words_for_step({input.ui_in, input.uio_in}, input.pad));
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
