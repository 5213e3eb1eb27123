#include "sim/tapeout/fill.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "sim/base/error.h"
#include "sim/base/text.h"

namespace raycaster {
namespace {

// A clock tree of two levels has far more buffers a flop. Past this many, flops share them again.
constexpr int kMostTwoLevelFlops = 199;

// The two hold margins at which buffers were counted.
constexpr double kSmallMarginNs = 0.02;
constexpr double kUsualMarginNs = 0.1;

double hold_buffers(const LayoutCosts& costs, const Footprint& cells, double margin_ns) {
  const double share =
      std::clamp((margin_ns - kSmallMarginNs) / (kUsualMarginNs - kSmallMarginNs), 0.0, 1.0);
  double buffers = 0;
  for (size_t gates = 0; gates < cells.short_paths.size(); ++gates) {
    buffers += cells.short_paths[gates] * std::lerp(costs.hold_buffers_at_small_margin[gates],
                                                    costs.hold_buffers[gates], share);
  }
  return buffers;
}

double area_after_layout(const LayoutCosts& costs, const Footprint& cells, double margin_ns) {
  const double repair =
      costs.repair_of_logic * cells.logic_um2 + costs.busy_pin_um2 * cells.busy_pins;
  const bool two_levels =
      cells.flops >= costs.least_two_level_flops && cells.flops <= kMostTwoLevelFlops;
  const double clock =
      two_levels ? costs.two_level_clock_um2 : costs.clock_per_flop_um2 * cells.flops;
  return cells.logic_um2 + cells.flops_um2 + repair + clock +
         costs.hold_buffer_um2 * hold_buffers(costs, cells, margin_ns);
}

}  // namespace

Fill FillModel::on(const TileSize& tiles) const {
  const bool was_routed = routed.pdk == pdk.name && routed.tiles == tiles.name;
  const LayoutSettings& settings = was_routed ? routed.settings : usual;
  const double area_um2 = area_after_layout(pdk.layout, footprint, settings.hold_margin_ns);
  return {tiles, measured_fill_percent(pdk, tiles, area_um2), settings};
}

Fill FillModel::smallest() const {
  for (const TileSize& tiles : pdk.tiles) {
    if (Fill fill = on(tiles); fill.percent <= pdk.layout.most_fill_percent) return fill;
  }
  return on(pdk.tiles.back());
}

bool FillModel::is_tight(const Fill& fill) const {
  constexpr double kTightPoints = 5;
  return fill.percent > pdk.layout.most_fill_percent - kTightPoints;
}

std::string FillModel::advice(const Fill& fill) const {
  constexpr double kNearMissPoints = 10;
  const double most = pdk.layout.most_fill_percent;
  const auto excess = [&](const Fill& over) {
    return fmt::format("{:.0f} µm² over the {}% that is known to route",
                       (over.percent - most) / 100 * over.tiles.core_um2, most);
  };
  if (fill.percent > most) {
    const Fill enough = smallest();
    return fmt::format("That is {}. {}.", excess(fill),
                       enough.percent > most
                           ? "There is no size with more room"
                           : fmt::format("{} tiles would hold it", enough.tiles.name));
  }
  if (is_tight(fill)) return "That is tight: routing may be slow, or need the next size.";
  const TileSize* tiles = pdk.find_tiles(fill.tiles.name);
  if (tiles == &pdk.tiles.front()) return "";
  const Fill below = on(*std::prev(tiles));
  if (below.percent <= most || below.percent > most + kNearMissPoints) return "";
  return fmt::format("It just misses {}, which it would fill to {:.0f}%: {}.", below.tiles.name,
                     below.percent, excess(below));
}

double measured_fill_percent(const Pdk& pdk, const TileSize& tiles, double area_um2) {
  return 100 * (pdk.layout.taps + area_um2 / tiles.core_um2);
}

const TileSize& require_tiles(const Pdk& pdk, const std::string& size, const std::string& place) {
  if (const TileSize* tiles = pdk.find_tiles(lower_case(size))) return *tiles;
  std::vector<std::string> names;
  for (const TileSize& tiles : pdk.tiles) names.push_back(tiles.name);
  throw BadInput("{}: {} has no size '{}', only {}", place, pdk.title, size,
                 fmt::join(names, ", "));
}

LayoutSettings read_layout_settings(const fs::path& project) {
  const fs::path file = project / "src/config.json";
  LayoutSettings settings;
  if (!fs::exists(file)) return settings;
  try {
    const auto config = nlohmann::json::parse(read_file(file));
    // LibreLane takes a number in quotes too.
    const auto read = [&](const char* key, auto& value) {
      if (!config.contains(key) || config[key].is_null()) return;
      const nlohmann::json& given = config[key];
      (given.is_string() ? nlohmann::json::parse(given.get<std::string>()) : given).get_to(value);
    };
    read("PL_TARGET_DENSITY_PCT", settings.density_percent);
    read("PL_RESIZER_HOLD_SLACK_MARGIN", settings.hold_margin_ns);
    if (const auto strategy = config.find("SYNTH_STRATEGY");
        strategy != config.end() && !strategy->is_null()) {
      strategy->get_to(settings.strategy);
    }
  } catch (const nlohmann::json::exception& error) {
    throw BadInput("{}: {}", file.string(), error.what());
  }
  return settings;
}

}  // namespace raycaster
