// Runs the netlist with x in every flop until something is really stored in it, as Tiny Tapeout's
// gate-level test does.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/core/checker/mismatch.h"
#include "sim/core/script/script.h"
#include "sim/tapeout/signoff/power_ups.h"
#include "sim/tapeout/signoff/steps.h"

namespace raycaster {
namespace {

constexpr int kMostFramesToClear = 5;
constexpr int kPressesInFrame = 256;
constexpr size_t kMostNamesShown = 12;

// Such as "uo_out[3]", for the lowest of these bits of a `Pins` word, and how many more there are.
std::string name_pins(uint32_t pins) {
  const PortValues port = Mismatch{.actual = {pins}, .defined = pins}.ports().front();
  const int others = std::popcount(pins) - 1;
  return fmt::format("{}[{}]{}", port.name, std::countr_zero(port.actual),
                     others == 0 ? "" : " and " + counted(others, "more pin"));
}

// The flops from which an x can come to the pins that had one, by way of other flops that had one.
std::vector<size_t> flops_behind(const Circuit& circuit, const PowerUps::Survey& survey) {
  Nets nets;
  for (int pin = 0; const Net net : circuit.pins()) {
    if ((survey.unknown_pins >> pin++ & 1) != 0) nets.push_back(net);
  }
  std::vector<size_t> flops;
  std::vector<bool> found(circuit.flops.size());
  while (!nets.empty()) {
    std::vector<bool> in_cone(circuit.logic.size());
    for (const int node : circuit.logic.cone(std::exchange(nets, {}))) in_cone[node] = true;
    for (size_t i = 0; i < found.size(); ++i) {
      const Flop& flop = circuit.flops[i];
      if (found[i] || !survey.ever_unknown[i] || !in_cone[flop.q.node()]) continue;
      found[flops.emplace_back(i)] = true;
      nets.insert(nets.end(), {flop.d, flop.clock, flop.reset});
    }
  }
  // Those that are x only now and then pass on what the others hold.
  const auto stays = [&](size_t flop) { return survey.always_unknown[flop]; };
  if (std::ranges::any_of(flops, stays)) std::erase_if(flops, std::not_fn(stays));
  return flops;
}

// "row" for "row[3]", and "memory" for "memory[2][7]".
std::string without_indices(std::string name) {
  while (name.ends_with(']') && name.find('[') != std::string::npos) name.erase(name.rfind('['));
  return name;
}

// The registers as the RTL declares them. The netlist may have kept only a wire that one drives.
NetNames declared_registers(Candidate& candidate, const Circuit& circuit) {
  std::set<std::string> declared;
  for (const std::string& line : split_lines(read_file(candidate.flow / "registers.txt"), "")) {
    declared.insert(without_indices(line.substr(line.find('/') + 1)));
  }
  std::map<int, Net> nets;
  for (const auto& [name, number] : candidate.aliases()) {
    if (circuit.names.contains(name)) nets.emplace(number, Net::of(circuit.names.at(name).node()));
  }
  NetNames registers;
  for (const auto& [name, number] : candidate.aliases()) {
    if (nets.contains(number) && declared.contains(without_indices(name))) {
      registers.emplace(name, nets.at(number));
    }
  }
  return registers;
}

Findings unknown_pins(Candidate& candidate, const Circuit& circuit, const PowerUps::Survey& survey,
                      const std::string& when) {
  const std::vector<std::string> flops = circuit.flop_names(declared_registers(candidate, circuit));
  std::set<std::string> registers;
  for (const size_t flop : flops_behind(circuit, survey)) {
    registers.insert(without_indices(flops[flop]));
  }
  const std::vector<std::string> names(registers.begin(), registers.end());
  const size_t shown = std::min(names.size(), kMostNamesShown);
  const bool is_real = survey.differing_pins != 0;
  return {.passed = !is_real && !candidate.contract.is_strict,
          .summary = fmt::format(
              "x on {} {}, from registers that stay x:\n{}{}\n{}", name_pins(survey.unknown_pins),
              when, fmt::join(std::span(names).first(shown), ", "),
              shown < names.size() ? fmt::format(" and {} more", names.size() - shown) : "",
              is_real ? "the pins depend on the power-up state: give those registers a reset"
                      : "31 random power-up states gave the same pins, but a gate-level test may "
                        "see the x"),
          .figures = {{"unknown_registers", names}}};
}

}  // namespace

// Without a contract, the first frame may show anything, and later ones too while x is clearing.
Findings check_four_state(Candidate& candidate) {
  const bool strict = candidate.contract.is_strict;
  if (strict && !candidate.is_netlist()) candidate.rtl_logic();  // which names a latch or a loop
  candidate.flow.copy("multiplexer.v");
  const Circuit circuit = candidate.read_netlist("four_state");
  if (!circuit.outputs.contains("uo_out")) throw BadInput("it has no output called uo_out");
  const int reset_clocks = strict ? kLeastResetClocks : kResetPulseClocks;
  const double speed = strict ? 1 : std::max(1.0, candidate.netlist().clock_hz / kDefaultClockHz);
  const int64_t frame_clocks = std::llround(kVgaFrameClocks * speed);
  const uint64_t seed = candidate.target.power_up.seed;
  PowerUps runs(circuit, seed, strict ? 0 : candidate.flow.time_limit);
  runs.drive({.ui_in = candidate.contract.busy_ui_in, .rst_n = false});
  runs.run(reset_clocks);
  runs.drive({.ui_in = candidate.contract.busy_ui_in});

  std::string summary = fmt::format("no x on any pin after a reset of {} clocks", reset_clocks);
  for (int frame = 1;; ++frame) {
    const int unknown_before = runs.unknown_flops();
    const PowerUps::Survey survey = runs.run(frame_clocks);
    if (survey.unknown_pins == 0) {
      if (strict || frame > 1 || runs.unknown_flops() == 0) break;
    } else if (strict) {
      return unknown_pins(
          candidate, circuit, survey,
          fmt::format("from {} after reset", counted(survey.first_unknown_clock, "clock")));
    } else if (frame == kMostFramesToClear ||
               (frame > 1 && runs.unknown_flops() >= unknown_before)) {
      return unknown_pins(candidate, circuit, survey,
                          fmt::format("in frame {} after reset", frame));
    } else {
      summary = fmt::format("x on {} for no more than {} after reset",
                            name_pins(survey.unknown_pins), counted(frame, "frame"));
    }
  }
  // Two frames of buttons, of which the first may show anything.
  const Stimulus buttons = press_at_random(seed, false);
  for (int press = 0; !strict && runs.unknown_flops() > 0 && press < 2 * kPressesInFrame; ++press) {
    runs.drive({.ui_in = buttons().ui_in});
    const PowerUps::Survey survey = runs.run(frame_clocks / kPressesInFrame);
    if (press >= kPressesInFrame && survey.unknown_pins != 0) {
      return unknown_pins(candidate, circuit, survey, "while buttons are pressed");
    }
  }
  const int left = runs.unknown_flops();
  summary +=
      left == 0 ? fmt::format("; no flop is x after {}", counted(runs.clocks(), "clock"))
                : fmt::format("; {} still x after {} clocks", counted(left, "flop"), runs.clocks());
  return {.summary = summary, .figures = {{"clocks", runs.clocks()}, {"unknown_flops", left}}};
}

}  // namespace raycaster
