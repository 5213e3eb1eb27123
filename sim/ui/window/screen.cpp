// The monitor's picture in the window.
#include <algorithm>
#include <cmath>

#include "sim/ui/window/panels.h"

namespace raycaster {
namespace {

// Only what is in view is uploaded, since a renderer may not cope with a picture 64 times its size.
void draw_part_in_view(const Viewport& viewport, Display& display, const Image& picture,
                       ImVec2 space) {
  const ImVec2 first = viewport.to_picture({0, 0});
  const ImVec2 last = viewport.to_picture(space);
  const int left = std::clamp(int(first.x), 0, picture.width - 1);
  const int top = std::clamp(int(first.y), 0, picture.height - 1);
  Image part(std::clamp(int(last.x) + 1, left + 1, picture.width) - left,
             std::clamp(int(last.y) + 1, top + 1, picture.height) - top);
  for (int y = 0; y < part.height; ++y) {
    std::copy_n(&picture.at(left, top + y), part.width, &part.at(0, y));
  }
  ImGui::GetWindowDrawList()->AddImage(
      display.upload(part, viewport.scale() >= 1), viewport.to_space({float(left), float(top)}),
      viewport.to_space({float(left + part.width), float(top + part.height)}));
}

void follow_mouse(Workbench& workbench, const Image& picture, ImVec2 space) {
  Viewport& viewport = workbench.viewport;
  const ImGuiIO& io = ImGui::GetIO();
  ImGui::InvisibleButton("picture", space);
  const bool dragged = io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > points(5) * points(5);
  if (ImGui::IsItemActive() && dragged) viewport.pan(io.MouseDelta);
  workbench.pointed.reset();
  if (!ImGui::IsItemHovered()) return;
  for (int notch = 0; notch < int(std::abs(io.MouseWheel)); ++notch) {
    viewport.zoom(io.MouseWheel > 0, io.MousePos);
  }
  const ImVec2 at = viewport.to_picture({io.MousePos.x + 0.5F, io.MousePos.y + 0.5F});
  if (at.x < 0 || at.y < 0 || at.x >= float(picture.width) || at.y >= float(picture.height)) return;
  workbench.pointed = workbench.upright ? PixelPlace{int(at.y), picture.width - 1 - int(at.x)}
                                        : PixelPlace{int(at.x), int(at.y)};
  if (ImGui::IsItemDeactivated() && !dragged) {
    workbench.engine.pause();
    workbench.inspector.choose(workbench.snapshot, *workbench.pointed);
    workbench.panels = true;
    workbench.tab = kSignalsTab;
  }
}

// A frame round the pixel, edged with black so that it shows on any colour.
void mark_pixel(const Workbench& workbench, PixelPlace pixel, ImU32 colour) {
  const Viewport& viewport = workbench.viewport;
  const ImVec2 shown =
      workbench.upright
          ? ImVec2(float(workbench.snapshot->picture.height - 1 - pixel.y), float(pixel.x))
          : ImVec2(float(pixel.x), float(pixel.y));
  const ImVec2 near = viewport.to_space(shown);
  const ImVec2 far = viewport.to_space({shown.x + 1, shown.y + 1});
  const float margin = std::max(points(6) - std::floor(viewport.scale() / 2), points(2));
  for (const auto& [ink, width] : {std::pair{IM_COL32_BLACK, points(4)}, {colour, points(2)}}) {
    ImGui::GetWindowDrawList()->AddRect({near.x - margin, near.y - margin},
                                        {far.x + margin, far.y + margin}, ink, 0, ImDrawFlags_None,
                                        width);
  }
}

}  // namespace

void draw_screen(Workbench& workbench, Display& display, const Image& picture, ImVec2 space) {
  constexpr float kLeastScaleToPoint = 6;
  workbench.viewport.measure({float(picture.width), float(picture.height)}, space);
  follow_mouse(workbench, picture, space);
  draw_part_in_view(workbench.viewport, display, picture, space);

  if (workbench.pointed && workbench.viewport.scale() >= kLeastScaleToPoint) {
    mark_pixel(workbench, *workbench.pointed, kFaint);
  }
  const Snapshot& now = *workbench.snapshot;
  if (const auto& question = workbench.inspector.question()) {
    mark_pixel(workbench, question->pixel, kText);
    if (const auto& beam = workbench.inspector.beam()) mark_pixel(workbench, *beam, kAccent);
  } else if (now.in_frame && now.beam && now.view == View::kRaster) {
    mark_pixel(workbench, {now.beam->raster_x, now.beam->raster_y}, kAccent);
  } else if (now.in_frame && now.beam && now.beam->visible) {
    mark_pixel(workbench, {now.beam->hpos, now.beam->vpos}, kAccent);
  }
}

}  // namespace raycaster
