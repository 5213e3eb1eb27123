// A bitstream for Tiny Tapeout's FPGA breakout, by Yosys, nextpnr and icepack.
#include <nlohmann/json.hpp>

#include "sim/base/error.h"
#include "sim/base/progress.h"
#include "sim/gates/yosys.h"
#include "sim/tapeout/signoff/steps.h"

namespace raycaster {
namespace {

// The highest clock varies by several percent with the placer's seed, so a near miss is tried
// again.
constexpr int kMostPlacements = 6;
constexpr double kNearMiss = 0.9;

struct Placement {
  double highest_mhz = 0;
  int cells_used = 0;
  int cells_available = 0;
};

// Nothing if the design is too large. A latch is a loop round a LUT.
std::optional<Placement> place_and_route(const Flow& flow, double clock_mhz, uint64_t seed) {
  const Outcome outcome = flow.run(
      "nextpnr.log", {"nextpnr-ice40", "--up5k", "--package", "sg48", "--pcf", "breakout.pcf",
                      "--json", "fpga.json", "--freq", fmt::format("{}", clock_mhz),
                      "--timing-allow-fail", "--ignore-loops", "--asc", "fpga.asc", "--report",
                      "nextpnr.json", "--seed", std::to_string(seed % INT32_MAX)});
  if (!outcome.ok()) {
    if (first_error(outcome).find(" place") != std::string::npos) return std::nullopt;
    throw BadInput("nextpnr-ice40: {} (see nextpnr.log)", first_error(outcome));
  }
  const auto report = nlohmann::json::parse(read_file(flow / "nextpnr.json"));
  const auto& cells = report.at("utilization").at("ICESTORM_LC");
  for (const auto& [clock, timing] : report.at("fmax").items()) {
    if (clock.starts_with("clk$") || clock == "clk" || report["fmax"].size() == 1) {
      return Placement{timing.at("achieved"), cells.at("used"), cells.at("available")};
    }
  }
  throw BadInput("nextpnr timed no path on clk (see nextpnr.log)");
}

// The FPGA is only a way to try a design out, so it can fail only one that promises to run there.
Findings beyond_the_fpga(const Candidate& candidate, Findings findings) {
  findings.passed = false;
  if (!candidate.contract.is_strict) findings.skip = Findings::kDoesNotApply;
  return findings;
}

}  // namespace

Findings build_bitstream(Candidate& candidate) {
  const Flow& flow = candidate.flow;
  const double clock_mhz = flow.rtl().clock_hz / 1e6;
  flow.copy("fpga_top.v");
  flow.copy("breakout.pcf");
  flow.yosys("fpga");

  Placement placement;
  int placements = 0;
  const bool must_fit = candidate.contract.is_strict;
  const Stopwatch stopwatch;
  while (placements < kMostPlacements) {
    const std::optional<Placement> placed =
        place_and_route(flow, clock_mhz, candidate.target.power_up.seed + placements++);
    if (!placed) {
      return beyond_the_fpga(candidate,
                             {.summary = "the iCE40UP5K is too small for it (see nextpnr.log)"});
    }
    placement = *placed;
    if (!must_fit && flow.time_limit > 0 && stopwatch.seconds() > flow.time_limit / 2) break;
    if (placement.highest_mhz >= clock_mhz || placement.highest_mhz < kNearMiss * clock_mhz) break;
  }

  const auto [highest_mhz, used, available] = placement;
  Findings findings = {
      .summary = fmt::format("iCE40UP5K: {} of {} logic cells; up to {:.1f} MHz, and it needs {:g}",
                             used, available, highest_mhz, clock_mhz),
      .figures = {
          {"logic_cells", used}, {"max_clock_mhz", highest_mhz}, {"placements", placements}}};
  if (highest_mhz < clock_mhz) {
    findings.summary += "\nso there is no bitstream; the slowest path is in nextpnr.log";
    return beyond_the_fpga(candidate, findings);
  }
  flow.require("icepack.log", {"icepack", "fpga.asc", "bitstream.bin"});
  findings.figures.emplace_back("bitstream", (flow / "bitstream.bin").string());
  findings.summary += "\nthe bitstream is bitstream.bin";
  return findings;
}

}  // namespace raycaster
