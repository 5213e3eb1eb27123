// The panel beside the picture: its tabs, and the buttons that run the simulation.
#include <algorithm>
#include <array>

#include "sim/ui/window/actions.h"
#include "sim/ui/window/panels.h"

namespace raycaster {
namespace {

struct Tab {
  std::string title;
  std::function<void(Workbench&)> draw;
  ImU32 colour = kText;
};

void draw_problems(const Workbench& workbench) {
  const auto list = [](const std::vector<std::string>& texts, const char* kind, ImU32 colour) {
    for (const std::string& text : texts) {
      show_text(kind, colour);
      show_wrapped(text);
      ImGui::Spacing();
    }
  };
  list(workbench.snapshot->faults, "Fault", kAlarm);
  list(workbench.snapshot->warnings, "Warning", kAccent);
}

// Two lines: what the monitor makes of the signal, and where its beam is.
void draw_monitor(const Snapshot& now) {
  show_text(now.mode.empty() ? "No sync" : now.mode, now.mode.empty() ? kAlarm : kText);
  show_at_right(now.bad_frames > 0    ? "differs from the golden model"
                : now.checked         ? "matches the golden model"
                : !now.faults.empty() ? "faulty signal"
                : !now.mode.empty()   ? "no faults in the signal"
                                      : "",
                now.bad_frames > 0 || !now.faults.empty() ? kAlarm : kFaint);
  show_text(fmt::format("clock {}", now.clocks), kFaint);
  if (now.beam) {
    show_at_right(fmt::format("vpos {} hpos {}", now.beam->vpos, now.beam->hpos), kFaint);
  }
}

std::vector<Tab> tabs_of(const Workbench& workbench) {
  const Snapshot& now = *workbench.snapshot;
  std::vector<Tab> tabs;
  if (workbench.panel.draw) tabs.push_back({workbench.panel.title, std::ref(workbench.panel.draw)});
  tabs.push_back({"Pins", draw_pins});
  if (workbench.inspector.question()) tabs.push_back({kSignalsTab, draw_signals});
  if (const size_t count = now.faults.size() + now.warnings.size(); count > 0) {
    tabs.push_back({fmt::format("Problems ({})", count), draw_problems,
                    now.faults.empty() ? kAccent : kAlarm});
  }
  return tabs;
}

// Returns the one that is in front.
const Tab& draw_tab_bar(Workbench& workbench, const std::vector<Tab>& tabs) {
  const auto kind = [](const Tab& tab) { return tab.title.substr(0, tab.title.find(' ')); };
  const auto chosen = std::ranges::find(tabs, workbench.tab, kind);
  const Tab& front = chosen != tabs.end() ? *chosen : tabs.front();
  for (const Tab& tab : tabs) {
    const bool in_front = &tab == &front;
    ImGui::PushStyleColor(ImGuiCol_Button, kPanel);
    ImGui::PushStyleColor(ImGuiCol_Text, in_front || tab.colour != kText ? tab.colour : kFaint);
    if (ImGui::Button(fmt::format(" {} ###{}", tab.title, kind(tab)).c_str())) {
      workbench.tab = kind(tab);
    }
    ImGui::PopStyleColor(2);
    if (const ImVec2 end = ImGui::GetItemRectMax(); in_front) {
      ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x, end.y - points(2)}, end,
                                                kAccent);
    }
    ImGui::SameLine();
  }
  ImGui::NewLine();
  return front;
}

}  // namespace

// The buttons share the width that their labels leave.
void draw_buttons(Workbench& workbench, Action::Row row) {
  std::vector<Action> in_row = actions(workbench);
  std::erase_if(in_row, [&](const Action& action) { return action.row != row; });
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  float spare = ImGui::GetContentRegionAvail().x + gap;
  for (const Action& action : in_row) spare -= ImGui::CalcTextSize(action.label).x + gap;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  for (size_t index = 0; index < in_row.size(); ++index) {
    const Action& action = in_row[index];
    const bool resumes = action.key == SDL_SCANCODE_P && is_paused(workbench);
    const float share = std::floor(spare / float(in_row.size() - index));
    spare -= share;
    if (index > 0) ImGui::SameLine();
    if (ImGui::Button(resumes ? "Run" : action.label,
                      {ImGui::CalcTextSize(action.label).x + share, 0})) {
      action.run(workbench);
    }
    add_tooltip(fmt::format("{} ({})", action.help, key_name(action.key)));
  }
  ImGui::PopStyleVar();
}

void draw_side_panel(Workbench& workbench) {
  constexpr std::array kRows = {Action::kRunning, Action::kViewing, Action::kSaving};
  const std::vector<Tab> tabs = tabs_of(workbench);
  const Tab& front = draw_tab_bar(workbench, tabs);
  const bool with_monitor = front.title != kSignalsTab;  // which is about another clock
  const float below = float(kRows.size()) * ImGui::GetFrameHeightWithSpacing() +
                      (with_monitor ? 2 * ImGui::GetTextLineHeightWithSpacing() + points(6) : 0);
  ImGui::BeginChild(front.title.substr(0, front.title.find(' ')).c_str(), {0, -below});
  front.draw(workbench);
  ImGui::EndChild();
  if (with_monitor) {
    ImGui::Separator();
    draw_monitor(*workbench.snapshot);
  }
  for (const Action::Row row : kRows) draw_buttons(workbench, row);
}

}  // namespace raycaster
