#include "sim/ui/window/window.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/base/interrupt.h"
#include "sim/ui/window/controls.h"
#include "sim/ui/window/panels.h"

namespace raycaster {
namespace {

// In points.
constexpr float kPanelWidth = 400;
constexpr float kLeastWidthForPanels = kPanelWidth + 240;
constexpr float kStatusHeight = 24;
constexpr float kLeastSide = 480;

// Asks for a window that shows the picture at its own size, or a whole number of times that.
void fit_window(Display& display, int width, int height, bool panels) {
  const float zoom = std::round(display.density());
  const auto side = [&](int pixels, float beside) {
    return int(std::max(float(pixels), kLeastSide) * zoom + std::round(beside * display.scale()));
  };
  display.suggest_size(side(width, panels ? kPanelWidth : 0), side(height, kStatusHeight));
}

void begin_region(const char* name, ImVec2 corner, ImVec2 size, ImVec2 padding,
                  ImGuiWindowFlags flags = 0) {
  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar();
}

void draw(Workbench& workbench, Display& display, const Image& picture) {
  const ImVec2 whole = ImGui::GetIO().DisplaySize;
  const bool panels = workbench.panels && whole.x >= points(kLeastWidthForPanels);
  const ImVec2 screen = {std::max(whole.x - (panels ? points(kPanelWidth) : 0), 1.0F),
                         std::max(whole.y - points(kStatusHeight), 1.0F)};
  begin_region("screen", {0, 0}, screen, {0, 0}, ImGuiWindowFlags_NoBackground);
  draw_screen(workbench, display, picture, screen);
  ImGui::End();

  begin_region("status", {0, screen.y}, {whole.x, points(kStatusHeight)}, {points(8), points(4)});
  draw_status(workbench);
  ImGui::End();

  if (panels) {
    begin_region("panels", {screen.x, 0}, {points(kPanelWidth), screen.y}, {points(8), points(6)});
    draw_side_panel(workbench);
    ImGui::End();
  }
  if (workbench.help) {
    draw_help(workbench, whole);
  } else {
    draw_messages(workbench, screen);
  }
}

// The engine has run on a little since a pixel was clicked, so that click's snapshot stays on show.
// After a step or an edit the same pixel is inspected in the new one.
void show_snapshot(Workbench& workbench, const std::shared_ptr<const Snapshot>& newest) {
  Inspector& inspector = workbench.inspector;
  if (const auto& question = inspector.question();
      question && newest->changes != question->snapshot->changes) {
    inspector.choose(newest, question->pixel);
  }
  const bool was_sound = !workbench.snapshot || workbench.snapshot->faults.empty();
  workbench.snapshot = inspector.question() ? inspector.question()->snapshot : newest;
  const Snapshot& now = *workbench.snapshot;
  if (was_sound && !now.faults.empty() && !now.mode.empty()) {
    workbench.notices.show("Fault: " + now.faults.front());
  }
}

}  // namespace

void Window::wait_for_build(const std::string& name, const Reloader& reloader,
                            const std::function<bool()>& built) {
  display_.set_title(fmt::format("Raycaster: {} | waiting for a build", name));
  while (!built() && !interrupted()) {
    fit_window(display_, 640, 480, true);
    for (SDL_Event event; display_.poll(event);) {
      const bool escape =
          event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE;
      if (escape || event.type == SDL_QUIT) return;
    }
    display_.begin_frame();
    draw_build_status(reloader.status(), "Save a file to try again, or press Esc to quit.",
                      ImGui::GetIO().DisplaySize);
    display_.end_frame();
    SDL_Delay(15);
  }
}

void Window::run(Workbench& workbench) {
  constexpr double kTitleSeconds = 0.5;  // a desktop redraws a good deal for each new title
  constexpr float kTextStep = 1.125F;
  Controls controls;
  std::optional<Stopwatch> title_age;
  std::shared_ptr<const Snapshot> newest;
  for (bool started = false; !workbench.quit && !interrupted() && !workbench.engine.ended();) {
    show_snapshot(workbench, newest = workbench.engine.next_snapshot(newest));
    for (SDL_Event event; display_.poll(event);) controls.handle(event, workbench);
    Controls::take_text_if(workbench.browser.typing);
    if (!title_age || title_age->seconds() > kTitleSeconds) {
      display_.set_title(
          fmt::format("Raycaster: {} | {}", newest->target->design.name, status_text(workbench)));
      title_age.emplace();
    }

    const Image picture = workbench.picture();
    display_.enlarge_text(std::pow(kTextStep, float(workbench.text_size)));
    fit_window(display_, picture.width, picture.height, workbench.panels);
    display_.begin_frame();
    draw(workbench, display_, picture);
    display_.end_frame();
    if (!std::exchange(started, true)) workbench.engine.start();
  }
}

}  // namespace raycaster
