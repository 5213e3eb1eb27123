// `export`: a Tiny Tapeout project with the chosen chip, map and start built in.
#include <fmt/format.h>

#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/cli/project_options.h"
#include "sim/cli/target_options.h"
#include "sim/tapeout/export/manifest.h"
#include "sim/tapeout/export/size.h"

namespace raycaster {
namespace {

std::string how_found(ExportSize::Source source, const Pdk& pdk) {
  switch (source) {
    case ExportSize::kMeasured:
      return fmt::format("measured in {} cells", pdk.title);
    case ExportSize::kKept:
      return "as the earlier export measured it";
    case ExportSize::kKeptAsLeast:
      return "the earlier export's, though the Verilog has changed; --liberty would measure it";
    case ExportSize::kEstimated:
      break;
  }
  return "estimated from generic gates; --liberty or PDK_ROOT would measure it";
}

// Such as "tiles 1x1 to 1x2".
std::vector<std::string> size_changes(const ProjectSize& before, const Fill& after) {
  std::vector<std::string> changes;
  const auto compare = [&](const char* name, const auto& from, const auto& to, const char* unit) {
    if (from != to) changes.push_back(fmt::format("{0} {1}{3} to {2}{3}", name, from, to, unit));
  };
  compare("tiles", before.tiles, after.tiles.name, "");
  compare("density", before.settings.density_percent, after.settings.density_percent, "%");
  compare("hold margin", before.settings.hold_margin_ns, after.settings.hold_margin_ns, " ns");
  return changes;
}

class ExportCommand final : public Subcommand {
 public:
  OptionGroups options() override;
  ExitStatus run(const Output& output) override;

 private:
  CellLibrary choose_library() const;
  ExportRecord choose_contents(const Pdk& pdk) const;
  std::optional<Measurement> earlier_measurement(const ExportRecord& record,
                                                 const std::string& design) const;
  std::vector<std::string> kept_from(const ExportRecord& record) const;

  fs::path out_;
  ChipOptions chip_;
  DesignOptions design_;  // for the library alone
  SubmissionDetails details_;

