#include "sim/gates/synthesis/area.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <sstream>

#include "sim/base/error.h"

namespace raycaster {
namespace {

// What a flop and a generic gate come to in sky130 cells. The second is fitted to the built-in
// chips.
constexpr double kFlopUm2 = 20;
constexpr double kGateUm2 = 3.9;

using CellCounts = std::map<std::string, int>;     // by type
using Census = std::map<std::string, CellCounts>;  // by module, as Yosys spells it

// From `stat -json`, in which Yosys 0.23 follows the modules with lines that are not JSON.
Census read_census(const fs::path& file) {
  constexpr std::string_view kKey = "\"modules\":";
  const std::string report = read_file(file);
  nlohmann::json modules;
  std::istringstream(report.substr(report.find(kKey) + kKey.size())) >> modules;
  Census census;
  for (const auto& [module, figures] : modules.items()) {
    figures.at("num_cells_by_type").get_to(census[module]);
  }
  return census;
}

int count_of(const CellCounts& cells, std::string_view part_of_type) {
  int total = 0;
  for (const auto& [type, count] : cells) {
    if (type.starts_with("$_") && type.find(part_of_type) != std::string::npos) total += count;
  }
  return total;
}

int flops_in(const CellCounts& cells) { return count_of(cells, "DFF") + count_of(cells, "DLATCH"); }

// From the text of `stat -liberty`, which says nothing of a module that is only wiring.
double area_in(const std::string& report, const std::string& module) {
  const std::string label = fmt::format("Chip area for module '{}':", module);
  const size_t at = report.find(label);
  return at == std::string::npos ? 0 : std::strtod(&report[at + label.size()], nullptr);
}

// "counter" for "\counter", and for "$paramod\counter\WIDTH=7" too.
std::string source_name(const std::string& module) {
  const size_t start = module.find('\\') + 1;
  return module.substr(start, module.find('\\', start) - start);
}

void count_instances(const Census& census, const std::string& module, int copies,
                     CellCounts& instances) {
  instances[module] += copies;
  for (const auto& [type, count] : census.at(module)) {
    const std::string child = type.starts_with('$') ? type : '\\' + type;
    if (census.contains(child)) count_instances(census, child, copies * count, instances);
  }
}

}  // namespace

Area netlist_area(const Flow& flow) {
  const std::string top = '\\' + flow.rtl().top;
  const CellCounts cells = read_census(flow / "logic.json").at(top);
  const int flops = flops_in(cells);
  if (!flow.has_library()) {
    return {flow.rtl().top, kFlopUm2 * flops + kGateUm2 * (count_of(cells, "") - flops), flops};
  }
  const std::string report = read_file(flow / "area.txt");
  if (const size_t at = report.find("$_"); at != std::string::npos) {
    throw BadInput("no cell of the library stands for {}",
                   report.substr(at, report.find_first_of(" \n", at) - at));
  }
  return {flow.rtl().top, area_in(report, top), flops};
}

std::vector<Area> module_areas(const Flow& flow) {
  flow.yosys("modules");
  const Census census = read_census(flow / "module_logic.json");
  const std::string report = read_file(flow / "module_area.txt");
  CellCounts instances;
  count_instances(census, '\\' + flow.rtl().top, 1, instances);

  std::vector<Area> areas;
  for (const auto& [module, copies] : instances) {
    const std::string name = source_name(module);
    auto area = std::ranges::find(areas, name, &Area::module);
    if (area == areas.end()) area = areas.insert(area, {name});
    area->um2 += copies * area_in(report, module);
    area->flops += copies * flops_in(census.at(module));
  }
  std::erase_if(areas, [](const Area& area) { return area.um2 == 0; });
  std::ranges::stable_sort(areas, std::greater(), &Area::um2);
  return areas;
}

}  // namespace raycaster
