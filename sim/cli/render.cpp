// `render`: save what the monitor shows, as a picture or a video.
#include "sim/base/error.h"
#include "sim/base/png.h"
#include "sim/base/text.h"
#include "sim/cli/headless.h"
#include "sim/cli/runs.h"
#include "sim/cli/signal_report.h"
#include "sim/core/references/picture_folder.h"
#include "sim/ui/media/sound.h"
#include "sim/ui/media/video_writer.h"

namespace raycaster {
namespace {

class RenderCommand final : public Subcommand {
 public:
  OptionGroups options() override {
    run_.target.design.takes_captures = true;
    return {{"Options",
             {{"-o,--out", "FILE", "A .png, .gif or .mp4 file, or DIR/ for every frame", text(out_),
               true},
              {"--skip", "N", "Leave out the first N of the frames",
               number(run_.view.skip, 0, kMaxFrames - 1)}}},
            run_.view.options(),
            run_.target.power_up_options(),
            run_.target.chip.options(),
            run_.stimulus.options("By default the script's, or 1"),
            run_.trace.options(),
            run_.target.design.options()};
  }

  ExitStatus run(const Output& output) override {
    run_.stimulus.read(run_.target);
    return run_render(run_, out_, output);
  }

 private:
  RunOptions run_;
  fs::path out_;
};

Plan plan_for_render(const RunOptions& options, const Choice& choice) {
  const int64_t skip = options.view.skip;
  Plan plan = options.stimulus.plan(choice, {follow_script({}), skip + 1});
  if (skip >= plan.frames) {
    throw BadInput("--skip {} leaves nothing of a run of {}; --frames counts the skipped ones too",
                   skip, counted(plan.frames, "frame"));
  }
  return plan;
}

// What a run's frames go into as they come: a video or a folder, and a sound file.
class Streams {
 public:
  Streams(const RunOptions& options, const fs::path& out) : options_(options) {
    if (!out.has_filename() || (fs::is_directory(out) && !out.has_extension())) {
      folder.emplace(out);
    } else if (is_video_file(out)) {
      video.emplace(out);
    } else if (lower_case(out.extension().string()) == ".png") {
      require_writable(out);
    } else {
      throw BadInput("--out: {} must end in .png, .gif or .mp4, or in / for a folder",
                     out.string());
    }
  }

  Simulation::Attachments attach_to(const Target& target) {
    Sound::Speaker keep;
    if (video && video->carries_sound()) {
      keep = [this](auto more) { samples_.insert(samples_.end(), more.begin(), more.end()); };
    }
    sound_.emplace(target.design, options_.view.wav, keep);
    Simulation::Attachments attached = target.attachments(true);
    attached.listener = [this](std::span<const Pins> pins) {
      if (!skipping()) sound_->feed(pins);
    };
    return attached;
  }

  void end_frame(const Simulation& simulation) {
    const Monitor& monitor = *simulation.attached.monitor;
    if (!skipping() && (simulation.attached.checker || monitor.locked())) {
      if (video) video->add(options_.picture(monitor), monitor.frames_per_second(), samples_);
      if (folder) folder->add(frames_, options_.picture(monitor));
    }
    if (monitor.locked()) sound_->set_clock(monitor.clock_hz());
    samples_.clear();
    ++frames_;
  }

  void finish() {
    sound_->finish();
    if (video) video->finish();
  }

  std::string why_silent() const { return sound_->why_silent(); }

  std::optional<VideoWriter> video;
  std::optional<PictureFolderWriter> folder;

 private:
  bool skipping() const { return frames_ < options_.view.skip; }

  const RunOptions& options_;
  std::optional<Sound> sound_;
  std::vector<int16_t> samples_;  // of the frame in progress
  int64_t frames_ = 0;
};

}  // namespace

ExitStatus run_render(const RunOptions& options, const fs::path& out, const Output& output) {
  Streams streams(options, out);
  options.note_unused();
  options.target.note_unused_by_capture();
  const Choice choice = options.target.choose(false);
  const Target& target = choice.target;
  options.note_unused_seed(target);
  Simulation::Attachments attached = streams.attach_to(target);
  HeadlessRun run(options.trace, target, plan_for_render(options, choice), std::move(attached));
  const Simulation& simulation = run.simulation();
  const Monitor& monitor = *simulation.attached.monitor;
  try {
    run.run([&] {
      streams.end_frame(simulation);
      return true;
    });
  } catch (const DesignFault&) {
    streams.finish();
    throw;
  }
  streams.finish();
  run.require_frame();
  if (simulation.frames() <= options.view.skip) {
    if (!simulation.ended()) throw Interrupted();
    throw BadInput("--skip {} leaves nothing: the capture has {}", options.view.skip,
                   counted(simulation.frames(), "frame"));
  }
  if (const std::string silence = streams.why_silent(); !silence.empty()) note(silence);
  const SignalReport signal(simulation, options.target.design, target);
  Json json = run.json();
  fmt::print(stderr, "{}", signal.describe(json));
  if (signal.no_picture && !target.specification) {
    json["error"] = signal.timing.faults.front();
    output.print(
        "There was no picture to show; 'inspect' watches longer and tries the other pins\n", json);
    return kDesignAtFault;
  }
  const Image last = options.picture(monitor);
  if (streams.folder) {
    // A folder is a reference, and part of a run would pass designs that the whole would fail.
    if (run.was_interrupted()) throw Interrupted();
    streams.folder->finish();
  } else if (!streams.video) {
    write_png(out, last);
  }

  json.update({{"out", out}, {"width", last.width}, {"height", last.height}});
  if (!json.contains("warnings")) json["warnings"] = Json::array();
  for (const std::string& each : target.design.warnings) json["warnings"].push_back(each);
  output.print(
      fmt::format("Saved {} ({}x{}): {}", out.string(), last.width, last.height, run.summary()),
      json);
  if (const auto& checker = simulation.attached.checker; checker && checker->first_mismatch()) {
    fmt::print(stderr, "{}Run 'check' with the same options for more.\n",
               describe(*checker->first_mismatch()));
    return kDesignAtFault;
  }
  return run.exit_status(kAllWell);
}

std::unique_ptr<Subcommand> render_command() { return std::make_unique<RenderCommand>(); }

}  // namespace raycaster
