// Every signal's value on the clock that drew the chosen pixel.
#include <algorithm>

#include "sim/base/text.h"
#include "sim/ui/window/panels.h"

namespace raycaster {
namespace {

void toggle_member(std::set<std::string>& set, const std::string& member) {
  if (set.erase(member) == 0) set.insert(member);
}

// Controls gives it the keys, since ImGui's way of taking them differs from version to version.
void draw_search(SignalBrowser& browser) {
  const bool prompt = browser.search.empty() && !browser.typing;
  const std::string text = prompt ? "Search (/)" : browser.search + (browser.typing ? "_" : "");
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
  ImGui::PushStyleColor(ImGuiCol_Button, kBackdrop);
  ImGui::PushStyleColor(ImGuiCol_Text, prompt ? kFaint : browser.typing ? kAccent : kText);
  const bool clicked =
      ImGui::Button((text + "###search").c_str(), {ImGui::GetContentRegionAvail().x, 0});
  ImGui::PopStyleColor(2);
  ImGui::PopStyleVar();
  if (clicked) browser.typing = true;
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsItemHovered())
    browser.typing = false;
}

std::string value_text(const DesignSignal& signal, const SignalValue& value) {
  constexpr int kWidestInDecimal = 32;
  if (signal.width <= 3) return std::to_string(value.low_bits);
  return signal.width > kWidestInDecimal ? value.hex
                                         : fmt::format("{} = {}", value.low_bits, value.hex);
}

void draw_signal(Inspector& inspector, const Inspector::Answer& answer, const SignalRow& row) {
  const DesignSignal& signal = (*answer.signals)[row.signal];
  const bool painted = inspector.question()->painted == signal.path;
  const float start = ImGui::GetCursorPosX();
  const float width = ImGui::GetContentRegionAvail().x - points(54);
  if (ImGui::Selectable("##pin", false, 0, {width, 0}))
    toggle_member(inspector.pinned, signal.path);
  const std::string value = value_text(signal, answer.values[row.signal]);
  add_tooltip(
      fmt::format("{}, {}\n{}\nClick to {}", signal.path, counted(signal.width, "bit"), value,
                  inspector.pinned.contains(signal.path) ? "unpin it" : "pin it to the top"));
  const float value_width = std::min(ImGui::CalcTextSize(value.c_str()).x, width / 2);
  // A pinned signal stands apart from its module, so it has its path from the top module.
  const std::string name =
      row.pinned ? signal.path.substr(signal.path.find('.') + 1) : std::string(signal.name());
  ImGui::SameLine(start + points(16));
  show_fitted(name, width - value_width - points(24));
  ImGui::SameLine(start + width - value_width);
  show_fitted(value, value_width + 1, answer.changed[row.signal] ? kAccent : kText);
  ImGui::SameLine(start + width + points(10));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  ImGui::PushStyleColor(ImGuiCol_Button, painted ? kHighPin : kPanel);
  ImGui::PushStyleColor(ImGuiCol_Text, painted ? kText : kFaint);
  if (ImGui::Button("paint", {points(44), 0})) inspector.paint(painted ? "" : signal.path);
  ImGui::PopStyleColor(2);
  ImGui::PopStyleVar();
}

void draw_heading(SignalBrowser& browser, const std::string& module, bool pinned) {
  const float start = ImGui::GetCursorPosX();
  const float width = ImGui::GetContentRegionAvail().x;
  if (ImGui::Selectable("##fold", true) && !pinned) toggle_member(browser.folded, module);
  const bool folded = browser.folded.contains(module) && browser.search.empty();
  ImGui::SameLine(start + 1);
  const size_t below_top = module.find('.') + 1;  // 0 for the top module itself
  show_fitted(pinned ? "  Pinned" : (folded ? "+ " : "- ") + module.substr(below_top), width);
}

void draw_list(Workbench& workbench, const Inspector::Answer& answer) {
  SignalBrowser& browser = workbench.browser;
  const std::vector<SignalRow> rows =
      signal_rows(*answer.signals, workbench.inspector.pinned, browser.search, browser.folded);
  ImGuiListClipper clipper;
  clipper.Begin(int(rows.size()), ImGui::GetTextLineHeightWithSpacing());
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      const SignalRow& row = rows[index];
      ImGui::PushID(index);
      if (row.heading) {
        draw_heading(browser, (*answer.signals)[row.signal].module, row.pinned);
      } else {
        draw_signal(workbench.inspector, answer, row);
      }
      ImGui::PopID();
    }
  }
  if (rows.empty() || rows.back().pinned) show_text("No signal has that in its name.", kFaint);
}

}  // namespace

void draw_signals(Workbench& workbench) {
  Inspector& inspector = workbench.inspector;
  const std::optional<Inspector::Question> question = inspector.question();
  const std::shared_ptr<const Inspector::Answer> answer = inspector.answer();
  if (!question) return;
  const int64_t later = question->clocks_later;
  show_text(fmt::format("Pixel {},{}", question->pixel.x, question->pixel.y) +
            (later == 0 ? ""
                        : fmt::format(", {} {}", counted(std::abs(later), "clock"),
                                      later < 0 ? "before" : "after")));
  if (inspector.busy()) {
    show_at_right("working...", kAccent);
  } else if (answer && answer->error.empty()) {
    show_at_right(fmt::format("clock {}", answer->clock), kFaint);
  }
  draw_buttons(workbench, Action::kInspecting);
  draw_search(workbench.browser);
  ImGui::BeginChild("list");
  if (!answer || !inspector.question()) {
    show_wrapped("The first look at a design compiles a model that shows all its signals.", kFaint);
  } else if (!answer->error.empty()) {
    show_wrapped(answer->error, kAlarm);
  } else {
    draw_list(workbench, *answer);
  }
  ImGui::EndChild();
}

}  // namespace raycaster
