// The keyboard and game controllers.
#pragma once

#include <SDL.h>

#include <set>

#include "sim/ui/window/workbench.h"

namespace raycaster {

class Controls {
 public:
  Controls();

  void handle(const SDL_Event& event, Workbench& workbench);

  // Keys give text only while it is wanted, since an input method would keep them from the game.
  static void take_text_if(bool wanted);

 private:
  void on_key(const SDL_KeyboardEvent& key, Workbench& workbench);
  void update(Workbench& workbench) const;

  std::set<SDL_Scancode> keys_;
  std::set<int> controller_buttons_;
  std::array<int, 2> stick_ = {};
};

}  // namespace raycaster
