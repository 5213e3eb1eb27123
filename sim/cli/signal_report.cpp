#include "sim/cli/signal_report.h"

namespace raycaster {

SignalReport::SignalReport(const Simulation& simulation, const DesignOptions& options,
                           const Target& target)
    : timing(simulation.report()), no_picture(!timing.locked && !timing.faults.empty()) {
  const Monitor& monitor =
      *simulation.attached.monitor;  // NOLINT(bugprone-unchecked-optional-access)
  const std::string labels = tiny_vga_warning(target.design.pins);
  if (options.overrides.pins.empty() && !labels.empty()) timing.warnings.push_back(labels);

  const Image picture = monitor.picture();
  const bool unexplained = !target.specification && target.design.warnings.empty() &&
                           (!simulation.attached.memory_detector ||
                            simulation.attached.memory_detector->warning().empty());
  if (timing.locked && unexplained && picture == Image(picture.width, picture.height)) {
    note(
        "sync is there but the picture is black. The design may need more time (--frames), an "
        "input (--ui-in), other colour pins (--pins) or an external memory (--flash)");
  }
}

std::string SignalReport::describe(Json& json) const {
  json["faults"] = timing.faults;
  json["warnings"] = timing.warnings;
  std::string text;
  for (const std::string& fault : timing.faults) text += fmt::format("fault: {}\n", fault);
  for (const std::string& warning : timing.warnings) text += fmt::format("warning: {}\n", warning);
  return text;
}

}  // namespace raycaster
