#include "sim/ui/window/viewport.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace raycaster {

void Viewport::measure(ImVec2 picture, ImVec2 space) {
  picture_ = picture;
  space_ = space;
}

// A whole number of screen pixels to each of the picture's, unless that would waste much room.
float Viewport::fitting_scale() const {
  const float most = std::min(space_.x / picture_.x, space_.y / picture_.y);
  return std::floor(most) >= most * 0.8F ? std::floor(most) : most;
}

// A side that fits is centred, and one that does not leaves no gap.
ImVec2 Viewport::corner() const {
  const auto along = [&](float wanted, float picture, float space) {
    const float spare = space - picture * scale();
    return std::floor(spare >= 0 || !zoomed() ? std::max(spare, 0.0F) / 2
                                              : std::clamp(wanted, spare, 0.0F));
  };
  return {along(wanted_corner_.x, picture_.x, space_.x),
          along(wanted_corner_.y, picture_.y, space_.y)};
}

void Viewport::zoom(bool in, ImVec2 about) {
  constexpr auto kZooms = std::to_array<float>({0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64});
  const ImVec2 held = to_picture(about);
  const auto next = in ? std::ranges::upper_bound(kZooms, scale())
                       : std::ranges::lower_bound(kZooms, scale()) - 1;
  if (next != kZooms.end()) zoom_ = *next;
  wanted_corner_ = {about.x - held.x * scale(), about.y - held.y * scale()};
}

void Viewport::pan(ImVec2 by) { wanted_corner_ = {corner().x + by.x, corner().y + by.y}; }

ImVec2 Viewport::to_space(ImVec2 in_picture) const {
  return {corner().x + in_picture.x * scale(), corner().y + in_picture.y * scale()};
}

ImVec2 Viewport::to_picture(ImVec2 in_space) const {
  return {(in_space.x - corner().x) / scale(), (in_space.y - corner().y) / scale()};
}

}  // namespace raycaster
