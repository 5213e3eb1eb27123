// `check --against`: another design, or a folder of pictures, in place of the golden model.
#include <set>

#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/cli/headless.h"
#include "sim/cli/runs.h"
#include "sim/cli/signal_report.h"
#include "sim/core/references/device_reference.h"
#include "sim/core/references/picture_reference.h"
#include "sim/models/run/waves.h"

namespace raycaster {
namespace {

constexpr int64_t kRandomFrames = 60;

Monitor monitor_of(const Target& target) {
  return Monitor(target.design.pins, target.design.stated_clock_hz);
}

// A project may keep pictures of its own, so a folder is taken for a design wherever it can be.
PictureFolder pictures_in(const fs::path& path) {
  std::set<std::string> kinds = {lower_case(path.extension().string())};
  std::error_code no_folder;
  for (const fs::path& file : fs::directory_iterator(path, no_folder)) {
    kinds.insert(lower_case(file.extension().string()));
  }
  if (fs::exists(path / "info.yaml") || kinds.contains(".v") || kinds.contains(".sv")) {
    return PictureFolder(fs::path());
  }
  PictureFolder pictures(path);
  if (pictures.files.empty() && kinds.contains(".png") && !fs::is_directory(path / "src")) {
    throw BadInput(
        "--against: {} is not a folder of pictures named like frame-0000.png, frame_0000.png or "
        "frame0.png. 'render --out DIR/' makes one",
        path.string());
  }
  return pictures;
}

// The options about the design apply to the other too, but for its list of sources.
Target other_design(const TargetOptions& options, const fs::path& path) {
  if (is_capture(path)) {
    throw BadInput("--against: a capture has its own inputs, so give it as --design instead");
  }
  TargetOptions other = options;
  other.design.path = path;
  other.design.overrides.sources.clear();
  if (is_capture(options.design.path)) other.design.overrides.pins.clear();  // which names signals
  return other.choose(false).target;
}

std::shared_ptr<DeviceSpecification> specification_of(const Target& other, const Target& design,
                                                      uint8_t ui_in, const Setting& setting) {
  const Model model = other.load(Flavour::kQuick, talkative_build());
  const auto start = [other, model] { return other.start(model); };
  const FrameSurvey theirs = survey_frames(*start(), monitor_of(other), other.design.pins, ui_in);
  const FrameSurvey ours = survey_frames(*design.start_device(talkative_build()),
                                         monitor_of(design), design.design.pins, ui_in);
  const int64_t lead =
      ours.locked && theirs.locked ? ours.clocks_to_vsync - theirs.clocks_to_vsync : 0;
  if (lead != 0) {
    note(
        fmt::format("the design's first vsync comes {} clocks after reset, and the other's {}. "
                    "They are aligned on it, and compared from there",
                    ours.clocks_to_vsync, theirs.clocks_to_vsync));
  }
  return std::make_shared<DeviceSpecification>(start, monitor_of(other), theirs, lead,
                                               std::vector{setting});
}

// Runs it all again on traced models, and adds the files to the evidence.
void add_waves(Evidence& evidence, Target target, const std::optional<Target>& other,
               const Script& script, const Mismatch& mismatch) {
  const fs::path folder = evidence.file("picture").parent_path();
  std::vector<WaveFile> waves;
  const auto start_traced = [&](const Target& side,
                                const std::string& kind) -> std::unique_ptr<Device> {
    if (side.capture) return side.capture->start();
    std::unique_ptr<Instance> instance = side.start(side.load(Flavour::kTraced, talkative_build()));
    waves.push_back({*instance, evidence.files[kind] = folder / evidence_file(kind)});
    return instance;
  };
  const std::unique_ptr<Device> device = start_traced(target, "waves");
  if (other) {
    target.specification =
        dynamic_cast<const DeviceSpecification&>(*target.specification).with([&] {
          return start_traced(*other, "waves-against");
        });
  }
  Simulation simulation(*device, target.attachments());
  if (!save_waves(simulation, script, clocks_round(mismatch), waves, target.design.clock_hz) &&
      other) {
    note("the traced builds did not differ there, so the mismatch depends on the power-up state");
  }
}

// A run against the target's specification, with the evidence of any mismatch.
struct Comparison {
  Comparison(const RunOptions& options, const Target& target, const std::optional<Target>& other,
             const Plan& plan, const fs::path& out)
      : run(options.trace, target, plan, listening(target.attachments(!other))) {
    run.run();
    const Simulation& simulation = run.simulation();
    if (const std::optional<Mismatch>& mismatch = checker().first_mismatch()) {
      evidence = save_evidence(claim_folder(out, "mismatch"), *mismatch, simulation.script(),
                               target, options.upright());
      add_waves(*evidence, target, other, simulation.script(), *mismatch);
    } else {
      run.require_frame();
    }
    json = run.json();
  }

