#include "sim/models/review/review.h"

#include <algorithm>
#include <future>
#include <map>
#include <nlohmann/json.hpp>

#include "kReviewHash.h"
#include "sim/base/error.h"
#include "sim/base/files.h"
#include "sim/models/project/loose_files.h"
#include "sim/models/project/outline.h"
#include "sim/models/review/lint.h"
#include "sim/models/review/pitfalls.h"

namespace raycaster {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SourceWarning, kind, place, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RegisterName, module, name)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ClockRate, ratio, through_pll, blocks, times_video)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TopPort, name, place, direction, width, left, right, rates,
                                   pll_hz, resets_when_low)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Review, ports, reads_uio_back, warnings, registers, initialised)

namespace {

struct DoesNotCompile : std::exception {};

void check_modules(const Design& design, const Source& source, const Outline& outline) {
  if (!outline.units.contains(design.top)) {
    const std::vector<std::string> tops = outline.likely_tops();
    throw BadInput("no source file defines the top module '{}'{}", design.top,
                   tops.empty() ? "" : "; did you mean " + tops[0] + "?");
  }
  for (const std::string& name : outline.reached_from(design.top)) {
    const auto unit = outline.units.find(name);
    if (unit == outline.units.end()) continue;
    if (const auto again = outline.redefined.find(name); again != outline.redefined.end()) {
      throw BadInput("module {} is defined at both {} and {}; remove one", name,
                     source.place_of(unit->second.begin), source.place_of(again->second.begin));
    }
    if (unit->second.is_stub) {
      throw BadInput(
          "module {} has outputs but no logic. If it stands for a hard macro, the design needs a "
          "Verilog model of that macro in its place",
          name);
    }
  }
}

// Names the file, if a module that no source defines is in another file of the project.
void refuse_unlisted(const Design& design, const Outline& outline) {
  Names missing = outline.reached_from(design.top);
  std::erase_if(missing, [&](const std::string& name) { return outline.units.contains(name); });
  std::vector<fs::path> folders = design.data_folders();
  if (!design.info_file.empty()) {
    std::error_code unreadable;
    for (const auto& entry : fs::recursive_directory_iterator(
             design.data_folder, fs::directory_options::skip_permission_denied, unreadable)) {
      if (entry.is_directory(unreadable)) folders.push_back(entry.path());
    }
  }
  for (const fs::path& folder : folders) {
    for (const fs::path& file : verilog_files_in(folder)) {
      for (const auto& [name, unit] : Outline(read_file(file)).units) {
        const auto is_file = [&](const fs::path& source) { return fs::equivalent(source, file); };
        if (!missing.contains(name) || std::ranges::any_of(design.sources, is_file)) continue;
        throw BadInput(
            "module {} is in {}, which is not among the sources; add it {}", name, file.string(),
            design.info_file.empty() ? "with --source"
                                     : "to source_files in " + design.info_file.string());
      }
    }
  }
}

Review ask_verilator(const std::string& top, const Source& source, const std::stop_token& stop) {
  // Latches and loops show only in stages that come after the tree is written.
  auto lint = std::async(std::launch::async, [&] {
    if (source.files.empty()) return Outcome();  // a flattened netlist has no lines to point at
    return run_verilator(TempDir().path(), source.text, top,
                         {"--lint-only", "-Wall", "-Wno-UNUSED"}, stop);
  });
  const TempDir folder;
  const Outcome tree =
      run_verilator(folder.path(), source.text, top,
                    syntax_tree_options() + Words{"-Wno-lint", "-Wno-style"}, stop);
  const Outcome linted = lint.get();
  for (const Outcome* outcome : {&tree, &linted}) {
    const auto says = [&](const char* text) {
      return outcome->output.find(text) != std::string::npos;
    };
    if (outcome->ok()) continue;
    if (!says("%Error: Exiting due to")) throw BadInput("verilator failed:\n{}", outcome->output);
    if (outcome == &tree) throw DoesNotCompile();
  }

  const std::vector<Node> units = read_syntax_tree(folder.path());
  const std::vector<Usage> modules(units.begin(), units.end());
  const auto top_module =
      std::ranges::find(modules, top, [](auto& each) { return each.module->module; });
  if (top_module == modules.end()) throw BadInput("Verilator's tree has no module {}", top);
  SourceWarnings warnings = lint_warnings(linted.output, modules);
  std::ranges::copy(pitfalls_in(modules), std::back_inserter(warnings));
  return {.ports = ports_of(*top_module->module, units),
          .reads_uio_back = reads_uio_back(*top_module),
          .warnings = warnings,
          .registers = all_registers(modules),
          .initialised = initialised_registers(modules)};
}

}  // namespace

Words warning_lines(const SourceWarnings& warnings, const Source& source) {
  constexpr int kMostOfAKind = 3;
  struct Tally {
    int count = 0;
    size_t last_line = 0;
  };
  Words lines;
  std::set<std::string> seen;
  std::map<std::string, Tally> tallies;
  for (const auto& [kind, place, text] : warnings) {
    const std::string real_place = source.with_real_paths(place);
    const std::string line = fmt::format("{}: {}", real_place, text);
    if (!real_place.starts_with('/') || !seen.insert(line).second) continue;
    if (++tallies[kind].count > kMostOfAKind) continue;
    tallies[kind].last_line = lines.size();
    lines.push_back(line);
  }
  for (const auto& [kind, tally] : tallies) {
    if (tally.count <= kMostOfAKind) continue;
    lines[tally.last_line] +=
        fmt::format(" (and {} more of this kind)", tally.count - kMostOfAKind);
  }
  return lines;
}

std::optional<Review> review(const Design& design, const Source& source, const Outline& outline,
                             const Cache& cache, const std::stop_token& stop) {
  check_modules(design, source, outline);
  const auto make = [&](const fs::path& output) {
    write_file(output, nlohmann::json(ask_verilator(design.top, source, stop)).dump());
  };
  try {
    const std::string& verilator = Verilator::installed().banner;
    const Key key = Key().add(kReviewHash).add(verilator).add(design.top).add(source.text);
    return nlohmann::json::parse(read_file(cache.get(key, ".review", make, stop))).get<Review>();
  } catch (const DoesNotCompile&) {
    refuse_unlisted(design, outline);
    return std::nullopt;
  }
}

}  // namespace raycaster
