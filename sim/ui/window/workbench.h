// What the parts of the window share: the simulation that they steer, and how it is being shown.
#pragma once

#include <SDL_scancode.h>

#include <optional>

#include "sim/ui/play/engine.h"
#include "sim/ui/play/inspector.h"
#include "sim/ui/play/reloader.h"
#include "sim/ui/window/viewport.h"

namespace raycaster {

struct Workbench;

// What a key, or a button in a panel, can do. The keys, the buttons and the help all come from
// these.
struct Action {
  enum Row { kRunning, kViewing, kSaving, kInspecting, kNoButton };

  SDL_Scancode key;  // by place, like the arrow keys, so that no layout makes two clash
  const char* label;
  const char* help;
  Row row;  // of buttons
  void (*run)(Workbench&);
  bool repeats = false;  // while its key is held
};

// What a design may add to the window.
struct DesignPanel {
  const char* title = "";
  std::function<void(Workbench&)> draw;  // in a tab of its own
  std::vector<Action> actions;
};

// How the list of signals is being looked through.
struct SignalBrowser {
  std::string search;
  bool typing = false;           // keys go to the search
  std::set<std::string> folded;  // modules
};

struct Workbench {
  Engine& engine;
  Buttons& buttons;
  Notices& notices;
  Inspector& inspector;
  const Reloader* reloader;  // null if the design is not watched
  fs::path out_folder;
  bool upright;
  DesignPanel panel;

  bool panels = true;
  bool help = false;
  bool quit = false;
  int slowdown = 0;   // the speed is real time over 4 to this power
  int text_size = 0;  // in steps from the usual
  std::string tab;    // the first word of its title; if there is no such, the first is in front
  Viewport viewport;
  SignalBrowser browser;
  std::optional<PixelPlace> pointed;  // under the mouse

  // The one on show: the newest, or the one whose pixel is being inspected.
  std::shared_ptr<const Snapshot> snapshot;

  // Its picture, or the signal that is painted over it, turned as it is shown.
  Image picture() const {
    const auto answer = inspector.answer();
    const bool painted = answer && answer->painting && answer->question.snapshot == snapshot;
    const Image& image = painted ? *answer->painting : snapshot->picture;
    return upright ? turned_clockwise(image) : image;
  }
};

}  // namespace raycaster
