// Runs a model on the stimulus from standard input, so that the compiler learns where its time
// goes. The arguments are the design's data folders.
#include <algorithm>
#include <array>
#include <cstdio>

#include "abi.h"

int main(int /*argc*/, char** argv) {
  const RaycasterModel& model = *raycaster_model();
  RaycasterInstance* instance = nullptr;
  const RaycasterSetup setup = {.data_folders = argv + 1};
  // A design that fails does so again when it is really run, and is reported then.
  if (model.create(&instance, &setup) != nullptr) return 0;
  std::array<uint32_t, 4096> pins;
  for (RaycasterStep step; std::fread(&step, sizeof step, 1, stdin) == 1;) {
    while (step.clocks > 0) {
      const size_t clocks = std::min<uint64_t>(step.clocks, pins.size());
      if (model.run(instance, step.inputs, pins.data(), clocks) != nullptr) return 0;
      step.clocks -= clocks;
    }
  }
  model.destroy(instance);
}