  Simulation::Attachments listening(Simulation::Attachments attached) {
    attached.listener = [this](std::span<const Pins> pins) {
      if (!first_pins) first_pins = pins[0];
      pins_changed = pins_changed || std::ranges::count(pins, *first_pins) != std::ssize(pins);
    };
    return attached;
  }

  const Checker& checker() { return *run.simulation().attached.checker; }

  // `passed` is the verdict if nothing differed.
  ExitStatus report(const fs::path& against, const std::string& passed, const Output& output) {
    if (!pins_changed && !evidence) throw DesignFault("nothing was compared: no pin ever changed");
    json["against"] = against;
    const std::string failed = report_mismatches(checker().bad_frames(), checker().first_mismatch(),
                                                 evidence, json, against.string());
    output.print(fmt::format("Checked {}: {}{}", json["design"].get<std::string>(), run.summary(),
                             evidence ? failed : passed),
                 json);
    return run.exit_status(evidence ? kDesignAtFault : kAllWell);
  }

  std::optional<Pins> first_pins;
  bool pins_changed = false;
  HeadlessRun run;
  std::optional<Evidence> evidence;
  Json json;
};

Setting against_setting(const fs::path& against) {
  return {"against", fs::absolute(against).lexically_normal()};
}

ExitStatus check_against_design(const RunOptions& options, Choice choice, const fs::path& against,
                                const fs::path& out, const Output& output) {
  Target& target = choice.target;
  const StimulusOptions& stimulus = options.stimulus;
  if (target.capture) require_reset(*target.capture);
  const Target other = other_design(options.target, against);
  if (target.design.pins.deep_colour != other.design.pins.deep_colour) {
    throw BadInput(
        "--against: only one of the designs has its own ports with over two bits a colour, so "
        "their pins differ. Compare pictures, which 'render --out DIR/' saves");
  }
  target.design.pins.gamepad |= other.design.pins.gamepad;
  const Plan plan = stimulus.plan(
      choice, {press_at_random(target.power_up.seed, target.design.pins.gamepad), kRandomFrames});
  if (!stimulus.script && !stimulus.autopilot && !target.capture) {
    note(fmt::format("with no --script, the inputs are pressed at random, by seed {}",
                     target.power_up.seed));
  }
  const uint8_t first_ui_in = stimulus.ui_in | (stimulus.script ? stimulus.script->at(0).ui_in : 0);
  const auto specification = specification_of(other, target, first_ui_in, against_setting(against));
  target.specification = specification;

  Comparison comparison(options, target, other, plan, out);
  const int64_t skipped = specification->clocks_not_compared();
  comparison.json["clocks_not_compared"] = skipped;
  const std::string passed =
      fmt::format("Every pin matched {} on every clock{}{}.\n{}", against.string(),
                  skipped > 0 ? fmt::format(" but the {} from a reset to vsync", skipped) : "",
                  target.capture || stimulus.bits_used().uio_in != 0 ? "" : ", with uio_in low",
                  target.capture ? uncaptured_pins(*target.capture) : "");
  return comparison.report(against, passed, output);
}

ExitStatus check_against_pictures(const RunOptions& options, Choice choice, const fs::path& against,
                                  const PictureFolder& pictures, const fs::path& out,
                                  const Output& output) {
  Target& target = choice.target;
  Plan plan = options.stimulus.plan(choice, {follow_script({}), pictures.frames()});
  if (!options.stimulus.frames) plan.frames = std::max(plan.frames, pictures.frames());
  target.specification = std::make_shared<PictureSpecification>(
      pictures, monitor_of(target), target.design.pins, std::vector{against_setting(against)});

  Comparison comparison(options, target, std::nullopt, plan, out);
  const Simulation& simulation = comparison.run.simulation();
  const int64_t compared = pictures_compared(comparison.checker().reference());
  const std::string all = counted(std::ssize(pictures.files), "picture");
  comparison.json.update({{"pictures", compared}, {"pictures_in_folder", pictures.files.size()}});
  if (compared == 0) {
    throw BadInput("nothing was compared: the run reached no picture in {}", against.string());
  }
  if (!comparison.evidence && simulation.ended() && !options.stimulus.frames &&
      simulation.frames() < pictures.frames()) {
    throw BadInput("{} ends after {} of the {} in {}; give --frames {} if those will do",
                   target.design.name, compared, all, against.string(), simulation.frames());
  }
  fmt::print(stderr, "{}",
             SignalReport(simulation, options.target.design, target).describe(comparison.json));
  return comparison.report(
      against,
      fmt::format("Every pixel matched in {} of the {} in {}.\n", compared, all, against.string()),
      output);
}

}  // namespace

ExitStatus run_against(const RunOptions& options, const fs::path& against, const fs::path& out,
                       const Output& output) {
  options.note_unused();
  const Choice choice = options.target.choose(false);
  const fs::path folder = out_folder(out);
  const PictureFolder pictures = pictures_in(against);
  return pictures.files.empty()
             ? check_against_design(options, choice, against, folder, output)
             : check_against_pictures(options, choice, against, pictures, folder, output);
}

}  // namespace raycaster
