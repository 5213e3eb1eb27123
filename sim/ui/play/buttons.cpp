#include "sim/ui/play/buttons.h"

#include <algorithm>

namespace raycaster {

void Buttons::hold(uint16_t pins, uint16_t pad) {
  const uint32_t held = uint32_t{pad} << kInputPins | pins;
  pressed_ |= held & ~held_.exchange(held);
}

Buttons::Frame Buttons::take() {
  // The frames of a press, counted from 0, that have a pulse. From the last on, all do.
  constexpr std::array kPulses = {0, 10, 15, 19, 22, 25, 27, 29, 31, 33};
  const uint32_t pressed = pressed_.exchange(0);
  const uint32_t held = held_ | pressed;
  uint16_t waiting = 0;
  for (int pin = 0; pin < kInputPins; ++pin) {
    int& frames = frames_held_[pin];
    const bool goes_on = ((held & ~pressed & pulsed_) >> pin & 1) != 0;
    frames = goes_on ? std::min(frames + 1, kPulses.back()) : 0;
    if (!std::ranges::binary_search(kPulses, frames)) waiting |= 1 << pin;
  }
  return {uint16_t(held & ~waiting), uint16_t(held >> kInputPins), waiting};
}

}  // namespace raycaster
