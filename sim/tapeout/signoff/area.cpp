// The netlist's area, and how full it makes the tiles.
#include "sim/base/error.h"
#include "sim/tapeout/signoff/steps.h"
#include "sim/tapeout/tiles.h"

namespace raycaster {

Findings measure_area(Candidate& candidate) {
  candidate.netlist();
  const Area area = netlist_area(candidate.flow);
  if (candidate.is_netlist())
    return {.summary = fmt::format("{:.0f} µm² of cells with logic", area.um2),
            .figures = {{"area_um2", area.um2}}};
  const Tiles& tiles = tiles_for(area.um2);
  const double fill_percent = 100 * tiles.fill(area.um2);
  Findings findings = {
      .summary = fmt::format("{:.0f} µm², {} flops; {} tiles, about {:.0f}% full after layout{}",
                             area.um2, area.flops, tiles.name, fill_percent,
                             tiles.is_tight(area.um2) ? ", which is tight" : ""),
      .figures = {{"area_um2", area.um2},
                  {"flops", area.flops},
                  {"tiles", std::string(tiles.name)},
                  {"fill_percent", fill_percent}},
      .modules = module_areas(candidate.flow)};
  if (const auto limit = candidate.demands.max_area_um2; limit && area.um2 > *limit) {
    findings.passed = false;
    findings.summary += fmt::format("\n{:.1f} µm² over the limit of {}", area.um2 - *limit, *limit);
  }
  return findings;
}

}  // namespace raycaster
