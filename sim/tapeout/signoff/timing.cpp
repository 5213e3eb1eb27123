// Static timing of the netlist at each corner, and its power, by OpenSTA.
#include <algorithm>
#include <sstream>

#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/gates/synthesis/synthesis.h"
#include "sim/tapeout/signoff/steps.h"

namespace raycaster {
namespace {

// Without a slow corner, a strict design must meet setup at this many times its clock.
constexpr double kClockMargin = 2;

constexpr double kUncertaintyNs = 0.25;

// Transitions of each net on each clock. It is an assumption, and no simulation's result.
constexpr double kActivity = 0.2;

struct Corner {
  std::string name;
  double setup_ns = 0;
  double hold_ns = 0;
  double power_mw = 0;
  int flops = 0;
  int untimed_flops = 0;
};

// OpenSTA ends with status 0 whatever happened, so its log is the only sign of an error.
void require_all_timed(const Flow& flow, const std::string& log, const std::string& file) {
  std::istringstream lines(log);
  for (std::string line; std::getline(lines, line);) {
    bool is_error = line.starts_with("Error");
    if (const size_t at = line.find("module "); line.find("black box") != std::string::npos) {
      std::string word, cell;
      std::istringstream(line.substr(std::min(at, line.size()))) >> word >> cell;
      is_error = !flow.pdk().is_physical(cell);
    }
    if (is_error) throw BadInput("OpenSTA could not time every path: {} (see {})", line, file);
  }
}

// Corner 0 is the typical one.
Corner time_corner(const Candidate& candidate, const Flow& flow, size_t number) {
  const std::string suffix = number == 0 ? "" : fmt::format("-{}", number + 1);
  const CellLibrary& library = candidate.demands.library;
  const fs::path& liberty = number == 0 ? flow.rtl().liberty : library.other_corners[number - 1];
  if (number > 0) flow.link_library("cells" + suffix + ".lib", liberty);
  const std::string script = "timing" + suffix + ".tcl";
  const std::string file = "timing" + suffix + ".log";
  flow.copy("chip.sdc", {{"UNCERTAINTY_NS", fmt::format("{}", kUncertaintyNs)}});
  flow.copy("timing.tcl",
            {{"LIBRARY", "cells" + suffix + ".lib"},
             {"PERIOD_NS", fmt::format("{}", 1e9 / flow.rtl().clock_hz)},
             {"HAS_CLOCK_TREE", candidate.is_netlist() ? "true" : "false"},
             {"ACTIVITY", fmt::format("{}", kActivity)}},
            script);
  const std::string log = flow.require(file, {"sta", "-no_init", "-no_splash", "-exit", script});
  require_all_timed(flow, log, file);
  const auto figure = [&](const std::string& name) {
    const std::string label = fmt::format("\nfigure {} ", name);
    const size_t at = log.find(label);
    double value = 0;
    if (at == std::string::npos || !(std::istringstream(log.substr(at + label.size())) >> value)) {
      throw BadInput("OpenSTA gave no {} (see {})", name, file);
    }
    return value;
  };
  const std::string name = liberty.filename();
  return {name.substr(0, name.rfind(".lib")),
          figure("setup_slack_ns"),
          figure("hold_slack_ns"),
          1e3 * figure("power_w"),
          int(figure("flops")),
          int(figure("untimed_flops"))};
}

// The setup slack of the same RTL, once it is mapped and buffered for delay as layout would.
double setup_for_speed(const Candidate& candidate, size_t corner) {
  const Flow& first = candidate.flow;
  Flow flow(first.rtl(), first.rtl().liberty, first / "for_speed", first.options());
  flow.time_limit = first.time_limit;
  synthesise(flow, {.for_speed = true});
  return time_corner(candidate, flow, corner).setup_ns;
}

}  // namespace

Findings check_timing(Candidate& candidate) {
  const double clock_mhz = candidate.netlist().clock_hz / 1e6;
  const bool laid_out = candidate.is_netlist();
  std::vector<Corner> corners;
  while (corners.size() <= candidate.demands.library.other_corners.size()) {
    corners.push_back(time_corner(candidate, candidate.flow, corners.size()));
  }
  const Corner& typical = corners.front();
  const Corner& slow = *std::ranges::min_element(corners, {}, &Corner::setup_ns);
  const Corner& fast = *std::ranges::min_element(corners, {}, &Corner::hold_ns);

  const bool needs_margin = candidate.contract.is_strict && !laid_out && &slow == &typical;
  const double setup_mhz = needs_margin ? kClockMargin * clock_mhz : clock_mhz;
  const double margin_ns = 1e3 / clock_mhz - 1e3 / setup_mhz;
  double setup_ns = slow.setup_ns - margin_ns;
  std::string notes;
  if (setup_ns < 0 && !laid_out) {
    notes = fmt::format("\nsetup is with cells mapped for speed; mapped for area it is {:+.2f} ns",
                        setup_ns);
    setup_ns = setup_for_speed(candidate, &slow - &typical) - margin_ns;
  }
  const bool holds = fast.hold_ns + kUncertaintyNs >= 0;
  if (holds && fast.hold_ns < 0) {
    notes += fmt::format("\nhold is missed only by the {} ns of clock uncertainty{}",
                         kUncertaintyNs, laid_out ? "" : ", which layout makes up with buffers");
  }
  if (typical.untimed_flops > 0) {
    notes +=
        fmt::format("\nnot timed: {} on derived clocks", counted(typical.untimed_flops, "flop"));
  }
  const double highest_mhz = 1e3 / (1e3 / setup_mhz - setup_ns);
  const bool met = setup_ns >= 0 && holds;
  const bool mostly_untimed = 2 * typical.untimed_flops > typical.flops;
  return {
      .passed = met,
      .skip = met && mostly_untimed ? Findings::kUnfinished : Findings::kNotSkipped,
      .summary = fmt::format(
          "setup {:+.2f} ns at {:g} MHz, hold {:+.2f} ns{}; {:.2f} mW at {:g} MHz\n"
          "{}, {}{}",
          setup_ns, setup_mhz, fast.hold_ns,
          typical.untimed_flops > 0 ? "" : fmt::format("; up to {:.0f} MHz", highest_mhz),
          typical.power_mw, clock_mhz,
          laid_out ? "with its clock tree but not its wires" : "before layout",
          corners.size() == 1 ? "at one corner"
                              : fmt::format("setup at {}\nand hold at {}", slow.name, fast.name),
          notes),
      .figures = {{"setup_clock_mhz", setup_mhz},
                  {"setup_slack_ns", setup_ns},
                  {"setup_corner", slow.name},
                  {"hold_slack_ns", fast.hold_ns},
                  {"hold_corner", fast.name},
                  {"max_clock_mhz", highest_mhz},
                  {"power_mw", typical.power_mw},
                  {"untimed_flops", typical.untimed_flops}}};
}

}  // namespace raycaster
