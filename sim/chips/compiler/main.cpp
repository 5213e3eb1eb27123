// A step of the build: `compile_chips CHIP BUILD_FOLDER` makes that chip's model, and leaves its
// generated includes in BUILD_FOLDER/generated for lint and for editors. It first
// makes the parts that every model shares.
#include <fmt/core.h>

#include "sim/chips/chips.h"
#include "sim/chips/world.h"

using namespace raycaster;

int main(int argc, char** argv) {
  try {
    prebuild_shared_parts();
    if (argc != 3) throw std::invalid_argument("usage: compile_chips CHIP BUILD_FOLDER");
    const ChipKind& chip = find_chip(argv[1]);
    const fs::path build = argv[2];
    const golden::World world = default_world();
    for (const auto& [name, text] : chip.generated_files(world)) {
      write_file(build / "generated" / name, text);
    }
    const fs::path library =
        cached_library(chip.loadable_rtl(), chip.recipe(), {.cache = {build / "cache/raycaster"}});
    write_file(chip.model_file(), read_file(library));
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
