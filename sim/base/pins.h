// The pins of a Tiny Tapeout design, as every device and every reference sees them.
#pragma once

#include <cstdint>

namespace raycaster {

// What is driven into a design.
struct Inputs {
  uint8_t ui_in = 0;
  uint8_t uio_in = 0;
  bool rst_n = true;

  bool operator==(const Inputs&) const = default;
};

struct HeldInputs {
  Inputs inputs;
  uint64_t clocks = 0;

  bool operator==(const HeldInputs&) const = default;
};

// What a design drives just after one rising clock edge. It is one word, so that runs of clocks are
// stored and compared in bulk.
struct Pins {
  // uo_out in bits 7:0, uio_out in 15:8, uio_oe in 23:16, then zeros. A design with its own ports
  // may have colour above uo_out instead: see sim/core/monitor/pin_map.h.
  uint32_t word = 0;

  static constexpr Pins of(uint8_t uo_out, uint8_t uio_out = 0, uint8_t uio_oe = 0) {
    return {uint32_t{uo_out} | uint32_t{uio_out} << 8 | uint32_t{uio_oe} << 16};
  }
  constexpr uint8_t uo_out() const { return word & 0xff; }
  constexpr uint8_t uio_out() const { return word >> 8 & 0xff; }
  constexpr uint8_t uio_oe() const { return word >> 16 & 0xff; }

  // uo_out and uio_out as a board sees them: a uio pin that is not driven reads low.
  constexpr uint16_t driven() const { return word & (word >> 8 | 0xff); }

  bool operator==(const Pins&) const = default;
};

}  // namespace raycaster
