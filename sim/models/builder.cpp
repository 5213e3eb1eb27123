#include "sim/models/builder.h"

#include <sys/resource.h>
#include <unistd.h>

#include <future>

#include "sim/base/error.h"
#include "sim/models/toolchain.h"
#include "sim/models/training.h"

namespace raycaster {
namespace {

// Training is cut off after this long. Without a profile the model is only slower.
constexpr double kTrainingLimitSeconds = 120;

// A design, read once, so that its key and its build agree even while the user is saving files.
class Build {
 public:
  Build(const Design& design, const BuildOptions& options)
      : design_(design), options_(options), source_(simulated_source(design, options.stop)) {}

  bool is_cached(const Recipe& recipe) const {
    return fs::exists(options_.cache.path(key(recipe), ".so"));
  }

  fs::path cached(const Recipe& recipe) const {
    const auto make = [&](const fs::path& output) { write(recipe, output); };
    return options_.cache.get(key(recipe), ".so", make, options_.stop);
  }

 private:
  void write(const Recipe& recipe, const fs::path& output) const {
    BuildDirectory directory(options_);
    options_.report("Verilating " + design_.top);
    directory.verilate(design_, source_, recipe.verilator_options);
    directory.prepare_harness(recipe.direct_clock);

    options_.report("Compiling " + design_.top);
    auto runtime = std::async(std::launch::async, [&] { return directory.runtime_objects(); });
    auto cold = std::async(std::launch::async,
                           [&] { directory.compile(recipe.cold_source, "cold.o", kQuickFlags); });
    Words hot_flags = recipe.hot_flags;
    const auto compile_hot = [&](const Words& more_flags) {
      directory.compile(recipe.hot_source, "hot.o", hot_flags + more_flags);
    };
    const Words first_flags = recipe.profiled ? Words{"-fprofile-generate"} : Words{};
    try {
      compile_hot(first_flags);
    } catch (const BadInput&) {
      // Verilator writes more shapes of code than generated/local_state.h knows.
      options_.report("Compiling " + design_.top + " again, for a slower loop");
      hot_flags.emplace_back("-DRAYCASTER_STATE=0");
      compile_hot(first_flags);
    }
    cold.get();
    // Of an inline function the linker keeps the first copy, so the optimised objects come first.
    const Words objects = Words{"hot.o"} + runtime.get() + Words{"cold.o"};

    if (recipe.profiled) {
      options_.report("Optimising " + design_.top);
      train(directory, objects);
      compile_hot({"-fprofile-use"});
    }
    directory.link(objects, "model.so", {"-shared", "-Wl,-z,defs"});
    write_file(output, read_file(directory.folder() / "model.so"));
  }

  // $readmem data is no part of it, because a model reads that each time it starts.
  Key key(const Recipe& recipe) const {
    Key key = source_key(design_, source_);
    key.add_all(recipe.verilator_options).add_all(recipe.hot_flags);
    key.add(read_file(recipe.hot_source)).add(read_file(recipe.cold_source));
    key.add(recipe.direct_clock ? "direct" : "eval");
    return key.add(recipe.profiled ? encode(typical_stimulus()) : "");
  }

  void train(const BuildDirectory& directory, const Words& objects) const {
    directory.compile(harness_file("trainer.cpp"), "trainer.o", kQuickFlags);
    directory.link(objects + Words{"trainer.o"}, "trainer", {"-fprofile-generate"});
    const std::vector<fs::path> data_folders = design_.data_folders();
    Process trainer({.arguments = Words{directory.folder() / "trainer"} +
                                  Words(data_folders.begin(), data_folders.end()),
                     .folder = directory.folder(),
                     .timeout_seconds = kTrainingLimitSeconds});
    trainer.write(encode(typical_stimulus()));
    trainer.wait(options_.stop);
  }

  const Design& design_;
  const BuildOptions& options_;
  Source source_;
};

}  // namespace

Flavour flavour_for_run(int64_t frames) {
  constexpr int64_t kBreakEvenFrames = 1500;
  return frames >= kBreakEvenFrames ? Flavour::kFast : Flavour::kQuick;
}

Recipe recipe_for(Flavour flavour) {
  // "unique" leaves the power-up state to be chosen at run time.
  Recipe recipe = {.verilator_options = {"-O3", "--x-assign", "fast", "--x-initial", "unique",
                                         "--noassert", "--timescale-override", "1ns/1ps"},
                   .hot_source = harness_file("loop.cpp"),
                   .cold_source = harness_file("instance.cpp")};
  Words& options = recipe.verilator_options;
  switch (flavour) {
    case Flavour::kFast:
      options.emplace_back("--flatten");  // even the modules that have public signals
      recipe.hot_flags = Words{"-O3"} + host_flags();
      recipe.profiled = true;
      break;
    case Flavour::kQuick:
      break;
    case Flavour::kPlain:
      recipe.direct_clock = false;
      break;
    case Flavour::kProbed:
      options.emplace_back("--public-flat-rw");
      [[fallthrough]];
    case Flavour::kTraced:
      options = options + Words{"--trace-fst", "--trace-structs", "--trace-max-array", "256"};
      break;
    case Flavour::kCoverage:
      recipe.hot_flags = {"-O2"};
      options = options + Words{"--coverage-line", "--coverage-toggle"};
      break;
  }
  return recipe;
}

fs::path cached_library(const Design& design, const Recipe& recipe, const BuildOptions& options) {
  return Build(design, options).cached(recipe);
}

Model load_model(const Design& design, Flavour flavour, const BuildOptions& options) {
  if (design.runs_without_verilator()) {
    if (flavour == Flavour::kFast || flavour == Flavour::kQuick) return Model(design.make_device);
    options.report("Running the netlist in Verilator, which alone can record its signals");
  }
  return Model(cached_library(design, recipe_for(flavour), options), design);
}

Model load_model_soon(const Design& design, const BuildOptions& options) {
  if (design.runs_without_verilator()) return Model(design.make_device);
  const Build build(design, options);
  const Recipe fast = recipe_for(Flavour::kFast);
  return Model(build.cached(build.is_cached(fast) ? fast : recipe_for(Flavour::kQuick)), design);
}

std::jthread optimise_in_background(Design design, Cache cache) {
  if (design.runs_without_verilator()) return {};
  const auto work = [](const std::stop_token& stop, const Design& wanted, const Cache& into) {
    constexpr int kLowestPriority = 19;  // the tools inherit it from this thread
    setpriority(PRIO_PROCESS, gettid(), kLowestPriority);
    try {
      cached_library(wanted, recipe_for(Flavour::kFast), {.stop = stop, .cache = into});
    } catch (const std::exception&) {
      // Stopped, or the design no longer compiles, which its next load reports.
    }
  };
  return std::jthread(work, std::move(design), std::move(cache));
}

}  // namespace raycaster
