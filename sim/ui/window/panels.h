// The parts of the window. Each draws itself with ImGui, in the space that it is given.
#pragma once

#include "sim/ui/window/display.h"
#include "sim/ui/window/style.h"
#include "sim/ui/window/workbench.h"

namespace raycaster {

constexpr const char* kSignalsTab = "Signals";

// The monitor's picture, which the mouse zooms, pans and picks pixels from.
void draw_screen(Workbench& workbench, Display& display, const Image& picture, ImVec2 space);

// The tabs, and the run controls below them.
void draw_side_panel(Workbench& workbench);
void draw_buttons(Workbench& workbench, Action::Row row);
void draw_pins(Workbench& workbench);
void draw_signals(Workbench& workbench);

void draw_status(const Workbench& workbench);

// How fast it runs and how many frames were checked.
std::string status_text(const Workbench& workbench);

// These lie over the screen. `meanwhile` says what goes on while the build is broken.
void draw_help(const Workbench& workbench, ImVec2 space);
void draw_messages(const Workbench& workbench, ImVec2 space);
void draw_build_status(const BuildStatus& status, const char* meanwhile, ImVec2 space);

}  // namespace raycaster
