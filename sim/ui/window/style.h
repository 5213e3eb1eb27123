// The window's font, colours and spacing.
#pragma once

#include <imgui.h>

#include <cmath>
#include <string>

namespace raycaster {

constexpr float kFontPoints = 15;

constexpr ImU32 kBackdrop = IM_COL32(12, 12, 14, 255);  // round the picture
constexpr ImU32 kPanel = IM_COL32(27, 29, 35, 255);
constexpr ImU32 kControl = IM_COL32(48, 53, 65, 255);
constexpr ImU32 kText = IM_COL32(226, 229, 235, 255);
constexpr ImU32 kFaint = IM_COL32(142, 149, 164, 255);
constexpr ImU32 kAccent = IM_COL32(255, 200, 40, 255);
constexpr ImU32 kAlarm = IM_COL32(255, 110, 100, 255);
constexpr ImU32 kHighPin = IM_COL32(36, 140, 70, 255);

// Gives a new ImGui context the system's monospace font and our style, with `scale` pixels to a
// point.
void apply_style(float scale);

// So many points, in whole pixels. It is for use while drawing.
inline float points(float count) { return std::round(count * ImGui::GetFontSize() / kFontPoints); }

// Text that is never taken for a format.
void show_text(const std::string& text, ImU32 colour = kText);
void show_wrapped(const std::string& text, ImU32 colour = kText);

// In that width, ending in "..." if it is cut. All of it is then the tooltip.
void show_fitted(const std::string& text, float width, ImU32 colour = kText);

// On the same line as the last item, ending `margin` short of the right edge.
void show_at_right(const std::string& text, ImU32 colour, float margin = 0);

// For the last item.
void add_tooltip(const std::string& text);

}  // namespace raycaster
