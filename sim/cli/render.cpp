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
               true}}},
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

}  // namespace

ExitStatus run_render(const RunOptions& options, const fs::path& out, const Output& output) {
  std::optional<VideoWriter> video;
  std::optional<PictureFolderWriter> folder;
  if (!out.has_filename() || (fs::is_directory(out) && !out.has_extension())) {
    folder.emplace(out);
  } else if (is_video_file(out)) {
    video.emplace(out);
  } else if (lower_case(out.extension().string()) == ".png") {
    require_writable(out);
  } else {
    throw BadInput("--out: {} must end in .png, .gif or .mp4, or in / for a folder", out.string());
  }

  options.note_unused();
  options.target.note_unused_by_capture();
  const Choice choice = options.target.choose(false);
  const Target& target = choice.target;
  Sound sound(target.design, options.view.wav);
  Simulation::Attachments attached = target.attachments(true);
  attached.listener = [&](std::span<const Pins> pins) { sound.feed(pins); };
  HeadlessRun run(options.trace, target, options.stimulus.plan(choice, {follow_script({}), 1}),
                  std::move(attached));
  const Simulation& simulation = run.simulation();
  const Monitor& monitor = *simulation.attached.monitor;
  const auto finish_streams = [&] {
    sound.finish();
    if (video) video->finish();
  };

  try {
    run.run([&] {
      const bool has_picture = target.specification || monitor.locked();
      if (video && has_picture) video->add(options.picture(monitor), monitor.frames_per_second());
      if (folder && has_picture) folder->add(simulation.frames() - 1, options.picture(monitor));
      return true;
    });
  } catch (const DesignFault&) {
    finish_streams();
    throw;
  }
  finish_streams();
  run.require_frame();
  if (const std::string silence = sound.why_silent(); !silence.empty()) note(silence);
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
  if (folder) {
    // A folder is a reference, and part of a run would pass designs that the whole would fail.
    if (run.was_interrupted()) throw Interrupted();
    folder->finish();
  } else if (!video) {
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
