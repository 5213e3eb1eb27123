// What lies over the picture: the help, errors and notices.
#include <algorithm>
#include <cfloat>

#include "sim/ui/window/actions.h"
#include "sim/ui/window/panels.h"

namespace raycaster {
namespace {

constexpr ImGuiWindowFlags kOverlay = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                      ImGuiWindowFlags_NoNav | ImGuiWindowFlags_AlwaysAutoResize;

// A framed box, `down` of the way down the space. `end_box` ends it.
void begin_box(const char* name, ImU32 frame, ImVec2 space, float down, ImGuiWindowFlags flags) {
  const float margin = points(10);
  ImGui::SetNextWindowPos({space.x / 2, margin + (space.y - 2 * margin) * down}, ImGuiCond_Always,
                          {0.5F, down});
  ImGui::SetNextWindowSizeConstraints({0, 0}, {space.x - 2 * margin, space.y - 2 * margin});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleColor(ImGuiCol_Border, frame);
  ImGui::Begin(name, nullptr, kOverlay | flags);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  ImGui::PushTextWrapPos(space.x - 2 * margin - points(20));
}

void end_box() {
  ImGui::PopTextWrapPos();
  ImGui::End();
}

void draw_notice(const char* name, const std::string& text, ImU32 colour, ImVec2 space,
                 float down) {
  if (text.empty()) return;
  begin_box(name, kControl, space, down, ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoScrollbar);
  show_text(text, colour);
  end_box();
}

// In the middle of the picture. A long one scrolls.
void draw_error(const char* title, const std::string& text, const char* advice, ImVec2 space) {
  begin_box("error", kAlarm, space, 0.5F, 0);
  show_text(title, kAlarm);
  show_text(advice, kFaint);
  ImGui::Separator();
  show_text(text.substr(0, 20'000));
  end_box();
}

using HelpRow = std::pair<std::string, std::string>;

std::vector<HelpRow> help_rows(const Workbench& workbench) {
  const Snapshot& now = *workbench.snapshot;
  const Design& design = now.target->design;
  std::vector<HelpRow> rows;
  if (design.pins.gamepad) {
    rows = {{"Arrows", "The gamepad's cross"},
            {"Z X A S Q W", "Its B, A, Y, X, L and R"},
            {"Enter", "Start"},
            {"Backspace", "Select"}};
  }
  for (int pin = 0; pin < kInputPins; ++pin) {
    const std::string keys = keys_of_pin(*now.keys, pin);
    const std::string label = input_label(design.labels, pin).substr(0, 32);
    if (!keys.empty()) rows.emplace_back(keys, label.empty() ? "Hold " + input_name(pin) : label);
  }
  rows.emplace_back("0 to 7", "Switch ui_in, or with Shift uio_in");
  rows.emplace_back("Wheel, drag", "Zoom and pan");
  rows.emplace_back("Click", "Every signal as that pixel was drawn");
  for (const Action& action : actions(workbench)) {
    if (!now.keys->pins.contains(action.key)) rows.emplace_back(key_name(action.key), action.help);
  }
  rows.emplace_back("Ctrl - =", "Smaller and larger text");
  return rows;
}

}  // namespace

void draw_help(const Workbench& workbench, ImVec2 space) {
  const std::vector<HelpRow> rows = help_rows(workbench);
  const bool wide = space.x >= points(870);
  const size_t in_column = wide ? (rows.size() + 1) / 2 : rows.size();
  begin_box("help", kFaint, space, 0.5F, 0);
  for (size_t first = 0; first < rows.size(); first += in_column) {
    for (const bool keys : {true, false}) {
      if (first > 0 || !keys) ImGui::SameLine(0, points(keys ? 24 : 10));
      ImGui::BeginGroup();
      for (size_t index = first; index < std::min(first + in_column, rows.size()); ++index) {
        show_text(keys ? rows[index].first : rows[index].second, keys ? kAccent : kText);
      }
      ImGui::EndGroup();
    }
  }
  end_box();
}

void draw_build_status(const BuildStatus& status, const char* meanwhile, ImVec2 space) {
  if (status.working) {
    draw_notice("building", fmt::format("Rebuilding... {:.1f} s", status.working->seconds()),
                kAccent, space, 0.5F);
  } else if (!status.error.empty()) {
    draw_error("The design does not build", status.error, meanwhile, space);
  }
}

void draw_messages(const Workbench& workbench, ImVec2 space) {
  const Snapshot& now = *workbench.snapshot;
  const BuildStatus build =
      workbench.reloader != nullptr ? workbench.reloader->status() : BuildStatus();
  if (build.working || !build.error.empty()) {
    draw_build_status(build, "The last good build is on show. Save a file to try again.", space);
  } else if (!now.halt.empty()) {
    draw_error("The design has stopped", now.halt, "Save a file to start it again.", space);
  } else if (now.mode.empty() && !now.faults.empty()) {
    draw_error("No picture", now.faults.front(), "The monitor cannot lock on to the pins.", space);
  }
  if (const auto answer = workbench.inspector.answer(); answer && answer->painting) {
    draw_notice("painted", answer->question.painted, kAccent, space, 0);
  }
  draw_notice("notice", workbench.notices.latest(), kText, space, 1);
}

}  // namespace raycaster