  // Of the export that this one replaces.
  std::optional<ExportRecord> earlier_;
  std::optional<ProjectSize> earlier_size_;
};

OptionGroups ExportCommand::options() {
  return {{"Options",
           {{"DIR", "DIR", "A new or empty folder, or an earlier export", text(out_), true}}},
          project_options(details_),
          {"Options",
           {{"--tiles", "SIZE", "Such as 1x2; by default the fewest that the chip needs",
             text(details_.tiles)},
            design_.liberty_option()}},
          chip_.options()};
}

// An earlier export keeps its process, unless --pdk or --shuttle names another.
CellLibrary ExportCommand::choose_library() const {
  LibraryClues clues = {details_.pdk, design_.liberties, details_.shuttle};
  if (!earlier_ || !clues.pdk.empty() || pdk_of_shuttle(clues.shuttle) != nullptr) {
    return find_library(clues);
  }
  const Pdk& recorded = earlier_->pdk();
  const Pdk& given = clues.files.empty() ? recorded : pdk_of_liberty(clues.files.front());
  if (&given != &recorded) {
    throw BadInput("{} was exported for {}, but {} is for {}. Add --pdk {} to change the process",
                   out_.string(), recorded.title, clues.files.front().string(), given.title,
                   given.name);
  }
  clues.pdk = recorded.name;
  return find_library(clues);
}

ExportRecord ExportCommand::choose_contents(const Pdk& pdk) const {
  ExportRecord record = chip_.contents(earlier_);
  SubmissionDetails& details = record.details;
  for (const auto& [name, member] : kSubmissionDetails) {
    if (!(details_.*member).empty()) details.*member = details_.*member;
  }
  details.tiles = lower_case(details.tiles);
  details.pdk = &pdk == &pdks().front() ? "" : pdk.name;
  if (const Pdk* shuttles = pdk_of_shuttle(details.shuttle);
      shuttles != nullptr && shuttles != &pdk) {
    details.shuttle.clear();
  }
  return record;
}

// Older formats recorded less, so the tiles that they came to stand in for the rest.
std::optional<Measurement> ExportCommand::earlier_measurement(const ExportRecord& record,
                                                              const std::string& design) const {
  std::optional<Measurement> measurement = read_measurement(out_);
  if (!earlier_ || !earlier_size_) return measurement;
  if (is_first_format(out_) && earlier_->chip == record.chip &&
      earlier_->world.map == record.world.map) {
    measurement = {design, pdks().front().name, "", earlier_size_->first_format_um2};
  }
  if (measurement && earlier_size_->first_format_um2 > 0 && earlier_->details.tiles.empty()) {
    measurement->least_tiles = earlier_size_->tiles;
  }
  return measurement;
}

// The names of the options that were left out, and that the earlier export's record stood in for.
std::vector<std::string> ExportCommand::kept_from(const ExportRecord& record) const {
  std::vector<std::string> kept;
  if (!earlier_) return kept;
  if (chip_.chip.empty()) kept.emplace_back("chip");
  if (chip_.map.empty()) kept.emplace_back("map");
  if (chip_.pose.empty() && chip_.map.empty()) kept.emplace_back("pose");
  for (const auto& [name, member] : kSubmissionDetails) {
    const std::string& value = record.details.*member;
    if ((details_.*member).empty() && !value.empty() && value == earlier_->details.*member) {
      kept.emplace_back(name);
    }
  }
  return kept;
}

ExitStatus ExportCommand::run(const Output& output) {
  require_exportable(out_);
  earlier_ = read_record(out_);
  earlier_size_ = read_size(out_);
  const CellLibrary library = choose_library();
  const Pdk& pdk = *library.pdk;
  const ExportRecord record = choose_contents(pdk);
  ProjectContents contents = project_contents(record);
  contents.check_details(pdk);

  const ExportSize size = find_size(
      contents, library, earlier_measurement(record, contents.rtl.top), talkative_build());
  const FillModel model = {pdk, size.footprint, contents.routed};
  const Fill fill = choose_tiles(model, contents, size);
  if (size.record) contents.files[kMeasurementFile] = size.record->text();
  std::vector<std::string> kept = kept_from(record);
  if (size.source == ExportSize::kKept || size.source == ExportSize::kKeptAsLeast) {
    kept.emplace_back("area");
  }

  std::set<std::string> taken_in = {kChipFile};
  if (chip_.map.empty()) taken_in.insert(kMapFile);
  std::vector<std::string> changed;
  if (earlier_size_) changed = size_changes(*earlier_size_, fill);
  for (const std::string& file :
       write_project(out_, project_files(contents, pdk, fill.tiles, fill.settings), taken_in)) {
    changed.push_back(file);
  }

  std::string text = fmt::format(
      "Exported the {} chip as {} to {}, for {}\n"
      "  area   {:.0f} µm², {}\n"
      "  tiles  {}, predicted fill {:.0f}% after layout; placement density {}%, hold margin {} "
      "ns\n",
      record.chip->name, contents.top(), out_.string(), pdk.title, size.um2,
      how_found(size.source, pdk), fill.tiles.name, fill.percent, fill.settings.density_percent,
      fill.settings.hold_margin_ns);
  if (!kept.empty()) {
    text += fmt::format("  kept   the earlier export's {}\n", fmt::join(kept, ", "));
  }
  if (!changed.empty()) text += fmt::format("  changed {}\n", fmt::join(changed, ", "));
  if (const std::string advice = model.advice(fill); !advice.empty()) {
    text += advice + " --tiles chooses the size.\n";
  }
  text += shuttle_advice(contents, pdk);
  if (record.details.top.empty() || record.details.author.empty()) {
    text += "To submit it, give it a name of your own with --top, and your name with --author.\n";
  }
  output.print(text, {{"out", out_},
                      {"chip", record.chip->name},
                      {"top", contents.top()},
                      {"pdk", pdk.name},
                      {"shuttle", contents.shuttle(pdk)},
                      {"kept", kept},
                      {"changed", changed},
                      {"area_um2", size.um2},
                      {"area_measured", size.source <= ExportSize::kKept},
                      {"tiles", fill.tiles.name},
                      {"fill_percent", fill.percent},
                      {"tight", model.is_tight(fill)},
                      {"density_percent", fill.settings.density_percent},
                      {"hold_margin_ns", fill.settings.hold_margin_ns}});
  return kAllWell;
}

}  // namespace

std::unique_ptr<Subcommand> export_command() { return std::make_unique<ExportCommand>(); }

}  // namespace raycaster
