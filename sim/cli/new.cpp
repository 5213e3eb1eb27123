// `new`: a small working project to start from.
#include <fmt/format.h>

#include "sim/base/error.h"
#include "sim/base/png.h"
#include "sim/base/process.h"
#include "sim/cli/headless.h"
#include "sim/cli/project_options.h"
#include "sim/core/references/picture_folder.h"
#include "sim/tapeout/export/manifest.h"
#include "sim/tapeout/export/starter.h"

namespace raycaster {
namespace {

constexpr int kReferenceFrames = 4;

// Runs the project, and adds what it shows: the reference frames, and the datasheet's picture.
void add_pictures(Texts& files) {
  const TempDir scratch;
  write_files(scratch.path(), files);
  const Target target = {.design = load_design(scratch.path())};
  HeadlessRun run({}, target, {follow_script({}), kReferenceFrames}, target.attachments(true));
  const Simulation& simulation = run.simulation();
  PictureFolderWriter frames(scratch / "test/frames");
  run.run([&] {
    const Image picture = simulation.attached.monitor->picture(View::kPicture);
    frames.add(simulation.frames() - 1, picture);
    files.emplace("docs/frame.png", encode_png(picture));
    return true;
  });
  if (run.exit_status(kAllWell) == kInterrupted) throw Interrupted();
  frames.finish();
  for (const auto& [number, file] : PictureFolder(scratch / "test/frames").files) {
    files[file.lexically_relative(scratch.path())] = read_file(file);
  }
}

class NewCommand final : public Subcommand {
 public:
  OptionGroups options() override {
    return {{"Options", {{"DIR", "DIR", "A new or empty folder", text(out_), true}}},
            project_options(details_)};
  }

  ExitStatus run(const Output& output) override {
    require_empty(out_);
    const Pdk& pdk = *find_library({.pdk = details_.pdk, .shuttle = details_.shuttle}).pdk;
    ProjectContents contents = starter_contents(out_, details_);
    contents.check_details(pdk);
    contents.values["FRAMES"] = std::to_string(kReferenceFrames);
    Texts files = project_files(contents, pdk, pdk.tiles.front());
    add_pictures(files);
    require_empty(out_);  // the build took a while
    write_files(out_, files);

    output.print(fmt::format("Wrote {} to {}, for {}. Play it, and edit src/painter.v meanwhile:\n"
                             "  raycaster play --design {}\n{}",
                             contents.top(), out_.string(), pdk.title, shell_line({out_}),
                             shuttle_advice(contents, pdk)),
                 {{"out", out_},
                  {"top", contents.top()},
                  {"pdk", pdk.name},
                  {"shuttle", contents.shuttle(pdk)}});
    return kAllWell;
  }

 private:
  fs::path out_;
  SubmissionDetails details_;
};

}  // namespace

std::unique_ptr<Subcommand> new_command() { return std::make_unique<NewCommand>(); }

}  // namespace raycaster
