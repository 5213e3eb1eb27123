// The window: the monitor's picture, a status line, and the workbench's panels beside them.
#pragma once

#include <functional>

#include "sim/ui/window/display.h"
#include "sim/ui/window/workbench.h"

namespace raycaster {

// It opens when it first has something to show.
class Window {
 public:
  // Shows why there is no build yet. Returns once `built`, the user quits or Ctrl-C comes.
  void wait_for_build(const std::string& name, const Reloader& reloader,
                      const std::function<bool()>& built);

  // Starts the engine. Returns when the user quits, Ctrl-C comes or the engine ends.
  void run(Workbench& workbench);

 private:
  Display display_;
};

}  // namespace raycaster
