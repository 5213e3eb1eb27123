#include "sim/chips/timetable.h"

#include <fmt/core.h>

#include "golden/video.h"

namespace raycaster {

Recipe timetable_recipe(std::string_view top, const UsualValues& usual) {
  constexpr int kPhaseClocks = 32;
  Recipe recipe = recipe_for(Flavour::kQuick);
  recipe.verilator_options.insert(recipe.verilator_options.end(),
                                  {"--flatten", "--output-split", "0"});
  recipe.hot_flags =
      host_flags() +
      Words{"-O2",
            "-fno-tree-vectorize",
            "-fno-tree-pre",  // what it keeps for reuse only spills
            fmt::format("-DRAYCASTER_COUNTER={}__DOT__u_timing__DOT__column", top),
            "-DRAYCASTER_COUNTER_BITS=10",
            fmt::format("-DRAYCASTER_FIRST_COUNT={}", -golden::kWidth / 2),
            fmt::format("-DRAYCASTER_PHASE_CLOCKS={}", kPhaseClocks),
            fmt::format("-DRAYCASTER_PHASES={}", golden::kLineClocks / kPhaseClocks)};
  std::string all_hold = "true";
  for (const auto& [signal, value] : usual) {
    all_hold += fmt::format(" && (state).{}__DOT__{} == {}", top, signal, value);
  }
  if (!usual.empty()) recipe.hot_flags.push_back("-DRAYCASTER_USUAL(state)=" + all_hold);
  return recipe;
}

}  // namespace raycaster
