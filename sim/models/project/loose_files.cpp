#include "sim/models/project/loose_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "sim/base/error.h"
#include "sim/base/files.h"
#include "sim/base/text.h"
#include "sim/models/board/signal_names.h"
#include "sim/models/project/outline.h"
#include "sim/models/project/vhdl.h"

namespace raycaster {
namespace {

struct File {
  fs::path path;
  Outline outline;
  bool given = false;

  bool has_module() const {
    return std::ranges::any_of(outline.units, [](auto& unit) { return unit.second.is_module; });
  }
};

bool is_included(const std::string& module, const std::vector<File>& files) {
  return std::ranges::any_of(files, [&](const File& home) {
    return home.outline.units.contains(module) && std::ranges::any_of(files, [&](const File& file) {
             return std::ranges::count(file.outline.strings, home.path.filename().string()) > 0;
           });
  });
}

std::string only_top(const Outline& outline, const std::vector<File>& files,
                     const fs::path& place) {
  std::vector<std::string> tops = outline.likely_tops();
  if (tops.empty()) throw BadInput("{}: no module has any outputs", place.string());
  const auto prefer = [&](const auto& is_better) {
    if (std::ranges::any_of(tops, is_better)) std::erase_if(tops, std::not_fn(is_better));
  };
  // Among modules with their own ports, a folder often holds spare parts and demonstrations.
  if (!outline.units.at(tops[0]).outputs.contains("uo_out")) {
    for (const auto is_named : {is_hsync_name, is_colour_name}) {
      prefer([&](const std::string& top) {
        return std::ranges::any_of(outline.units.at(top).outputs, is_named);
      });
    }
    prefer([&](const std::string& top) { return !is_included(top, files); });
  }
  if (tops.size() > 1) {
    throw BadInput("{}: the top module could be {}; choose with --top", place.string(),
                   fmt::join(tops, " or "));
  }
  return tops[0];
}

// A module belongs to a given file. Otherwise all that define it must agree, and it belongs to the
// one that is named after it, or else to the first.
const File* home_of(const std::string& name, const std::vector<File>& files) {
  const File* home = nullptr;
  for (const File& file : files) {  // the given ones come first
    if (!file.outline.units.contains(name)) continue;
    if (file.given) return &file;
    if (home != nullptr &&
        home->outline.units.at(name).digest != file.outline.units.at(name).digest) {
      throw BadInput("module {} is defined in both {} and {}; remove one, or choose with --source",
                     name, home->path.string(), file.path.string());
    }
    if (home == nullptr || file.path.stem() == name) home = &file;
  }
  return home;
}

// Adds the file of `name` after the files that it needs, as packages must be ordered.
void add_needed(const std::string& name, const std::vector<File>& files, Names& seen,
                std::vector<const File*>& needed) {
  const File* home = seen.insert(name).second ? home_of(name, files) : nullptr;
  if (home == nullptr) return;
  for (const Names* names : {&home->outline.imports, &home->outline.units.at(name).uses}) {
    for (const std::string& used : *names) add_needed(used, files, seen, needed);
  }
  if (std::ranges::find(needed, home) == needed.end()) needed.push_back(home);
}

std::vector<fs::path> files_in(const fs::path& folder, bool (*is_wanted)(const fs::path&)) {
  std::vector<fs::path> files;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
    const bool hidden = entry.path().filename().string().starts_with('.');
    if (is_wanted(entry.path()) && !hidden && entry.is_regular_file(unreadable)) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

std::vector<fs::path> verilog_files_in(const fs::path& folder) {
  return files_in(folder, [](const fs::path& file) {
    const std::string extension = lower_case(file.extension().string());
    return extension == ".v" || extension == ".sv";
  });
}

std::vector<fs::path> vhdl_files_in(const fs::path& folder) { return files_in(folder, is_vhdl); }

void complete_sources(Design& design, const std::vector<fs::path>& nearby, const fs::path& place) {
  std::vector<File> files;
  Outline candidates;
  const auto read = [&](const fs::path& path, bool given) {
    files.push_back({path, Outline(read_file(path)), given});
    const auto& units = files.back().outline.units;
    if (given || design.sources.empty()) candidates.units.insert(units.begin(), units.end());
  };
  for (const fs::path& path : design.sources) read(path, true);
  for (const fs::path& path : nearby) {
    const auto same = [&](const File& file) { return fs::equivalent(file.path, path); };
    if (std::ranges::none_of(files, same)) read(path, false);
  }
  if (design.top.empty()) design.top = only_top(candidates, files, place);

  std::vector<const File*> needed;
  for (const File& file : files) {
    // In a folder, a file with no module or package is there for its macros.
    if (design.sources.empty() && file.outline.units.empty()) needed.push_back(&file);
  }
  Names seen;
  add_needed(design.top, files, seen, needed);
  std::erase_if(needed, [](const File* file) { return file->given; });

  // Packages and macros go first. Other modules go last, where the given files' macros reach them.
  std::vector<fs::path> first;
  for (const File* file : needed)
    (file->has_module() ? design.sources : first).push_back(file->path);
  design.sources.insert(design.sources.begin(), first.begin(), first.end());
}

}  // namespace raycaster
