// Runs the steps of a signoff side by side, and tells how each went.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sim/tapeout/signoff/steps.h"

namespace raycaster {

struct StepReport {
  enum class Status { kPassed, kFailed, kSkipped };

  std::string name;
  Status status = Status::kSkipped;
  Findings findings;  // for a skipped step, its summary says why
  double seconds = 0;

  std::string_view status_name() const;

  // Skipped for a missing tool, for want of time, or for an error that is not the design's.
  bool hindered() const { return findings.skip == Findings::kUnfinished; }
};

// In the order of the report.
std::vector<std::string> step_names(const Contract& contract);

bool needs_library(const std::string& step);

// Reports every step, even after an error or Ctrl-C. If `chosen` names any, the rest are skipped.
// `on_end` hears of each that ran, and the flow's options of those that are slow.
std::vector<StepReport> sign_off(Candidate& candidate, const std::vector<std::string>& chosen = {},
                                 const std::function<void(const StepReport&)>& on_end = {});

// The steps, and then the area of each module if that was measured.
std::string signoff_table(const std::vector<StepReport>& reports);

}  // namespace raycaster
