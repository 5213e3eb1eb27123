// `bench --gates`: checked frames a second of one netlist, a bit per wire and on 64 lanes.
#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/chips/tapeout/walks.h"
#include "sim/cli/bench.h"
#include "sim/gates/cells.h"
#include "sim/gates/lanes/gate_check.h"
#include "sim/gates/synthesis/synthesis.h"
#include "sim/models/run/evidence.h"

namespace raycaster {
namespace {

// A netlist synthesised for this run is deleted when it ends, so no replay could name it.
ExitStatus report(const GateFailure& failure, bool built_in, const fs::path& out,
                  const Output& output) {
  if (built_in) {
    throw DesignFault("{}'signoff' keeps the netlist, and a script that shows this",
                      describe(failure.mismatch));
  }
  const Evidence evidence = save_evidence(claim_folder(out_folder(out), "mismatch"),
                                          failure.mismatch, failure.script, failure.target);
  const std::string message = describe(failure, evidence);
  fmt::print(stderr, "raycaster: {}\n", message);
  if (output.json) {
    output.print("", {{"error", message},
                      {"picture", evidence.file("picture")},
                      {"script", evidence.file("script")},
                      {"replay", evidence.replay}});
  }
  return kDesignAtFault;
}

}  // namespace

ExitStatus bench_gates(const TargetOptions& options, int64_t frames, const fs::path& out,
                       const Output& output) {
  const BuildOptions build = talkative_build();
  auto [target, golden] = options.choose(true);
  const TempDir folder;
  if (options.built_in()) {
    const CellLibrary library = options.design.library();
    target = chip_target(
        golden->chip, golden->world,
        synthesise(Flow(golden->chip.rtl(golden->world), library.typical, folder.path(), build)));
    target.design.name +=
        library.found() ? fmt::format(" in {} cells", library.pdk->title) : " in generic gates";
    target.power_up = {PowerUp::State::kRandom, options.seed};
  }
  WideModel wide(read_circuit(target.design, build), build);
  const Model plain = load_model(without_cells(target.design, build), Flavour::kFast, build);

  std::vector<double> plain_rates;
  std::vector<double> wide_rates;
  for (int round = 1; round <= kRounds; ++round) {
    fmt::print(stderr, "Round {} of {}...\n", round, kRounds);
    const double start = cpu_seconds();
    const Script walk = random_walk(options.seed, frames);
    if (const auto mismatch = check_plainly(plain, target, walk)) {
      if (!target.design.plain) target.arguments.emplace_back("--plain");  // for the same power-up
      return report({.mismatch = *mismatch, .script = walk, .target = target, .replays = true},
                    options.built_in(), out, output);
    }
    const double middle = cpu_seconds();
    const GateCheck result =
        check_gates(wide, target, plan_walks(target, kLanes, frames).scripts, build);
    if (result.failure) return report(*result.failure, options.built_in(), out, output);
    plain_rates.push_back(frames / (middle - start));
    wide_rates.push_back(result.frames / (cpu_seconds() - middle));
  }

  const double plain_rate = median(plain_rates);
  const double wide_rate = median(wide_rates);
  const auto row = [&](const char* name, double rate) {
    return fmt::format("  {:<20}{:>10.1f}{:>8.1f}{:>9.1f}x\n", name, rate,
                       rate * kVgaFrameClocks / 1e6, rate / plain_rate);
  };
  output.print(
      fmt::format("{}: walks of {}, median of {} rounds in processor time ({})\n",
                  target.design.name, counted(frames, "frame"), kRounds, describe_chance(target)) +
          fmt::format("  {:<20}{:>10}{:>8}{:>10}\n", "", "frames/s", "MHz", "speed") +
          row("a bit per wire", plain_rate) + row("64 lanes, summed", wide_rate) +
          "Every pin of both matched the golden model on every clock.\n",
      {{"design", target.design.name},
       {"frames", frames},
       {"seed", options.seed},
       {"lanes", kLanes},
       {"plain_frames_per_second", plain_rate},
       {"lanes_frames_per_second", wide_rate},
       {"times_plain", wide_rate / plain_rate}});
  return kAllWell;
}

}  // namespace raycaster
