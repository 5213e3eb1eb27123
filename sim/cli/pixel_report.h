// `inspect --pixel`: every signal's value on the clock that drew one pixel of the last frame.
#pragma once

#include "sim/cli/headless.h"

namespace raycaster {

struct PixelRequest {
  // From "X,Y". Throws BadInput.
  explicit PixelRequest(const std::string& text);

  int x = 0;
  int y = 0;
};

// Adds `pixel` to `json`, and returns the same as text. The design must keep its registers.
std::string report_pixel(PixelRequest request, const Target& target, HeadlessRun& run,
                         const Monitor& monitor, Json& json);

}  // namespace raycaster
