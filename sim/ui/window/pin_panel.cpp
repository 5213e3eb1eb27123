// The live pins with their labels and keys.
#include <algorithm>
#include <array>

#include "sim/ui/window/actions.h"
#include "sim/ui/window/panels.h"

namespace raycaster {
namespace {

bool bit_of(unsigned bits, int bit) { return (bits >> bit & 1) != 0; }

// A pin's number, lit if it is high, and ringed if it is switched on. Returns whether it is
// clicked.
bool draw_lamp(int pin, bool high, bool switched = false) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  ImGui::PushStyleColor(ImGuiCol_Button, high ? kHighPin : kControl);
  const bool clicked =
      ImGui::Button(fmt::format("{}##{}", pin % kUioPin0, pin).c_str(), {points(18), 0});
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  if (switched) {
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), kAccent);
  }
  return clicked;
}

// `use` stands in for a missing label.
void draw_label(const std::string& label, const std::string& use, const std::string& keys) {
  ImGui::SameLine(0, points(6));
  const float room = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(keys.c_str()).x;
  show_fitted(label.empty() ? use : label, room - (keys.empty() ? 0 : points(6)),
              label.empty() ? kFaint : kText);
  if (!keys.empty()) show_at_right(keys, kAccent);
}

// Deep colour is where uio_out and uio_oe would be.
Pins uio_of(const Snapshot& now) { return now.target->design.pins.deep_colour ? Pins() : now.pins; }

std::string use_of_output(const PinMap& map, int pin) {
  const std::string video = video_signal_on(map, pin);
  return !video.empty() ? video : map.audio == pin ? "audio" : "-";
}

void draw_input(Workbench& workbench, int pin) {
  constexpr std::array<const char*, kUioPin0> kGamepadUses = {
      "-", "-", "-", "-", "gamepad latch", "gamepad clock", "gamepad data", "-"};
  const Snapshot& now = *workbench.snapshot;
  const Design& design = now.target->design;
  const int bit = pin % kUioPin0;
  const bool is_uio = pin >= kUioPin0;
  const bool driven = is_uio && bit_of(uio_of(now).uio_oe(), bit);
  const uint8_t levels = driven   ? uio_of(now).uio_out()
                         : is_uio ? now.inputs.uio_in
                                  : now.inputs.ui_in;
  if (draw_lamp(pin, bit_of(levels, bit), bit_of(workbench.buttons.switches, pin))) {
    workbench.buttons.switches ^= 1 << pin;
  }
  add_tooltip(driven
                  ? "The design drives this pin"
                  : fmt::format("Click to switch it, or press {}{}", is_uio ? "Shift+" : "", bit));
  const std::string use = driven                           ? use_of_output(design.pins, pin)
                          : !is_uio && design.pins.gamepad ? kGamepadUses[bit]
                                                           : "-";
  draw_label(input_label(design.labels, pin), use, driven ? "" : keys_of_pin(*now.keys, pin));
  if (driven && ImGui::GetItemRectSize().x < ImGui::GetContentRegionAvail().x - points(54)) {
    show_at_right("out", kFaint);
  }
}

void draw_port_title(const char* name, uint8_t value) {
  show_text(name, kFaint);
  ImGui::SameLine(0, points(8));
  show_text(fmt::format("{:#04x}", value));
}

// `cell` is given a row and a column.
void draw_two_columns(const char* name, float left_share, int rows,
                      const std::function<void(int, int)>& cell) {
  if (!ImGui::BeginTable(name, 2, ImGuiTableFlags_BordersInnerV)) return;
  ImGui::TableSetupColumn("left", ImGuiTableColumnFlags_WidthStretch, left_share);
  ImGui::TableSetupColumn("right", ImGuiTableColumnFlags_WidthStretch, 1 - left_share);
  for (int index = 0; index < 2 * rows; ++index) {
    ImGui::TableNextColumn();
    ImGui::PushID(index);
    cell(index / 2, index % 2);
    ImGui::PopID();
  }
  ImGui::EndTable();
}

}  // namespace

void draw_pins(Workbench& workbench) {
  const Snapshot& now = *workbench.snapshot;
  const Design& design = now.target->design;
  // The rows spread out to fill the panel.
  constexpr float kRows = 2 + kUioPin0 * 1.5F;
  const float line = ImGui::GetTextLineHeight();
  const float spare = (ImGui::GetContentRegionAvail().y - points(24)) / kRows - line;
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding,
                      {points(6), std::clamp(std::floor(spare / 2), points(1), points(10))});
  draw_two_columns("dedicated", 0.64F, 1 + kUioPin0, [&](int row, int column) {
    const int bit = row - 1;
    if (row == 0) {
      draw_port_title(column == 0 ? "ui_in" : "uo_out",
                      column == 0 ? now.inputs.ui_in : now.pins.uo_out());
    } else if (column == 0) {
      draw_input(workbench, bit);
    } else {
      draw_lamp(bit, bit_of(now.pins.uo_out(), bit));
      draw_label(design.labels.uo[bit], use_of_output(design.pins, bit), "");
    }
  });
  ImGui::Separator();
  draw_port_title("uio_in", now.inputs.uio_in);
  ImGui::SameLine(0, points(24));
  draw_port_title("uio_out", uio_of(now).uio_out());
  ImGui::SameLine(0, points(24));
  draw_port_title("uio_oe", uio_of(now).uio_oe());
  draw_two_columns("bidirectional", 0.5F, kUioPin0 / 2, [&](int row, int column) {
    draw_input(workbench, kUioPin0 + row + column * kUioPin0 / 2);
  });
  ImGui::PopStyleVar();
}

}  // namespace raycaster
