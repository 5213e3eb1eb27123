#include "sim/models/run/reset_check.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>
#include <numeric>
#include <set>

#include "sim/base/error.h"

namespace raycaster {
namespace {

using enum PowerUp::State;

constexpr size_t kLeastFrames = 4;
constexpr size_t kFramesToRecover = 12;  // counters that start out of range must come round
constexpr PowerUp kAllZeros = {kZeros, 1, true};

// What the monitor showed of one frame. Without sync there is no timing.
struct Shown {
  size_t picture = 0;  // its hash
  std::optional<Timing> timing;

  bool operator==(const Shown&) const = default;
};

// Stops early at a frame that differs from `usual`, if that has any.
std::vector<Shown> watch_frames(const Target& target, Device& device, const Script& script,
                                size_t frames, const std::vector<Shown>& usual = {}) {
  Simulation simulation(device, target.attachments());
  const Monitor& monitor =
      *simulation.attached.monitor;  // NOLINT(bugprone-unchecked-optional-access)
  std::vector<Shown> shown;
  while (shown.size() < frames &&
         (usual.empty() || shown.empty() || shown.back() == usual[shown.size() - 1])) {
    try {
      simulation.run_frame(script.at(simulation.frames()));
    } catch (const DesignFault&) {
      shown.resize(frames);  // it ended the simulation, and so has no signal
      break;
    }
    if (simulation.in_frame()) throw Interrupted();
    const std::vector<Pixel> pixels = monitor.picture().pixels;
    const std::string_view bytes(reinterpret_cast<const char*>(pixels.data()),
                                 pixels.size() * sizeof(Pixel));
    shown.push_back({std::hash<std::string_view>()(bytes),
                     monitor.locked() ? std::optional<Timing>(monitor.report()) : std::nullopt});
  }
  return shown;
}

// Finds registers that change the pictures by themselves, by halving the suspects.
class RegisterSearch {
 public:
  RegisterSearch(Target target, const Script& script, size_t frames, const BuildOptions& options)
      : target_(std::move(target)), script_(script), model_(open_registers(options)) {
    const std::unique_ptr<Instance> instance = model_.create(kAllZeros);
    for (const Variable& each : instance->variables()) paths_.push_back(each.path);
    usual_ = watch_frames(target_, *instance, script_, frames);
  }

  // A register of a few bits may be no different in one of the states, so each is tried.
  std::vector<std::string> run(const std::vector<PowerUp>& states) {
    for (const PowerUp& state : states) {
      std::vector<size_t> suspects(paths_.size());
      std::iota(suspects.begin(), suspects.end(), 0);
      std::erase_if(suspects, [this](size_t index) { return found_.contains(index); });
      search(suspects, state);
    }
    std::vector<std::string> names;
    names.reserve(found_.size());
    for (const size_t index : found_) names.push_back(paths_[index]);
    return names;
  }

  bool gave_up() const { return std::clock() - start_ > kMostTime; }

 private:
  static constexpr std::clock_t kMostTime = 10 * CLOCKS_PER_SEC;

  Model open_registers(const BuildOptions& options) {
    target_.design.initialised = target_.design.registers;
    return Model(cached_library(target_.design, recipe_for(Flavour::kQuick), options),
                 target_.design);
  }

  void search(std::span<const size_t> suspects, const PowerUp& state) {
    if (suspects.empty() || gave_up()) return;
    const std::unique_ptr<Instance> instance = model_.create(kAllZeros);
    for (const size_t index : suspects) instance->fill(index, state);
    if (watch_frames(target_, *instance, script_, usual_.size(), usual_) == usual_) return;
    if (suspects.size() == 1) {
      found_.insert(suspects.front());
      return;
    }
    search(suspects.first(suspects.size() / 2), state);
    search(suspects.subspan(suspects.size() / 2), state);
  }

  Target target_;
  const Script& script_;
  Model model_;
  std::clock_t start_ = std::clock();
  std::vector<std::string> paths_;
  std::vector<Shown> usual_;
  std::set<size_t> found_;
};

std::string options_for(const PowerUp& state) {
  return fmt::format("--power-up {}{}", name_of(state.state),
                     state.state == kRandom ? fmt::format(" --seed {}", state.seed) : "");
}

}  // namespace

ResetFindings check_reset(const Target& target, const Script& script, size_t frames,
                          const BuildOptions& options) {
  if (target.design.is_for_fpga) {
    options.report(
        "Skipping the check of the reset, since an FPGA sets every register at power-up");
    return {};
  }
  frames = std::max(frames, kLeastFrames);
  const uint64_t seed = target.power_up.seed;
  const std::vector<PowerUp> states = {{kOnes}, {kRandom, seed}, {kRandom, seed + 1}};
  const Model model = target.load(Flavour::kQuick, options);
  const auto watch = [&](const PowerUp& state, size_t count) {
    return watch_frames(target, *model.create(state), script, count);
  };

  const std::vector<Shown> usual = watch(kAllZeros, frames);
  std::optional<PowerUp> differs;
  std::optional<PowerUp> loses_sync;
  std::optional<Shown> usual_later;
  size_t frames_to_differ = kLeastFrames;
  for (const PowerUp& state : states) {
    const std::vector<Shown> shown = watch(state, frames);
    if (shown != usual) {
      differs = differs.value_or(state);
      const size_t same = std::ranges::mismatch(shown, usual).in1 - shown.begin();
      frames_to_differ = std::max(frames_to_differ, same + 1);
    }
    if (shown.back().timing == usual.back().timing || loses_sync) continue;
    if (frames < kFramesToRecover && !usual_later)
      usual_later = watch(kAllZeros, kFramesToRecover).back();
    if (!usual_later || watch(state, kFramesToRecover).back().timing != usual_later->timing) {
      loses_sync = state;
    }
  }
  ResetFindings findings = {.states = int(states.size()) + 1, .frames = frames};
  if (!differs) return findings;

  options.report("Looking for the registers that lack a reset");
  RegisterSearch search(target, script, frames_to_differ, options);
  findings.registers = search.run(states);
  const std::string cause =
      findings.registers.empty()
          ? "no one register was found to be the cause; look for a wire with no driver, a latch, "
            "or several registers together"
          : fmt::format("reset leaves out {}{}", fmt::join(findings.registers, ", "),
                        search.gave_up() ? ", and perhaps more" : "");
  (loses_sync ? findings.faults : findings.warnings)
      .push_back(fmt::format("{} depends on the power-up state: {} (compare {} with {})",
                             loses_sync ? "sync" : "the picture", cause, options_for(kAllZeros),
                             options_for(loses_sync.value_or(*differs))));
  return findings;
}

}  // namespace raycaster
