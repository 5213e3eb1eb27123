// A clock on which a device and its reference disagree, in words and as a picture.
#pragma once

#include <string_view>

#include "sim/base/image.h"
#include "sim/core/reference.h"

namespace raycaster {

struct PortValues {
  std::string_view name;
  uint8_t expected;
  uint8_t actual;
  int first_pin;  // its lowest bit's place in `Pins::word`
};

struct Mismatch {
  int64_t frame;
  uint64_t clock;  // from the start of the run
  Place place;
  Pins expected;
  Pins actual;
  uint32_t defined;  // the bits that were compared
  std::vector<StateField> state;
  SignalFormat format;
  Raster expected_raster;
  Raster actual_raster;

  // The ports that differ, of uo_out, uio_out and uio_oe, or of uo_out, red, green and blue.
  std::vector<PortValues> ports() const;
};

// The place, each wrong pin by name with its expected and actual level, and the reference's state.
std::string describe(const Mismatch& mismatch);

// Expected, actual and difference side by side, each with its blanking and sync pulses.
Image difference_picture(const Mismatch& mismatch, bool upright);

// Such as "R1" and "hsync", by pin.
std::array<std::string, 16> video_pin_names(const PinMap& pins);

Pixel colour_of(const PinMap& map, Pins pins);

inline bool in_pulse(const SignalFormat& format, Pins pins, int sync_pin) {
  return ((pins.word ^ format.sync_at_rest) >> sync_pin & 1) != 0;
}

}  // namespace raycaster
