#include "sim/gates/pdk.h"

#include <fmt/format.h>
#include <fnmatch.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <regex>

#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/models/project/yaml_file.h"

namespace raycaster {
namespace {

using Words = std::vector<std::string>;

fs::path pdk_file(const std::string& name) { return share_dir() / "constraints/pdks" / name; }

std::vector<TileSize> read_tile_sizes(const YAML::Node& file) {
  // The margins of a project's config.json, on both sides together.
  constexpr int kMarginSites = 12;
  constexpr int kMarginRows = 2;
  const auto [site_um, row_um] = file["site_um"].as<std::pair<double, double>>();
  std::vector<TileSize> sizes;
  for (const auto& size : file["tiles_um"]) {
    const auto [width_um, height_um] = size.second.as<std::pair<double, double>>();
    const int rows = int(std::lround(height_um / row_um)) - kMarginRows;
    sizes.push_back(
        {size.first.as<std::string>(), rows, (width_um - kMarginSites * site_um) * rows * row_um});
  }
  return sizes;
}

LayoutCosts read_layout_costs(const YAML::Node& costs) {
  const auto number = [&](const char* key) { return costs[key].as<double>(); };
  const auto by_path = [&](const char* key) { return costs[key].as<std::array<double, 3>>(); };
  return {.most_fill_percent = number("most_fill_percent"),
          .taps = number("taps"),
          .repair_of_logic = number("repair_of_logic"),
          .busy_pin_um2 = number("busy_pin_um2"),
          .clock_per_flop_um2 = number("clock_per_flop_um2"),
          .least_two_level_flops = costs["least_two_level_flops"].as<int>(),
          .two_level_clock_um2 = number("two_level_clock_um2"),
          .hold_buffer_um2 = number("hold_buffer_um2"),
          .hold_buffers = by_path("hold_buffers"),
          .hold_buffers_at_small_margin = by_path("hold_buffers_at_small_margin"),
          .area_beside_sky130 = number("area_beside_sky130"),
          .flop_um2 = number("flop_um2"),
          .generic_gate_um2 = number("generic_gate_um2")};
}

Pdk read_pdk(const std::string& name) {
  const YAML::Node file = read_yaml(pdk_file(name + ".yaml"));
  const auto word = [&](const char* key) { return file[key].as<std::string>(); };
  const auto words = [&](const char* key) { return file[key].as<Words>(); };
  const auto cell = [&](const char* key) {
    const Words all = words(key);
    return all.empty() ? NamedCell() : NamedCell{all.front(), {all.begin() + 1, all.end()}};
  };
  return {.name = name,
          .title = word("title"),
          .folder = word("folder"),
          .other_folders = words("other_folders"),
          .shuttles = word("shuttles"),
          .default_shuttle = word("default_shuttle"),
          .library = word("library"),
          .cell_prefixes = words("cell_prefixes"),
          .corners = words("corners"),
          .physical_cells = words("physical_cells"),
          .excluded_cells = words("excluded_cells"),
          .power_pins = words("power_pins"),
          .power_ports = words("power_ports"),
          .buffer = cell("buffer"),
          .tie_high = cell("tie_high"),
          .tie_low = cell("tie_low"),
          .latch = cell("latch"),
          .low_latch = cell("low_latch"),
          .tiles = read_tile_sizes(file),
          .layout = read_layout_costs(file["layout"]),
          .template_values = file["template"].as<std::map<std::string, std::string>>()};
}

const Pdk* first_pdk(const auto& matches) {
  const auto found = std::ranges::find_if(pdks(), matches);
  return found == pdks().end() ? nullptr : &*found;
}

// "dfxtp_2" for sky130_fd_sc_hd__dfxtp_2, and "dfrbpq_1" for sg13g2_dfrbpq_1.
std::string without_library(std::string_view cell) {
  const size_t mark = cell.find("__");
  return std::string(cell.substr(mark == std::string::npos ? cell.find('_') + 1 : mark + 2));
}

// The library that the cells' names give, such as GF180's of 9 tracks, or else the usual one.
std::string library_of(const Pdk& pdk, const Names& cells) {
  for (const std::string& cell : cells) {
    const size_t mark = cell.find("__");
    if (mark != std::string::npos && !pdk.is_physical(cell)) return cell.substr(0, mark);
  }
  return pdk.library;
}

// Empty if it is not under $PDK_ROOT.
fs::path installed_liberty(const Pdk& pdk, const std::string& library, const std::string& corner) {
  const char* root = std::getenv("PDK_ROOT");
  if (root == nullptr) return {};
  Words folders = pdk.other_folders;
  folders.insert(folders.begin(), pdk.folder);
  for (const std::string& folder : folders) {
    for (const char* extension : {".lib", ".lib.gz"}) {
      fs::path path = fs::path(root) / folder / "libs.ref" / library / "lib" / library;
      if (fs::is_regular_file(path += corner + extension)) return path;
    }
  }
  return {};
}

// The first in a Liberty file that belongs to some process.
std::string first_cell(const fs::path& file) {
  if (!fs::is_regular_file(file)) throw BadInput("{}: no such Liberty file", file.string());
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> text(gzopen(file.c_str(), "rbe"), gzclose);
  if (!text) throw file_error("read", file);
  static const std::regex heading(R"(\bcell\s*\(\s*"?(\w+))");
  std::array<char, 1024> line;
  while (gzgets(text.get(), line.data(), line.size()) != nullptr) {
    std::cmatch cell;
    if (std::string_view(line.data()).find("cell") == std::string::npos) continue;
    if (std::regex_search(line.data(), cell, heading) && pdk_of_cell(cell.str(1)) != nullptr)
      return cell[1];
  }
  throw BadInput("{}: not a Liberty file of the cells of {}", file.string(),
                 fmt::join(pdk_names(), " or "));
}

// How a project's workflow calls Tiny Tapeout's action. What it does not say is empty.
struct GdsAction {
  std::string shuttle;
  std::string pdk_folder;
};

GdsAction read_gds_action(const fs::path& file) {
  constexpr std::string_view kAction = "tinytapeout/tt-gds-action@";
  if (std::error_code error; !fs::is_regular_file(file, error)) return {};
  const YAML::Node jobs = yaml_child(read_yaml(file), "jobs");
  if (!jobs.IsMap()) return {};
  for (const auto& job : jobs) {
    const YAML::Node steps = yaml_child(job.second, "steps");
    for (size_t i = 0; steps.IsSequence() && i < steps.size(); ++i) {
      const std::string action = yaml_text(yaml_child(steps[i], "uses"));
      if (!lower_case(action).starts_with(kAction)) continue;
      return {action.substr(kAction.size()),
              yaml_text(yaml_child(yaml_child(steps[i], "with"), "pdk"))};
    }
  }
  return {};
}

const Pdk& agreed_pdk(const LibraryClues& clues) {
  const Pdk* agreed = nullptr;
  std::string first;
  const auto take = [&](const Pdk* pdk, const std::string& clue, const char* advice = "") {
    if (pdk == nullptr || pdk == agreed) return;
    if (agreed != nullptr) {
      throw BadInput("{} is for {}, but {} is for {}{}", first, agreed->title, clue, pdk->title,
                     advice);
    }
    agreed = pdk;
    first = clue;
  };
  if (!clues.pdk.empty()) take(&find_pdk(clues.pdk), "--pdk " + clues.pdk);
  take(pdk_of_shuttle(clues.shuttle), "the shuttle " + clues.shuttle);
  for (const std::string& cell : clues.cells) take(pdk_of_cell(cell), "the design's cell " + cell);
  for (const fs::path& file : clues.files) take(&pdk_of_liberty(file), file.string());
  if (clues.pdk.empty() && clues.shuttle.empty() && !clues.project.empty()) {
    const fs::path file = clues.project / ".github/workflows/gds.yaml";
    const GdsAction action = read_gds_action(file);
    constexpr const char* kAdvice = "; --pdk overrides the workflow";
    take(pdk_of_shuttle(action.shuttle),
         fmt::format("the shuttle {} in {}", action.shuttle, file.string()), kAdvice);
    take(first_pdk([&](const Pdk& pdk) { return pdk.folder == action.pdk_folder; }),
         fmt::format("'pdk: {}' in {}", action.pdk_folder, file.string()), kAdvice);
  }
  return agreed != nullptr ? *agreed : pdks().front();
}

}  // namespace

std::string NamedCell::with_pins() const {
  return fmt::format("{} {}", name, fmt::join(pins, " "));
}

bool Pdk::has_cell(std::string_view cell) const {
  return std::ranges::any_of(cell_prefixes, [&](auto& prefix) { return cell.starts_with(prefix); });
}

bool Pdk::is_physical(std::string_view cell) const {
  const std::string rest = without_library(cell);
  return has_cell(cell) &&
         std::ranges::any_of(physical_cells, [&](auto& start) { return rest.starts_with(start); });
}

bool Pdk::is_excluded(std::string_view cell) const {
  const std::string rest = without_library(cell);
  return std::ranges::any_of(excluded_cells, [&](const std::string& pattern) {
    return fnmatch(pattern.c_str(), rest.c_str(), 0) == 0;
  });
}

std::string Pdk::family_of(std::string_view cell) const {
  const std::string rest = without_library(cell);
  return rest.substr(0, rest.rfind('_'));
}

fs::path Pdk::models_file() const { return pdk_file(name + ".v"); }

const TileSize* Pdk::find_tiles(std::string_view size) const {
  const auto found = std::ranges::find(tiles, size, &TileSize::name);
  return found == tiles.end() ? nullptr : &*found;
}

std::vector<std::string> pdk_names() { return {"sky130", "ihp", "gf180"}; }

std::span<const Pdk> pdks() {
  static const std::vector<Pdk> all = [] {
    std::vector<Pdk> read;
    for (const std::string& name : pdk_names()) read.push_back(read_pdk(name));
    return read;
  }();
  return all;
}

const Pdk& find_pdk(std::string_view name) {
  const Pdk* found = first_pdk([&](const Pdk& pdk) { return pdk.name == lower_case(name); });
  if (found == nullptr) {
    throw BadInput("there is no process '{}', only {}", name, fmt::join(pdk_names(), ", "));
  }
  return *found;
}

const Pdk* pdk_of_cell(std::string_view cell) {
  return first_pdk([&](const Pdk& pdk) { return pdk.has_cell(cell); });
}

const Pdk* pdk_of_shuttle(const std::string& tag) {
  constexpr size_t kLongestTag = 100;  // std::regex needs stack for each letter
  if (tag.empty() || tag.size() > kLongestTag) return nullptr;
  return first_pdk(
      [&](const Pdk& pdk) { return std::regex_match(lower_case(tag), std::regex(pdk.shuttles)); });
}

const Pdk& pdk_of_liberty(const fs::path& file) { return *pdk_of_cell(first_cell(file)); }

CellLibrary find_library(const LibraryClues& clues) {
  const Pdk& pdk = agreed_pdk(clues);
  const std::string library = library_of(pdk, clues.cells);
  std::vector<fs::path> files = clues.files;
  for (const fs::path& file : files) {
    if (library != pdk.library && library_of(pdk, {first_cell(file)}) == pdk.library) {
      throw BadInput("the design's cells are from {}, but {} holds {}", library, file.string(),
                     pdk.library);
    }
  }
  if (files.empty()) {
    for (const std::string& corner : pdk.corners) {
      const fs::path file = installed_liberty(pdk, library, corner);
      if (file.empty() && files.empty()) return {&pdk};
      if (!file.empty()) files.push_back(file);
    }
  }
  return {&pdk, files.front(), {files.begin() + 1, files.end()}};
}

}  // namespace raycaster
