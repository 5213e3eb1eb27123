#include "sim/ui/window/actions.h"

#include <SDL_keyboard.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "sim/base/error.h"
#include "sim/base/png.h"
#include "sim/ui/window/panels.h"

namespace raycaster {
namespace {

void slow_down(Workbench& workbench, int steps) {
  constexpr int kSlowest = 9;  // a hundred clocks a second
  workbench.slowdown = std::clamp(workbench.slowdown + steps, 0, kSlowest);
  workbench.engine.set_speed(std::pow(0.25, workbench.slowdown));
}

void toggle_raster(Workbench& workbench) {
  workbench.engine.set_view(workbench.snapshot->view == View::kRaster ? View::kPicture
                                                                      : View::kRaster);
}

void save_screenshot(Workbench& workbench) {
  try {
    const fs::path path = unused_path(workbench.out_folder, "screenshot", ".png");
    write_png(path, workbench.picture());
    workbench.notices.tell("Saved the picture as " + path.string());
  } catch (const BadInput& error) {
    workbench.notices.tell(error.what());
  }
}

void toggle_pause(Workbench& workbench) {
  if (is_paused(workbench)) {
    workbench.engine.resume();
  } else {
    workbench.engine.pause();
  }
  workbench.inspector.close();
}

void save_waves(Workbench& workbench) {
  if (workbench.inspector.question()) {
    workbench.inspector.save_waves(workbench.out_folder);
  } else {
    workbench.engine.edit(&Session::trace_next_frame);
  }
}

void start_search(Workbench& workbench) {
  workbench.browser.typing = workbench.inspector.question().has_value();
  if (workbench.browser.typing) workbench.tab = kSignalsTab;
}

void close_or_quit(Workbench& workbench) {
  if (std::exchange(workbench.help, false)) return;
  workbench.quit = !workbench.inspector.question();
  workbench.inspector.close();
}

using enum Engine::StepSize;
using enum Action::Row;

const auto kActions = std::to_array<Action>({
    {SDL_SCANCODE_P, "Pause", "Pause, or run on", kRunning, toggle_pause},
    {SDL_SCANCODE_N, "Frame", "Step one frame", kRunning,
     [](Workbench& workbench) { workbench.engine.step(kFrame); }, true},
    {SDL_SCANCODE_L, "Line", "Step one line", kRunning,
     [](Workbench& workbench) { workbench.engine.step(kLine); }, true},
    {SDL_SCANCODE_K, "Clock", "Step one clock", kRunning,
     [](Workbench& workbench) { workbench.engine.step(kClock); }, true},
    {SDL_SCANCODE_MINUS, "Slower", "Slow motion, to watch the beam draw", kRunning,
     [](Workbench& workbench) { slow_down(workbench, 1); }},
    {SDL_SCANCODE_EQUALS, "Faster", "Back towards real time", kRunning,
     [](Workbench& workbench) { slow_down(workbench, -1); }},
    {SDL_SCANCODE_R, "Reset", "Reset the design", kRunning,
     [](Workbench& workbench) { workbench.engine.edit(&Session::reset); }},
    {SDL_SCANCODE_O, "Turn", "Turn the monitor", kViewing,
     [](Workbench& workbench) { workbench.upright = !workbench.upright; }},
    {SDL_SCANCODE_B, "Raster", "Show the blanking and sync pulses", kViewing, toggle_raster},
    {SDL_SCANCODE_HOME, "Fit", "Zoom out to the whole picture", kViewing,
     [](Workbench& workbench) { workbench.viewport.fit(); }},
    {SDL_SCANCODE_COMMA, "< Clock before", "The signals a clock earlier", kInspecting,
     [](Workbench& workbench) { workbench.inspector.step(-1); }, true},
    {SDL_SCANCODE_PERIOD, "Clock after >", "The signals a clock later", kInspecting,
     [](Workbench& workbench) { workbench.inspector.step(1); }, true},
    {SDL_SCANCODE_SLASH, "Search", "Search the signals", kNoButton, start_search},
    {SDL_SCANCODE_F12, "Screenshot", "Save the picture", kSaving, save_screenshot},
    {SDL_SCANCODE_T, "Trace", "Save waveforms: the pixel's, or a frame's", kSaving, save_waves},
    {SDL_SCANCODE_F9, "Save script", "Save the play so far as an input script", kSaving,
     [](Workbench& workbench) { workbench.engine.post(&Session::save_script); }},
    {SDL_SCANCODE_TAB, "Panels", "Show or hide the panels", kNoButton,
     [](Workbench& workbench) { workbench.panels = !workbench.panels; }},
    {SDL_SCANCODE_H, "Help", "Show or hide this help", kViewing,
     [](Workbench& workbench) { workbench.help = !workbench.help; }},
    {SDL_SCANCODE_ESCAPE, "Quit", "Close the help or the signals, or quit", kNoButton,
     close_or_quit},
});

}  // namespace

std::vector<Action> actions(const Workbench& workbench) {
  std::vector<Action> all(kActions.begin(), kActions.end());
  all.insert(all.end(), workbench.panel.actions.begin(), workbench.panel.actions.end());
  return all;
}

const char* key_name(SDL_Scancode key) {
  return key == SDL_SCANCODE_RETURN ? "Enter" : SDL_GetKeyName(SDL_GetKeyFromScancode(key));
}

std::string keys_of_pin(const KeyMap& keys, int pin) {
  std::string names;
  for (const auto& [key, its_pin] : keys.pins) {  // arrows come out before letters
    if (its_pin == pin) names.insert(0, names.empty() ? "" : " ").insert(0, key_name(key));
  }
  return names;
}

bool is_paused(const Workbench& workbench) {
  return workbench.snapshot->paused || workbench.inspector.question();
}

}  // namespace raycaster
