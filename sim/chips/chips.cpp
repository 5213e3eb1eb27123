#include "sim/chips/chips.h"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "sim/base/error.h"
#include "sim/chips/world.h"

namespace raycaster {

ChipKind classic_chip();
ChipKind arcade_chip();

std::span<const ChipKind> chip_kinds() {
  static const std::array chips = {classic_chip(), arcade_chip()};
  return chips;
}

const ChipKind& find_chip(std::string_view name) {
  const auto found = std::ranges::find(chip_kinds(), name, &ChipKind::name);
  if (found == chip_kinds().end()) throw BadInput("there is no chip called '{}'", name);
  return *found;
}

fs::path ChipKind::model_file(const Words& flags) const {
  return lib_dir() / fmt::format("{}{}.so", name, fmt::join(flags, ""));
}

fs::path ChipKind::model_file() const {
  for (const Words& flags : {host_flags(), Words()}) {
    if (fs::exists(model_file(flags))) return model_file(flags);
  }
  return {};
}

GeneratedFiles ChipKind::generated_files(const golden::World& world) const {
  GeneratedFiles files = includes != nullptr ? includes() : GeneratedFiles();
  files["map.vh"] = map_include(world);
  return files;
}

Design ChipKind::rtl(const golden::World& world) const {
  const auto folder = std::make_shared<TempDir>();
  for (const auto& [file, text] : generated_files(world)) write_file(*folder / file, text);
  Design design = {.name = std::string(name),
                   .top = std::string(top),
                   .include_paths = {folder->path()},
                   .stated_clock_hz = golden::kClockHz,
                   .generated = folder};
  for (const std::string_view file : sources) {
    design.sources.push_back(fs::canonical(share_dir() / "rtl" / file));
  }
  return design;
}

Design ChipKind::loadable_rtl() const {
  Design design = rtl(default_world());
  design.configs = {share_dir() / "rtl/simulation.vlt"};
  return design;
}

}  // namespace raycaster
