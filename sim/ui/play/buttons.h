// The player's hands: set by the window's thread, and read by the simulation's once a frame.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "sim/ui/play/key_map.h"

namespace raycaster {

// Masks of pins have ui_in in their low byte, and uio_in in their high one.
class Buttons {
 public:
  struct Frame {
    uint16_t pins;
    uint16_t pad;
    uint16_t between_pulses;  // held, but left out of `pins` for this frame
  };

  // A held key presses one of the `pulsed` pins for a frame, waits for longer than a tap lasts, and
  // then presses it more and more often until it is steady.
  explicit Buttons(uint16_t pulsed = 0) : pulsed_(pulsed) {}

  // A press counts for at least one frame, however soon it is released.
  void hold(uint16_t pins, uint16_t pad);
  Frame take();

  std::atomic<uint16_t> switches = 0;  // pins that stay high
  std::atomic<bool> autopilot = false;

 private:
  uint16_t pulsed_;
  std::atomic<uint32_t> held_ = 0;
  std::atomic<uint32_t> pressed_ = 0;
  std::array<int, kInputPins> frames_held_ = {};
};

}  // namespace raycaster
