// What the monitor found, as inspect, render and play report it.
#pragma once

#include "sim/cli/target_options.h"

namespace raycaster {

struct SignalReport {
  // Also notes a black picture, which is no fault but is seldom what the user hoped for.
  SignalReport(const Simulation& simulation, const DesignOptions& options, const Target& target);

  // Adds `faults` and `warnings` to `json`, and returns the same as lines of text.
  std::string describe(Json& json) const;

  TimingReport timing;
  bool no_picture;  // the last frame had no sync
};

}  // namespace raycaster
