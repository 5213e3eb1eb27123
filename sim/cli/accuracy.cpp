// `accuracy`: a raycaster's wrong pixels against exact geometry, from its pins alone.
#include "sim/chips/accuracy/accuracy.h"

#include <fmt/ranges.h>

#include "sim/base/text.h"
#include "sim/cli/target_options.h"

namespace raycaster {
namespace {

class AccuracyCommand final : public Subcommand {
 public:
  OptionGroups options() override {
    return {{"Options",
             {{"--poses", "N", "How many to measure at least; 4096 by default",
               number(poses_, 1, 1'000'000)}}},
            target_.power_up_options(),
            target_.chip.options(),
            target_.design.options()};
  }

  ExitStatus run(const Output& output) override {
    const auto [target, golden] = target_.choose(false);
    const auto device = target.start(target.load(flavour_for_run(poses_), talkative_build()));
    Simulation simulation(*device, {.monitor = target.attachments(true).monitor});
    const Accuracy accuracy = measure_accuracy(simulation, golden->world, poses_, target_.seed);
    output.print(fmt::format("{}: {:.1f} wrong pixels a frame, over {} at {} ({})\n"
                             "  the worst has {}, from --pose {}\n"
                             "  steps east, north, west and south: {:.4f} of a cell\n",
                             target.design.name, accuracy.wrong_pixels,
                             counted(accuracy.poses, "pose"), counted(accuracy.stops, "stop"),
                             describe_chance(target), accuracy.most_wrong_pixels,
                             to_string(accuracy.worst_pose), fmt::join(accuracy.step_cells, ", ")),
                 {{"design", target.design.name},
                  {"wrong_pixels", accuracy.wrong_pixels},
                  {"poses", accuracy.poses},
                  {"stops", accuracy.stops},
                  {"most_wrong_pixels", accuracy.most_wrong_pixels},
                  {"worst_pose", to_string(accuracy.worst_pose)},
                  {"step_cells", accuracy.step_cells},
                  {"frames", simulation.frames()},
                  {"seed", target_.seed}});
    return kAllWell;
  }

 private:
  TargetOptions target_;
  int poses_ = 4096;
};

}  // namespace

std::unique_ptr<Subcommand> accuracy_command() { return std::make_unique<AccuracyCommand>(); }

}  // namespace raycaster
