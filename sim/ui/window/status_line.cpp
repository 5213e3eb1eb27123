// The line below the picture: the speed, the frames, and the pixel under the mouse.
#include <cmath>

#include "sim/base/text.h"
#include "sim/ui/window/actions.h"
#include "sim/ui/window/panels.h"

namespace raycaster {

std::string status_text(const Workbench& workbench) {
  const Snapshot& now = *workbench.snapshot;
  const std::string speed =
      is_paused(workbench)     ? "Paused"
      : workbench.slowdown > 0 ? fmt::format("1/{:.0f} speed", std::pow(4, workbench.slowdown))
      : now.mhz == 0           ? "Running"
                               : fmt::format("{:.1f} MHz ({:.0f} flat out), {:.1f} fps", now.mhz,
                                             now.flat_out_mhz, now.frames_per_second);
  if (!now.checked) return fmt::format("{} | frame {}", speed, now.frames);
  return fmt::format("{} | {} frames checked{}", speed, now.frames,
                     now.bad_frames > 0 ? fmt::format(", {} WRONG", now.bad_frames) : "");
}

void draw_status(const Workbench& workbench) {
  const Snapshot& now = *workbench.snapshot;
  show_text(status_text(workbench), now.bad_frames > 0 ? kAlarm : kText);
  const auto add = [](const std::string& text, ImU32 colour) {
    ImGui::SameLine(0, points(16));
    show_text(text, colour);
  };
  if (!now.faults.empty()) add(counted(std::ssize(now.faults), "fault"), kAlarm);
  if (!now.warnings.empty()) add(counted(std::ssize(now.warnings), "warning"), kAccent);
  if (workbench.viewport.zoomed()) add(fmt::format("zoom {}x", workbench.viewport.scale()), kFaint);
  if (!workbench.pointed) {
    show_at_right("Click a pixel to see why. H: help", kFaint);
    return;
  }
  const auto [x, y] = *workbench.pointed;
  const Pixel colour = now.picture.at(x, y);
  const float side = ImGui::GetTextLineHeight();
  show_at_right(fmt::format("pixel {},{}  #{:06x}", x, y, colour & 0xffffff), kText,
                side + points(6));
  const ImVec2 near = {ImGui::GetItemRectMax().x + points(6), ImGui::GetItemRectMin().y};
  const ImVec2 far = {near.x + side, near.y + side};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(near, far, IM_COL32(colour >> 16 & 255, colour >> 8 & 255, colour & 255, 255));
  list.AddRect(near, far, kFaint);
}

}  // namespace raycaster
