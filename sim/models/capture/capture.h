// A capture: a design that has already run, in another simulator or on a logic analyser.
//
// Each rising edge of its clock is one clock. The inputs are those just before the edge, and the
// outputs those just before the next, by when any delay has passed. If the file has a reset, the
// run starts with it.
#pragma once

#include "sim/core/device.h"
#include "sim/models/capture/wiring.h"

namespace raycaster {

// By its extension.
bool is_capture(const fs::path& file);

struct Capture {
  // Reads the header and the first clocks. `pins` is as `find_wiring` takes it.
  Capture(fs::path its_file, std::string_view pins);

  // Its `run` throws DesignFault at an X or a Z on a pin.
  std::unique_ptr<Device> start() const;

  // The bits of `Pins::word` that the file has.
  uint32_t outputs() const { return uint32_t(wiring.found); }

  fs::path file;
  CaptureWiring wiring;
  bool starts_with_reset = false;
  uint8_t ui_in = 0;  // for the bits that the file lacks
};

}  // namespace raycaster
