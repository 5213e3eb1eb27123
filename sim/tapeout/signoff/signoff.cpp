#include "sim/tapeout/signoff/signoff.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <sstream>

#include "sim/base/error.h"
#include "sim/base/interrupt.h"
#include "sim/base/process.h"
#include "sim/base/progress.h"

namespace raycaster {
namespace {

constexpr std::chrono::seconds kReportEvery(15);

struct SignoffStep {
  std::string name;
  Findings (*run)(Candidate&);
  std::vector<std::string_view> tools;
  enum { kAnyDesign, kLibrary, kRtl } needs = kAnyDesign;
};

const std::array<SignoffStep, 8> kSteps = {{
    {"lint", lint_design, {"yosys", "verilator"}},
    {"synthesis", measure_area, {"yosys"}, SignoffStep::kLibrary},
    {"timing", check_timing, {"yosys", "sta"}, SignoffStep::kLibrary},
    {"equivalence", prove_equivalence, {"yosys", "yosys-abc"}, SignoffStep::kRtl},
    {"gate-level", run_gates, {"yosys", "verilator", "g++"}},
    {"four-state", check_four_state, {"yosys"}},
    {"fpga", build_bitstream, {"yosys", "nextpnr-ice40", "icepack"}, SignoffStep::kRtl},
    {"export",
     [](Candidate& candidate) { return candidate.contract.check_export(candidate); },
     {"yosys", "yosys-abc"},
     SignoffStep::kRtl},
}};

// The long steps start first, and one that needs no netlist fills the time until there is one.
constexpr std::array<std::string_view, kSteps.size()> kStartingOrder = {
    "equivalence", "fpga", "export", "gate-level", "synthesis", "four-state", "lint", "timing"};

// The last is only for a design that has such a check.
size_t step_count(const Contract& contract) {
  return kSteps.size() - (contract.check_export == nullptr ? 1 : 0);
}

StepReport skipped(const SignoffStep& step, const std::string& why,
                   Findings::Skip skip = Findings::kDoesNotApply) {
  return {.name = step.name, .findings = {.skip = skip, .summary = why}};
}

// The report of a step that cannot run, or should not.
std::optional<StepReport> excuse(const SignoffStep& step, const Candidate& candidate,
                                 const std::vector<std::string>& chosen) {
  if (!chosen.empty() && std::ranges::count(chosen, step.name) == 0) {
    return skipped(step, "not asked for");
  }
  if (interrupted()) return skipped(step, "interrupted");
  if (step.needs == SignoffStep::kLibrary && !candidate.flow.has_library()) {
    const Pdk& pdk = *candidate.demands.library.pdk;
    return skipped(step, fmt::format("needs {}{}.lib: name it with --liberty, or install the\n"
                                     "{} PDK with ciel (pip install ciel) and set PDK_ROOT",
                                     pdk.library, pdk.corners.front(), pdk.title));
  }
  if (step.needs == SignoffStep::kRtl && candidate.is_netlist()) {
    return skipped(step, "it needs RTL, and the design is a netlist");
  }
  try {
    std::ranges::for_each(step.tools, require_installed);
  } catch (const BadInput& missing) {
    return skipped(step, missing.what(), Findings::kUnfinished);
  }
  return std::nullopt;
}

StepReport run_step(const SignoffStep& step, Candidate& candidate) {
  const Stopwatch stopwatch;
  Findings findings;
  try {
    findings = step.run(candidate);
  } catch (const DesignFault& fault) {
    findings = {.passed = false, .summary = fault.what()};
  } catch (const Interrupted&) {
    return skipped(step, "interrupted");
  } catch (const NoCircuit& refusal) {
    findings = {.skip = Findings::kUnfinished, .summary = "could not finish: " + refusal.reason};
  } catch (const std::exception& error) {
    findings = {.skip = Findings::kUnfinished,
                .summary = fmt::format("could not finish: {}", error.what())};
  }
  using enum StepReport::Status;
  const bool ended = findings.skip == Findings::kNotSkipped;
  return {.name = step.name,
          .status = !ended            ? kSkipped
                    : findings.passed ? kPassed
                                      : kFailed,
          .findings = findings,
          .seconds = stopwatch.seconds()};
}

}  // namespace

std::string_view StepReport::status_name() const {
  return std::array{"passed", "failed", "skipped"}.at(static_cast<size_t>(status));
}

std::vector<std::string> step_names(const Contract& contract) {
  std::vector<std::string> names(kSteps.size());
  std::ranges::transform(kSteps, names.begin(), &SignoffStep::name);
  names.resize(step_count(contract));
  return names;
}

bool needs_library(const std::string& step) {
  return std::ranges::any_of(kSteps, [&](const SignoffStep& one) {
    return one.name == step && one.needs == SignoffStep::kLibrary;
  });
}

std::vector<StepReport> sign_off(Candidate& candidate, const std::vector<std::string>& chosen,
                                 const std::function<void(const StepReport&)>& on_end) {
  std::vector<StepReport> reports(step_count(candidate.contract));
  std::atomic<size_t> started = 0;
  std::array<std::atomic<bool>, kSteps.size()> running = {};
  const auto work = [&] {
    for (size_t turn = started++; turn < kSteps.size(); turn = started++) {
      const size_t index =
          std::ranges::find(kSteps, kStartingOrder[turn], &SignoffStep::name) - kSteps.begin();
      if (index >= reports.size()) continue;
      const std::optional<StepReport> excused = excuse(kSteps[index], candidate, chosen);
      running[index] = true;
      reports[index] = excused ? *excused : run_step(kSteps[index], candidate);
      running[index] = false;
      if (!excused && on_end) on_end(reports[index]);
    }
  };
  std::vector<std::future<void>> workers(std::min<size_t>(usable_cores(), kSteps.size()));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  const Stopwatch stopwatch;
  for (std::future<void>& worker : workers) {
    while (worker.wait_for(kReportEvery) == std::future_status::timeout) {
      std::vector<std::string> names;
      for (size_t index = 0; index < kSteps.size(); ++index) {
        if (running[index]) names.push_back(kSteps[index].name);
      }
      candidate.flow.options().report(
          fmt::format("After {:.0f} s, running {}", stopwatch.seconds(), fmt::join(names, ", ")));
    }
    worker.get();
  }
  return reports;
}

std::string signoff_table(const std::vector<StepReport>& reports) {
  std::string table, modules;
  int number = 0;
  for (const StepReport& report : reports) {
    const bool failed = report.status == StepReport::Status::kFailed;
    std::string margin = fmt::format("{}  {:<11}  {:<7}  ", ++number, report.name,
                                     failed ? "FAILED" : report.status_name());
    std::istringstream lines(report.findings.summary);
    for (std::string line; std::getline(lines, line); margin.assign(margin.size(), ' ')) {
      table += margin + line + '\n';
    }
    for (const auto& [module, um2, flops] : report.findings.modules) {
      modules += fmt::format("   {:<24}{:>7.0f}{:>7}\n", module, um2, flops);
    }
  }
  if (modules.empty()) return table;
  return table + fmt::format("\n   {:<24}{:>7}{:>7}\n", "Each module by itself", "µm²", "flops") +
         modules;
}

}  // namespace raycaster
