#include "sim/chips/timetable.h"

#include <fmt/core.h>

#include "golden/video.h"

namespace raycaster {

Recipe timetable_recipe(std::string_view top) {
  constexpr int kPhaseClocks = 32;
  Recipe recipe = recipe_for(Flavour::kQuick);
  recipe.verilator_options.insert(recipe.verilator_options.end(),
                                  {"--flatten", "--output-split", "0"});
  recipe.hot_flags =
      host_flags() +
      Words{"-O2",
            "-fno-tree-vectorize",
            fmt::format("-DRAYCASTER_COUNTER={}__DOT__u_timing__DOT__column", top),
            "-DRAYCASTER_COUNTER_BITS=10",
            fmt::format("-DRAYCASTER_FIRST_COUNT={}", -golden::kWidth / 2),
            fmt::format("-DRAYCASTER_PHASE_CLOCKS={}", kPhaseClocks),
            fmt::format("-DRAYCASTER_PHASES={}", golden::kLineClocks / kPhaseClocks)};
  // The map is read from the model itself: an array that is indexed at run time would keep the
  // whole copy of the state in memory. The assertion fails if the RTL renames it.
  recipe.hot_prelude = fmt::format(
      "#include \"Vmodel__Syms.h\"\nstatic_assert(sizeof(Vmodel___024root::{0}) > 0);\n"
      "#define {0} vlSymsp->TOP.{0}\n",
      fmt::format("{}__DOT__u_map__DOT__cells", top));
  return recipe;
}

}  // namespace raycaster
