// Which signals of a capture are a design's pins.
#pragma once

#include "sim/core/monitor/pin_map.h"
#include "sim/models/capture/vcd_reader.h"

namespace raycaster {

// Each pin is a bit of one word, which starts as `Pins::word` does.
enum CapturedBit {
  kUoOut = 0,
  kUioOut = 8,
  kUioOe = 16,
  kUiIn = 32,
  kUioIn = 40,
  kResetBit = 48,
  kEnableBit,
  kClockBit
};

struct CaptureWiring {
  struct Wire {
    std::string code;  // of a signal
    int signal_bit;    // from its right
    int pin;           // a bit of the word
  };

  std::vector<Wire> wires;
  uint64_t found = 0;  // the bits of the word that have a wire
  bool reset_is_high = false;
  PinMap pins;
};

// Finds Tiny Tapeout's ports by name, or else signals named like hsync, vsync and the colours.
// `pins` is the text of --pins, in which a value may be a signal's name, with as much of its scope
// as is needed. Throws BadInput unless it finds a clock and both syncs.
CaptureWiring find_wiring(const std::vector<VcdSignal>& signals, std::string_view pins,
                          const fs::path& file);

}  // namespace raycaster
