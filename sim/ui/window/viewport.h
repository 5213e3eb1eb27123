// Where a picture lies in the space that it has, as the user zooms and pans.
#pragma once

#include <imgui.h>

namespace raycaster {

class Viewport {
 public:
  // Call it before the others, and whenever either size may have changed.
  void measure(ImVec2 picture, ImVec2 space);

  // In or out by one step, keeping what is at the point `about` there.
  void zoom(bool in, ImVec2 about);
  void pan(ImVec2 by);
  void fit() { zoom_ = 0; }

  bool zoomed() const { return zoom_ > fitting_scale(); }
  float scale() const { return zoomed() ? zoom_ : fitting_scale(); }  // to a pixel of the picture

  ImVec2 to_space(ImVec2 in_picture) const;
  ImVec2 to_picture(ImVec2 in_space) const;

 private:
  float fitting_scale() const;
  ImVec2 corner() const;

  ImVec2 picture_ = {1, 1};
  ImVec2 space_ = {1, 1};
  float zoom_ = 0;
  ImVec2 wanted_corner_;  // of the picture, in the space
};

}  // namespace raycaster
