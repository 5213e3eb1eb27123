#include "sim/tapeout/export/size.h"

#include <fmt/format.h>

#include "sim/base/error.h"
#include "sim/gates/synthesis/area.h"
#include "sim/gates/synthesis/synthesis.h"
#include "sim/models/project/project_info.h"
#include "sim/models/project/yaml_file.h"
#include "sim/tapeout/export/manifest.h"

namespace raycaster {
namespace {

ExportSize synthesised_size(const ProjectContents& contents, const CellLibrary& library,
                            const BuildOptions& options) {
  const TempDir folder;
  Design design = {.top = contents.top()};
  for (const auto& [name, text] : contents.sources()) {
    write_file(design.sources.emplace_back(folder / name), text);
  }
  const Flow flow(design, library.typical, folder / "flow", options);
  options.report("Measuring the area");
  synthesise(flow);
  const double um2 = netlist_area(flow).um2;
  if (library.found()) return {ExportSize::kMeasured, um2, measure_footprint(flow)};
  const Pdk& pdk = *library.pdk;
  return {ExportSize::kEstimated, um2 * pdk.layout.area_beside_sky130,
          estimate_footprint(flow, pdk)};
}

}  // namespace

std::string Measurement::text() const {
  std::string text = fmt::format(
      "# The size in cells, for an export that has no library to measure it with.\n"
      "design: {}\npdk: {}\nsources_hash: \"{}\"\narea_um2: {}\n",
      design, pdk, sources_hash, um2);
  if (!least_tiles.empty()) text += fmt::format("least_tiles: {}\n", least_tiles);
  if (!footprint) return text;
  return text +
         fmt::format("logic_um2: {}\nflops_um2: {}\nflops: {}\nbusy_pins: {}\nshort_paths: [{}]\n",
                     footprint->logic_um2, footprint->flops_um2, footprint->flops,
                     footprint->busy_pins, fmt::join(footprint->short_paths, ", "));
}

std::string sources_hash(const Design& rtl) {
  std::string verilog;
  for (const SourceFile& source : standalone_sources(rtl)) verilog += source.text;
  return file_hash(verilog);
}

std::optional<Measurement> read_measurement(const fs::path& folder) {
  const fs::path file = folder / kMeasurementFile;
  if (!fs::exists(file)) return std::nullopt;
  const YAML::Node record = read_yaml(file);
  try {
    Measurement measurement = {
        .design = record["design"].as<std::string>(),
        .pdk = find_pdk(record["pdk"].as<std::string>(pdks().front().name)).name,
        .sources_hash = record["sources_hash"].as<std::string>(),
        .um2 = record["area_um2"].as<double>(),
        .least_tiles = yaml_text(yaml_child(record, "least_tiles"))};
    if (record["logic_um2"]) {
      measurement.footprint = {record["logic_um2"].as<double>(), record["flops_um2"].as<double>(),
                               record["flops"].as<int>(), record["busy_pins"].as<int>(),
                               record["short_paths"].as<std::array<int, 3>>()};
    }
    return measurement;
  } catch (const std::exception& error) {
    throw BadInput("{}: {}", file.string(), error.what());
  }
}

std::optional<ProjectSize> read_size(const fs::path& folder) {
  constexpr std::string_view kFirstFormatFill = "fill about";
  constexpr double kFirstFormatGrowth = 1.6;
  try {
    ProjectSize size = {read_project_info(folder / "info.yaml").tiles,
                        read_layout_settings(folder)};
    const std::string config = read_file(folder / "src/config.json");
    const TileSize* tiles = pdks().front().find_tiles(size.tiles);
    if (const size_t at = config.find(kFirstFormatFill);
        at != std::string::npos && tiles != nullptr) {
      const double percent = std::stod(config.substr(at + kFirstFormatFill.size()));
      size.first_format_um2 = percent / 100 * tiles->core_um2 / kFirstFormatGrowth;
    }
    return size;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

ExportSize find_size(const ProjectContents& contents, const CellLibrary& library,
                     std::optional<Measurement> earlier, const BuildOptions& options) {
  const std::string hash = sources_hash(contents.rtl);
  const std::string& pdk = library.pdk->name;
  if (library.found() ||
      (earlier && (earlier->design != contents.rtl.top || earlier->pdk != pdk))) {
    earlier.reset();
  }
  const bool unchanged = earlier && earlier->sources_hash == hash;
  if (unchanged && earlier->footprint) {
    return {ExportSize::kKept, earlier->um2, *earlier->footprint, earlier};
  }

  ExportSize size = synthesised_size(contents, library, options);
  size.record = earlier;
  if (library.found()) size.record = {contents.rtl.top, pdk, hash, size.um2, size.footprint};
  if (earlier && (unchanged || size.um2 < earlier->um2)) {
    size = {unchanged ? ExportSize::kKept : ExportSize::kKeptAsLeast, earlier->um2,
            earlier->footprint.value_or(size.footprint), earlier};
  }
  return size;
}

Fill choose_tiles(const FillModel& model, const ProjectContents& contents, const ExportSize& size) {
  const Fill fewest = model.smallest();
  if (!contents.details.tiles.empty()) {
    Fill fill = model.on(require_tiles(model.pdk, contents.details.tiles, "--tiles"));
    if (!fill.is_overfull()) return fill;
    throw BadInput("--tiles: the chip would fill {:.0f}% of {}; it needs {}", fill.percent,
                   fill.tiles.name, fewest.tiles.name);
  }
  if (fewest.is_overfull()) {
    throw DesignFault("the chip would fill {:.0f}% of even {} tiles", fewest.percent,
                      fewest.tiles.name);
  }
  const TileSize* least = size.record ? model.pdk.find_tiles(size.record->least_tiles) : nullptr;
  return least != nullptr && least->core_um2 > fewest.tiles.core_um2 ? model.on(*least) : fewest;
}

}  // namespace raycaster
