// Compiles a design, with the harness of sim/models/harness, into a shared library for
// sim/models/model.h. Every function throws BadInput if the design does not compile, and
// Interrupted if it is stopped.
#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "sim/models/cache.h"
#include "sim/models/compiler.h"
#include "sim/models/design.h"
#include "sim/models/model.h"

namespace raycaster {

// All give the same pins.
enum class Flavour {
  kFast,      // the clock loop of generated/fast_path/clock.h, compiled again with a profile
  kQuick,     // the same loop, lightly optimised: ready much sooner, and somewhat slower
  kPlain,     // eval() on both edges, which the others are tested against
  kTraced,    // can write waveforms
  kProbed,    // likewise, and every signal is a variable
  kCoverage,  // counts lines, branches and toggles
};

// Of the fast flavour and the quick, the one that ends a run of so many frames sooner.
Flavour flavour_for_run(int64_t frames);

struct BuildOptions {
  std::function<void(std::string_view step)> progress;  // told as each slow step starts
  std::stop_token stop;
  Cache cache;

  void report(std::string_view step) const {
    if (progress) progress(step);
  }
};

// From the cache, where it is built first if the design, the tools or the harness have changed.
Model load_model(const Design& design, Flavour flavour, const BuildOptions& options = {});

// The fast flavour if the cache has it, and otherwise the quick one.
Model load_model_soon(const Design& design, const BuildOptions& options = {});

// Puts the fast flavour in the cache for next time, with idle processor time. Dropping the thread
// cancels that at once.
[[nodiscard]] std::jthread optimise_in_background(Design design, Cache cache = {});

// How a library is made. The flavours are recipes, and a model with other ports brings its own.
// Verilator's class is Vmodel; its code is in model_hot.inc, and model_cold.inc for start-up.
struct Recipe {
  std::vector<std::string> verilator_options;
  std::filesystem::path hot_source;   // includes model_hot.inc
  std::filesystem::path cold_source;  // includes model_cold.inc, and is not optimised
  std::vector<std::string> hot_flags = kQuickFlags;
  bool direct_clock = true;  // whether generated/fast_path/clock.h may bypass eval()
  bool profiled = false;     // needs the calls of sim/models/harness/abi.h
};

Recipe recipe_for(Flavour flavour);

// The library's place in the cache, where it is built first if need be.
std::filesystem::path cached_library(const Design& design, const Recipe& recipe,
                                     const BuildOptions& options = {});

}  // namespace raycaster
