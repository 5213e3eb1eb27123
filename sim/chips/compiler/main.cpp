// A step of the build: `compile_chips CHIP BUILD_FOLDER` makes the parts that every model shares
// and that chip's model, and leaves its generated includes in BUILD_FOLDER/generated for lint and
// editors.
#include <fmt/core.h>

#include "sim/chips/chips.h"
#include "sim/chips/timetable.h"
#include "sim/chips/world.h"
#include "sim/models/board/board.h"

namespace raycaster {
namespace {

void compile_chip(const ChipKind& chip, const fs::path& build) {
  for (const auto& [name, text] : chip.generated_files(default_world())) {
    write_file(build / "generated" / name, text);
  }
  const BuildOptions options = {.cache = {build / "cache/raycaster"}};
  Design design = chip.loadable_rtl();
  put_on_board(design, preprocess(design), {}, options.cache);
  design.keeps_registers = true;
  Recipe recipe = timetable_recipe(chip.top, chip.usual_values);
  recipe.profiled = true;
  write_file(chip.model_file(host_flags()), read_file(cached_library(design, recipe, options)));
}

}  // namespace
}  // namespace raycaster

int main(int argc, char** argv) {
  try {
    if (argc != 3) throw std::invalid_argument("usage: compile_chips CHIP BUILD_FOLDER");
    raycaster::prebuild_shared_parts();
    raycaster::compile_chip(raycaster::find_chip(argv[1]), argv[2]);
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
