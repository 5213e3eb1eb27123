// `check`: run with no window, and compare every pin with the golden model on every clock.
#include "sim/base/png.h"
#include "sim/base/text.h"
#include "sim/chips/pilot/tours.h"
#include "sim/chips/tour/sightings.h"
#include "sim/cli/headless.h"
#include "sim/cli/runs.h"
#include "sim/cli/signal_report.h"

namespace raycaster {
namespace {

// Whether a mismatch comes before the first picture, and on pins that no map or pose explains.
bool is_no_raycaster(const Mismatch& mismatch) {
  const uint32_t wrong = mismatch.expected.word ^ mismatch.actual.word;
  return mismatch.frame == 0 && mismatch.place.vpos >= mismatch.format.height &&
         (wrong & Pins::of(0xff, 0, 0xff).word) != 0;
}

class CheckCommand final : public Subcommand {
 public:
  OptionGroups options() override {
    run_.target.design.takes_captures = true;
    return {{"Options",
             {out_folder_option(out_),
              {.names = "--against",
               .value = "PATH",
               .help = "Another design, or a folder of PNG frames, in place of the golden model",
               .store = text(against_),
               .needs = "--design"}}},
            run_.view.orientation_option(),
            run_.target.power_up_options(),
            run_.target.chip.options(),
            run_.stimulus.options("By default the script's, or a tour of 600"),
            run_.trace.options(),
            run_.target.design.options()};
  }

  ExitStatus run(const Output& output) override {
    run_.stimulus.read(run_.target);
    run_.target.note_unused_liberty();
    if (!against_.empty()) return run_against(run_, against_, out_, output);
    return run_check(run_, out_, output, kTourFrames);
  }

 private:
  RunOptions run_;
  fs::path against_;
  fs::path out_;
};

// How much of the maze the script's frames put to the test.
std::string report_sights(const GoldenSpecification& golden, const Script& script, Json& json) {
  Sightings sightings(golden.chip.make_game);
  play_back(golden, script, UINT64_MAX, [&](golden::Game& game, const ButtonSample& sample) {
    sightings.add_frame(game, sample.before, sample.buttons);
  });
  const Sights& seen = sightings.seen();
  const Sights possible = possible_sights(golden.world);
  json["seen"] = {{"cells", seen.cells.count()},
                  {"visible_cells", possible.cells.count()},
                  {"carries", seen.carries.count()},
                  {"possible_carries", possible.carries.count()}};
  return fmt::format(
      "It saw {}% of the maze: {} of {} visible cells, and {} of the position's {} carries.{}\n",
      100 * seen.cells.count() / possible.cells.count(), seen.cells.count(), possible.cells.count(),
      seen.carries.count(), possible.carries.count(),
      golden.loads || seen == possible ? "" : " 'regress --design' sees them all.");
}

}  // namespace

std::string report_mismatches(int64_t bad_frames, const std::optional<Mismatch>& first,
                              const std::optional<Evidence>& evidence, Json& json,
                              const std::string& reference) {
  json["mismatches"] = bad_frames;
  json["first_mismatch"] = nullptr;
  if (!first) return fmt::format("Every pin matched {} on every clock.\n", reference);

  const PortValues port = first->ports().front();
  Json& details = json["first_mismatch"] = {
      {"frame", first->frame}, {"vpos", first->place.vpos}, {"hpos", first->place.hpos},
      {"port", port.name},     {"expected", port.expected}, {"actual", port.actual}};
  for (const StateField& field : first->state) details[field.key] = field.value;
  if (evidence) {
    for (const auto& [kind, file] : evidence->files) details[kind] = file;
    details["replay"] = evidence->replay;
  }
  return describe(*first) + (evidence ? describe(*evidence) : "") +
         fmt::format("FAILED: {} differed from {}.\n", counted(bad_frames, "frame"), reference);
}

std::string uncaptured_pins(const Capture& capture) {
  if (capture.wiring.pins.deep_colour) return "";
  const Pins missing = {~capture.outputs()};
  std::string text;
  for (const auto& [port, bits] : {std::pair{"uo_out", missing.uo_out()},
                                   {"uio_out", missing.uio_out()},
                                   {"uio_oe", missing.uio_oe()}}) {
    if (bits != 0)
      text += fmt::format("{} bits {:#04x} of {}",
                          text.empty() ? "Not captured, and so not compared:" : ",", bits, port);
  }
  return text.empty() ? "" : text + ".\n";
}

ExitStatus run_check(const RunOptions& options, const fs::path& out, const Output& output,
                     int64_t tour_frames, const fs::path& picture) {
  options.target.note_unused_by_capture();
  const Choice choice = options.target.choose(true);
  const Target& target = choice.target;
  const fs::path folder = out_folder(out);
  const Plan tour = {take_tour(choice.golden->chip, choice.golden->world, target.power_up.seed),
                     tour_frames};
  HeadlessRun run(options.trace, target, options.stimulus.plan(choice, tour),
                  target.attachments(!picture.empty()));
  run.run();

  const Simulation& simulation = run.simulation();
  const Checker& checker = *simulation.attached.checker;
  std::optional<Evidence> evidence;
  if (checker.first_mismatch()) {
    evidence = save_evidence(claim_folder(folder, "mismatch"), *checker.first_mismatch(),
                             simulation.script(), target, options.view.orientation != "signal");
  }
  Json json = run.json();
  std::string text =
      "Checked " + target.design.name + ": " + run.summary() +
      report_mismatches(checker.bad_frames(), checker.first_mismatch(), evidence, json);
  if (const auto& first = checker.first_mismatch()) {
    if (!choice.golden->loads && is_no_raycaster(*first)) {
      text +=
          "Its sync or its uio pins are not a raycaster's from the start. To hold another kind of "
          "design against an earlier version or saved pictures, use --against.\n";
    }
  } else if (target.capture) {
    run.require_frame();
    text += uncaptured_pins(*target.capture);
  } else {
    text += report_sights(*choice.golden, simulation.script().first(simulation.frames()), json);
  }
  if (!picture.empty()) {
    write_png(picture, options.picture(*simulation.attached.monitor));
    json["out"] = picture;
    text += SignalReport(simulation, options.target.design, target).describe(json);
    text += fmt::format("Saved the last frame as {}\n", picture.string());
  }
  output.print(text, json);
  return run.exit_status(evidence ? kDesignAtFault : kAllWell);
}

std::unique_ptr<Subcommand> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace raycaster
