// `export`: a Tiny Tapeout project with the chosen chip, map and start built in.
#include <fmt/format.h>

#include "sim/cli/target_options.h"
#include "sim/gates/cells.h"
#include "sim/tapeout/export/manifest.h"
#include "sim/tapeout/export/submission.h"

namespace raycaster {
namespace {

std::string_view how_found(ExportArea::Source source) {
  switch (source) {
    case ExportArea::kMeasured:
      return "measured in sky130 cells";
    case ExportArea::kKept:
      return "as the earlier export measured it";
    case ExportArea::kKeptAsLeast:
      return "the earlier export's, though the Verilog has changed; --liberty would measure it";
    case ExportArea::kEstimated:
      break;
  }
  return "estimated from generic gates; --liberty or PDK_ROOT would measure it";
}

class ExportCommand final : public Subcommand {
 public:
  OptionGroups options() override;
  ExitStatus run(const Output& output) override;

 private:
  std::vector<std::string> kept_from(const ExportRecord& contents) const;

  fs::path out_;
  ChipOptions chip_;
  DesignOptions design_;  // for the library alone
  SubmissionDetails details_;
};

OptionGroups ExportCommand::options() {
  std::vector<std::string> sizes;
  for (const Tiles& tiles : tile_sizes()) sizes.emplace_back(tiles.name);
  return {
      {"Options",
       {{"DIR", "DIR", "A new or empty folder, or an earlier export", text(out_), true},
        {"--top", "tt_um_NAME", "The top module's name; a shuttle takes each once",
         text(details_.top)},
        {"--author", "NAME", "For the datasheet", text(details_.author)},
        {"--title", "TEXT", "For the datasheet", text(details_.title)},
        {"--tiles", "", "By default the fewest that the area needs", one_of(details_.tiles, sizes)},
        {"--shuttle", "TAG", "The tag of Tiny Tapeout's GitHub actions", text(details_.shuttle)},
        design_.liberty_option()}},
      chip_.options()};
}

// The names of the options that were left out, and that the earlier export's record stood in for.
std::vector<std::string> ExportCommand::kept_from(const ExportRecord& contents) const {
  std::vector<std::string> kept;
  if (chip_.chip.empty()) kept.emplace_back("chip");
  if (chip_.map.empty()) kept.emplace_back("map");
  if (chip_.pose.empty() && chip_.map.empty()) kept.emplace_back("pose");
  for (const auto& [name, member] : kSubmissionDetails) {
    if (contents.details.*member != details_.*member) kept.emplace_back(name);
  }
  return kept;
}

ExitStatus ExportCommand::run(const Output& output) {
  require_exportable(out_);
  const std::optional<ExportRecord> earlier = read_record(out_);
  ExportRecord contents = chip_.contents(earlier);
  for (const auto& [name, member] : kSubmissionDetails) {
    if (!(details_.*member).empty()) contents.details.*member = details_.*member;
  }
  std::vector<std::string> kept;
  if (earlier) kept = kept_from(contents);
  const fs::path liberty = design_.library().typical;
  const std::optional<ProjectSize> size_before = read_size(out_);
  ProjectContents project = project_contents(contents);
  project.earlier = read_measurement(out_);
  if (is_first_format(out_) && size_before && earlier && earlier->chip == contents.chip &&
      earlier->world.map == contents.world.map) {
    project.earlier =
        Measurement{project.rtl.top, "", size_before->area_um2(!earlier->details.tiles.empty())};
  }
  const auto [files, top, tiles, area, density_percent] =
      prepare_submission(project, liberty, talkative_build());
  const double area_um2 = area.um2;
  if (area.source == ExportArea::kKept || area.source == ExportArea::kKeptAsLeast) {
    kept.emplace_back("area");
  }
  std::set<std::string> taken_in = {kChipFile};
  if (chip_.map.empty()) taken_in.insert(kMapFile);
  std::vector<std::string> changed = write_project(out_, files, taken_in);
  if (size_before && size_before->density_percent != density_percent) {
    changed.insert(changed.begin(), fmt::format("density {}% to {}%", size_before->density_percent,
                                                density_percent));
  }
  if (size_before && size_before->tiles != tiles.name) {
    changed.insert(changed.begin(), fmt::format("tiles {} to {}", size_before->tiles, tiles.name));
  }

  const double fill_percent = 100 * tiles.fill(area_um2);
  std::string text = fmt::format(
      "Exported the {} chip as {} to {}\n"
      "  area   {:.0f} µm², {}\n"
      "  tiles  {}, predicted fill {:.0f}% after layout; placement density {}%\n",
      contents.chip->name, top, out_.string(), area_um2, how_found(area.source), tiles.name,
      fill_percent, density_percent);
  if (!kept.empty())
    text += fmt::format("  kept   the earlier export's {}\n", fmt::join(kept, ", "));
  if (!changed.empty()) text += fmt::format("  changed {}\n", fmt::join(changed, ", "));
  if (tiles.is_tight(area_um2)) {
    text += fmt::format("That is tight: {}. If placement fails, take the next size with --tiles.\n",
                        area_um2 > tiles.limit_um2() ? "it is past the limit for that size"
                                                     : "few designs are so full");
  }
  if (contents.details.top.empty() || contents.details.author.empty()) {
    text += "To submit it, give it a name of your own with --top, and your name with --author.\n";
  }
  output.print(text, {{"out", out_},
                      {"chip", contents.chip->name},
                      {"top", top},
                      {"kept", kept},
                      {"changed", changed},
                      {"area_um2", area_um2},
                      {"area_measured", area.source <= ExportArea::kKept},
                      {"tiles", tiles.name},
                      {"fill_percent", fill_percent},
                      {"tight", tiles.is_tight(area_um2)},
                      {"density_percent", density_percent}});
  return kAllWell;
}

}  // namespace

std::unique_ptr<Subcommand> export_command() { return std::make_unique<ExportCommand>(); }

}  // namespace raycaster
