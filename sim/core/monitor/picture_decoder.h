// Turns a frame's samples into pixels.
#pragma once

#include <array>
#include <vector>

#include "sim/base/image.h"
#include "sim/core/monitor/frame_samples.h"
#include "sim/core/monitor/layout.h"
#include "sim/core/monitor/pin_map.h"

namespace raycaster {

enum class View {
  kPicture,  // the visible area
  kRaster,   // all of the frame, from the leading edges of the syncs at the top left
};

// How the raster marks blanking. None is a two-bit colour. Colour in blanking is mixed half and
// half with the mark.
constexpr Pixel kPorchMark = rgb(48, 48, 56);
constexpr Pixel kHsyncMark = rgb(150, 90, 30);
constexpr Pixel kVsyncMark = rgb(40, 100, 160);

class PictureDecoder {
 public:
  explicit PictureDecoder(const PinMap& map);

  Sample colour_mask() const { return colour_mask_; }

  static Image blank(const Layout& layout, View view);

  // The clock at the middle of each column of pixels, from the leading edge of hsync.
  static std::vector<int> column_clocks(const Layout& layout, View view);

  // Paints as much of the frame as there is over `image`, which has the size of `blank`.
  void paint(const Lines& lines, const Layout& layout, View view, Image& image) const;

 private:
  // `colour_of` is given a sample where it lies in the frame.
  void paint_raster(const Lines& lines, const Layout& layout, Image& image, auto colour_of) const;

  int hsync_pin_;
  int vsync_pin_;
  Sample colour_mask_ = 0;
  std::vector<Pixel> palette_;                                // by a sample's colour bits
  std::array<std::array<uint8_t, 256>, 3> deep_levels_ = {};  // by colour, and by its byte
};

}  // namespace raycaster
