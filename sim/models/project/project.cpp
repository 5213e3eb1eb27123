#include "sim/models/project/project.h"

#include <fnmatch.h>

#include <algorithm>

#include "sim/base/error.h"
#include "sim/base/files.h"
#include "sim/base/text.h"
#include "sim/models/board/board.h"
#include "sim/models/project/loose_files.h"
#include "sim/models/project/outline.h"
#include "sim/models/project/project_info.h"
#include "sim/models/project/vhdl.h"
#include "sim/models/project/yaml_file.h"

namespace raycaster {
namespace {

// The Git submodule of `project` that would hold `file`, if there is one.
std::optional<std::string> submodule_of(const fs::path& file, const fs::path& project) {
  const fs::path list = project / ".gitmodules";
  if (!fs::exists(list)) return std::nullopt;
  const std::string relative = file.lexically_relative(project);
  for (const std::string& line : split_lines(read_file(list), list.string())) {
    const size_t value = line.find("path = ");
    if (value == std::string::npos) continue;
    std::string folder = line.substr(line.find('=') + 2);
    if (relative.starts_with(folder + "/")) return folder;
  }
  return std::nullopt;
}

std::vector<fs::path> listed_sources(const ProjectInfo& info, const fs::path& path) {
  const fs::path project = path.parent_path();
  // A shuttle's repository keeps the netlist beside info.yaml, and no sources.
  const fs::path netlist = project / (info.top + ".v");
  if (!fs::exists(project / "src") && fs::exists(netlist)) return {netlist};

  if (info.source_files.empty()) {
    throw BadInput("{}: {}", path.string(),
                   lower_case(info.language) == "wokwi"
                       ? "a Wokwi project has no Verilog here; give its netlist"
                       : "'source_files' lists nothing");
  }
  std::vector<fs::path> sources;
  for (const std::string& name : info.source_files) {
    const fs::path file = project / "src" / name;
    sources.push_back(file);
    if (fs::is_regular_file(file)) continue;
    if (const auto submodule = submodule_of(file.lexically_normal(), project)) {
      throw BadInput(
          "{} is in the Git submodule {}, which is not checked out; run 'git submodule "
          "update --init --recursive'",
          file.string(), *submodule);
    }
    throw BadInput("{}: the source file {} is not there", path.string(), file.string());
  }
  return sources;
}

// LibreLane's VHDL_FILES, with which info.yaml need list only the top entity's file. An entry such
// as "dir::rtl/*.vhd" starts at src/.
std::vector<fs::path> configured_vhdl(const fs::path& src) {
  constexpr std::string_view kInSrc = "dir::";
  const fs::path config = src / "config.json";
  if (!fs::exists(config)) return {};
  std::vector<fs::path> files;
  for (const std::string& entry : yaml_texts(yaml_child(read_yaml(config), "VHDL_FILES"))) {
    const fs::path pattern =
        entry.starts_with(kInSrc) ? src / entry.substr(kInSrc.size()) : src.parent_path() / entry;
    const size_t before = files.size();
    for (const fs::path& file : vhdl_files_in(pattern.parent_path())) {
      if (fnmatch(pattern.filename().c_str(), file.filename().c_str(), 0) == 0) {
        files.push_back(file);
      }
    }
    if (files.size() == before) {
      throw BadInput("{}: VHDL_FILES has '{}', which is not there", config.string(), entry);
    }
  }
  return files;
}

Design from_info_file(const fs::path& path, const Overrides& overrides) {
  const ProjectInfo info = read_project_info(path);
  const fs::path src = path.parent_path() / "src";
  const InferredPins pins = infer_pin_map(info.labels);
  Design design = {
      .name = info.title,
      .top = overrides.top.empty() ? info.top : overrides.top,
      .sources = overrides.sources.empty() ? listed_sources(info, path) : overrides.sources,
      .data_folder = fs::is_directory(src) ? src : path.parent_path(),
      .stated_clock_hz = first_frequency(info.clock_hz),
      .pins = pins.map,
      .labels = info.labels,
      .info_file = path};
  design.include_paths = {design.data_folder};
  if (overrides.pins.empty()) design.pins_note = pins.note;
  if (!design.stated_clock_hz && !info.clock_hz.empty() && !overrides.clock_hz) {
    design.notes.push_back(fmt::format(
        "{}: clock_hz '{}' is no clock for video, so the clock is taken to suit the mode; give it "
        "with --clock-hz",
        path.string(), info.clock_hz));
  }
  const bool lists_vhdl = overrides.sources.empty() && std::ranges::any_of(design.sources, is_vhdl);
  convert_vhdl(design, lists_vhdl ? configured_vhdl(src) : std::vector<fs::path>());
  if (design.top.empty()) complete_sources(design, {}, path);
  return design;
}

Design from_loose_files(const fs::path& path, const Overrides& overrides) {
  Design design = {.top = overrides.top, .sources = overrides.sources, .data_folder = path};
  if (!fs::is_directory(path)) {
    design.data_folder = path.parent_path();
    design.sources.push_back(path);
  } else if (verilog_files_in(path).empty() && vhdl_files_in(path).empty() &&
             fs::is_directory(path / "src")) {
    design.data_folder = path / "src";
  }

  std::vector<fs::path> nearby = verilog_files_in(design.data_folder);
  const std::vector<fs::path> vhdl = vhdl_files_in(design.data_folder);
  if (nearby.empty() && design.sources.empty()) design.sources = vhdl;
  if (nearby.empty() && design.sources.empty()) {
    throw BadInput("{}: holds no info.yaml and no .v or .sv file, nor VHDL", path.string());
  }
  convert_vhdl(design, vhdl);
  for (const fs::path& folder : overrides.include_paths) {
    std::ranges::copy(verilog_files_in(folder), std::back_inserter(nearby));
  }
  complete_sources(design, nearby, path);
  return design;
}

void require_named_files(const Overrides& overrides) {
  std::error_code error;
  for (const fs::path& file : overrides.sources) {
    if (!fs::is_regular_file(file, error)) throw BadInput("{}: no such source file", file.string());
  }
  for (const fs::path& folder : overrides.include_paths) {
    if (!fs::is_directory(folder, error))
      throw BadInput("{}: no such include folder", folder.string());
  }
  if (!overrides.liberty.empty() && !fs::is_regular_file(overrides.liberty, error)) {
    throw BadInput("{}: no such Liberty file", overrides.liberty.string());
  }
}

}  // namespace

Design find_design(const fs::path& path, const Overrides& overrides) {
  require_named_files(overrides);
  std::error_code error;
  if (!fs::exists(path, error)) throw BadInput("{}: no such design folder or file", path.string());
  const fs::path whole = fs::is_directory(path) ? fs::canonical(path) : fs::absolute(path);
  const fs::path info_file =
      whole.extension() == ".yaml" || whole.extension() == ".yml" ? whole : whole / "info.yaml";
  Design design = fs::exists(info_file, error) ? from_info_file(info_file, overrides)
                                               : from_loose_files(whole, overrides);

  if (design.name.empty()) design.name = design.top;
  if (overrides.clock_hz) design.stated_clock_hz = overrides.clock_hz;
  design.clock_hz = design.stated_clock_hz.value_or(kDefaultClockHz);
  if (design.info_file.empty() && design.pins == PinMap()) design.pins = infer_pin_map({}).map;
  design.defines = overrides.defines;
  design.include_paths.insert(design.include_paths.begin(), overrides.include_paths.begin(),
                              overrides.include_paths.end());
  design.liberty = overrides.liberty;
  return design;
}

Design load_design(const fs::path& path, const Overrides& overrides) {
  Design design = find_design(path, overrides);
  put_on_board(design, preprocess(design), overrides);
  return design;
}

std::map<std::string, fs::path> data_files(const Design& design, std::string_view verilog) {
  std::map<std::string, fs::path> files;
  const std::vector<fs::path> folders = design.data_folders();
  for (const std::string& name : Outline(verilog).strings) {
    for (const fs::path& folder : folders) {
      std::error_code no_path;
      if (fs::is_regular_file(folder / name, no_path)) files.emplace(name, folder / name);
    }
  }
  return files;
}

std::vector<fs::path> files_to_watch(const Design& design) {
  std::set<fs::path> files(design.sources.begin(), design.sources.end());
  files.insert(design.vhdl_sources.begin(), design.vhdl_sources.end());
  if (design.pmod) files.insert(design.flash_file);
  if (!design.info_file.empty()) files.insert(design.info_file);
  try {
    const Source source = preprocess(design);
    files.insert(source.files.begin(), source.files.end());
    for (const auto& [name, file] : data_files(design, source.text)) files.insert(file);
  } catch (const BadInput&) {
    // The build reports it, and mending it changes one of the files above.
  }
  return {files.begin(), files.end()};
}

}  // namespace raycaster
