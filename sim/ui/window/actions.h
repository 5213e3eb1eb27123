// The actions of the window's keys and buttons.
#pragma once

#include "sim/ui/window/workbench.h"

namespace raycaster {

// Those of every design, and then those of this one's panel.
std::vector<Action> actions(const Workbench& workbench);

// The key's name in the user's layout.
const char* key_name(SDL_Scancode key);

// The names of those that drive an input pin.
std::string keys_of_pin(const KeyMap& keys, int pin);

bool is_paused(const Workbench& workbench);

}  // namespace raycaster
