// Draws the maze from above.
#include <algorithm>
#include <cmath>

#include "golden/classic.h"
#include "golden/exact.h"
#include "golden/ray.h"
#include "sim/chips/panel/panel.h"
#include "sim/ui/window/panels.h"

namespace raycaster {
namespace {

using namespace golden;

constexpr ImU32 kFloorColour = IM_COL32(14, 15, 19, 255);
constexpr ImU32 kWallColour = IM_COL32(96, 104, 124, 255);
constexpr ImU32 kRayColour = IM_COL32(70, 130, 255, 150);
constexpr ImU32 kCrossedColour = IM_COL32(255, 200, 40, 90);
constexpr ImU32 kMarkColour = IM_COL32(255, 85, 0, 255);
constexpr ImU32 kCrossColour = IM_COL32(230, 0, 0, 255);

class MapView {
 public:
  MapView(const MazeSnapshot& now, ImVec2 corner, float cell_size)
      : now_(now), corner_(corner), cell_size_(cell_size), list_(*ImGui::GetWindowDrawList()) {}

  // Each run of wall in a row is one rectangle.
  void draw_cells() const {
    fill({0, 0}, kFloorColour, kMapSize, kMapSize);
    for (int y = 0; y < kMapSize; ++y) {
      for (int x = 0, run = 0; x <= kMapSize; ++x) {
        if (x < kMapSize && now_.map.wall({x, y})) {
          ++run;
        } else if (run > 0) {
          fill({x - run, y}, kWallColour, run);
          run = 0;
        }
      }
    }
  }

  void draw_ray(int vpos, ImU32 colour) const {
    const Slice slice = slice_of_line(now_.map, now_.pose, vpos);
    const double reach = distance_of(slice) / kRayOne;
    list_.AddLine(player(),
                  place(now_.pose.in_cells(kX) + reach * slice.ray[kX],
                        now_.pose.in_cells(kY) + reach * slice.ray[kY]),
                  colour);
  }

  // Lights the cells that the line's DDA crossed, and returns what it found.
  std::string explain_ray(int vpos) const {
    const Slice slice = slice_of_line(now_.map, now_.pose, vpos);
    std::vector<Pair> crossed;
    cast(now_.map, now_.pose.position, slice.ray, &crossed);
    for (const Pair& cell : crossed) fill(cell, cell == slice.hit.cell ? kAccent : kCrossedColour);
    draw_ray(vpos, IM_COL32_WHITE);
    return fmt::format(
        "Line {}: {} face of ({}, {}) after {} steps\ndistance {:.3f}, height {} pixels{}", vpos,
        "XY"[slice.hit.face], slice.hit.cell[kX], slice.hit.cell[kY], slice.hit.steps,
        distance_of(slice), slice.span, slice.span > kWidth ? ", clipped" : "");
  }

  void draw_mark(const MapMark& mark) const {
    const auto at = [&](double ahead, double aside) {
      Point point = {double(mark.position[kX]) / kCell, double(mark.position[kY]) / kCell};
      point[mark.axis] += ahead * mark.sign;
      point[mark.axis == kX ? kY : kX] += aside;
      return place(point[kX], point[kY]);
    };
    const float stroke = cell_size_ / 5;
    if (mark.shape == MapMark::kRedCross) {
      list_.AddCircleFilled(at(0, 0), cell_size_ / 2, IM_COL32_WHITE);
      list_.AddLine(at(-0.35, 0), at(0.35, 0), kCrossColour, stroke);
      list_.AddLine(at(0, -0.35), at(0, 0.35), kCrossColour, stroke);
    } else if (mark.shape == MapMark::kSaltire) {
      list_.AddLine(at(-0.3, -0.3), at(0.3, 0.3), kMarkColour, stroke);
      list_.AddLine(at(-0.3, 0.3), at(0.3, -0.3), kMarkColour, stroke);
    } else {
      list_.AddTriangleFilled(at(0.55, 0), at(-0.45, 0.45), at(-0.45, -0.45), kMarkColour);
    }
  }

  void draw_player() const { list_.AddCircleFilled(player(), cell_size_ / 3, kAccent); }

  // The position under the mouse.
  Pair pointed() const {
    const ImVec2 mouse = ImGui::GetMousePos();
    const auto units = [&](float pixels) {
      return std::clamp(int(pixels / cell_size_ * kCell), 0, kMapSize * kCell - 1);
    };
    return {units(mouse.x - corner_.x), units(place(0, 0).y - mouse.y)};
  }

 private:
  static double distance_of(const Slice& slice) {
    return double(slice.hit.distance) / kCell * kRayOne / std::abs(slice.ray[slice.hit.face]);
  }
  ImVec2 place(double x, double y) const {
    return {corner_.x + float(x) * cell_size_, corner_.y + float(kMapSize - y) * cell_size_};
  }
  ImVec2 player() const { return place(now_.pose.in_cells(kX), now_.pose.in_cells(kY)); }
  void fill(Pair cell, ImU32 colour, int width = 1, int height = 1) const {
    list_.AddRectFilled(place(cell[kX], cell[kY] + height), place(cell[kX] + width, cell[kY]),
                        colour);
  }

  const MazeSnapshot& now_;
  ImVec2 corner_;
  float cell_size_;
  ImDrawList& list_;
};

}  // namespace

std::optional<Pose> draw_map(const Workbench& workbench) {
  constexpr int kLinesPerRay = 12;
  const Snapshot& shown = *workbench.snapshot;
  const auto& now = std::any_cast<const MazeSnapshot&>(shown.panel);
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float side = std::min(room.x, room.y - 3 * ImGui::GetTextLineHeightWithSpacing());
  const float cell_size = std::max(std::floor(side / kMapSize), 2.0F);
  const MapView view(now, ImGui::GetCursorScreenPos(), cell_size);
  ImGui::InvisibleButton("map", {cell_size * kMapSize, cell_size * kMapSize});
  const bool hovered = ImGui::IsItemHovered();

  view.draw_cells();
  for (int vpos = 0; vpos <= kHeight; vpos += kLinesPerRay) {
    view.draw_ray(std::min(vpos, kHeight - 1), kRayColour);
  }
  std::optional<int> line;
  if (workbench.pointed && shown.view == View::kPicture)
    line = std::min(workbench.pointed->y, kHeight - 1);
  if (!line && shown.in_frame && shown.beam && shown.beam->vpos < kHeight) line = shown.beam->vpos;
  const std::string caption = line ? view.explain_ray(*line)
                                   : "Point at the picture to see a line's ray.\n"
                                     "Click here to move; right-click to edit walls.";
  for (const MapMark& mark : now.marks) view.draw_mark(mark);
  view.draw_player();
  show_text(fmt::format("x {:.3f}  y {:.3f}  angle {}", now.pose.in_cells(kX),
                        now.pose.in_cells(kY), now.pose.angle));
  show_text(caption, line ? kAccent : kFaint);
  return hovered ? std::optional(Pose{view.pointed(), now.pose.angle}) : std::nullopt;
}

}  // namespace raycaster
