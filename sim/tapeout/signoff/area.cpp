// The netlist's area, and how full it makes the tiles.
#include <algorithm>

#include "sim/base/text.h"
#include "sim/models/project/project_info.h"
#include "sim/tapeout/fill.h"
#include "sim/tapeout/signoff/steps.h"

namespace raycaster {
namespace {

// Only layout adds cells that have no logic.
bool is_laid_out(const Candidate& candidate) {
  const Flow& flow = candidate.flow;
  return candidate.is_netlist() && std::ranges::any_of(flow.cells(), [&](auto& cell) {
           return flow.pdk().is_physical(cell);
         });
}

Findings findings_of(const Fill& fill, const std::string& summary) {
  return {.passed = !fill.is_overfull(),
          .summary = summary,
          .figures = {{"tiles", fill.tiles.name}, {"fill_percent", fill.percent}}};
}

// Without `asked`, on the smallest size that holds it.
Findings measured_fill(const Pdk& pdk, const TileSize* asked, double area_um2) {
  const auto on = [&](const TileSize& tiles) {
    return Fill{tiles, measured_fill_percent(pdk, tiles, area_um2)};
  };
  const auto holds = [&](const TileSize& tiles) { return !on(tiles).is_overfull(); };
  const auto smallest = std::find_if(pdk.tiles.begin(), std::prev(pdk.tiles.end()), holds);
  const Fill fill = on(asked != nullptr ? *asked : *smallest);
  return findings_of(
      fill, fmt::format("{} tiles, {:.0f}% full as laid out", fill.tiles.name, fill.percent));
}

Findings predicted_fill(const Candidate& candidate, const TileSize* asked) {
  const Flow& flow = candidate.flow;
  FillModel model = {flow.pdk(), measure_footprint(flow), candidate.demands.routed};
  if (const fs::path& info = flow.rtl().info_file; !info.empty()) {
    model.routed = {};
    model.usual = read_layout_settings(info.parent_path());
  }
  const Fill fill = asked != nullptr ? model.on(*asked) : model.smallest();
  std::string summary =
      fmt::format("{} tiles, about {:.0f}% full after layout", fill.tiles.name, fill.percent);
  if (const std::string advice = model.advice(fill); !advice.empty()) summary += "\n" + advice;
  if (const std::string modelled = LayoutSettings().strategy; fill.settings.strategy != modelled) {
    summary += fmt::format(
        "\nconfig.json's SYNTH_STRATEGY, '{}', is not modelled: this fill is for '{}', and the "
        "real one may be far higher",
        fill.settings.strategy, modelled);
  }
  return findings_of(fill, summary);
}

}  // namespace

Findings measure_area(Candidate& candidate) {
  candidate.netlist();
  const Flow& flow = candidate.flow;
  const Area area = netlist_area(flow);
  const fs::path& info = flow.rtl().info_file;
  const std::string size = info.empty() ? "" : read_project_info(info).tiles;
  const TileSize* asked = flow.pdk().find_tiles(lower_case(size));

  Findings findings = is_laid_out(candidate) ? measured_fill(flow.pdk(), asked, area.um2)
                                             : predicted_fill(candidate, asked);
  if (candidate.is_netlist()) {
    findings.summary =
        fmt::format("{:.0f} µm² of cells with logic; {}", area.um2, findings.summary);
  } else {
    findings.summary =
        fmt::format("{:.0f} µm², {} flops; {}", area.um2, area.flops, findings.summary);
    findings.figures.emplace_back("flops", area.flops);
    findings.modules = module_areas(flow);
  }
  findings.figures.emplace_back("area_um2", area.um2);
  if (asked == nullptr && !size.empty()) {
    findings.summary +=
        fmt::format("\ninfo.yaml's size, '{}', is not a known one of {}, so it was not checked",
                    size, flow.pdk().title);
    if (findings.passed) findings.skip = Findings::kUnfinished;
  }
  if (const auto limit = candidate.demands.max_area_um2; limit && area.um2 > *limit) {
    findings.passed = false;
    findings.skip = Findings::kNotSkipped;
    findings.summary += fmt::format("\n{:.1f} µm² over the limit of {}", area.um2 - *limit, *limit);
  }
  return findings;
}

}  // namespace raycaster
