// How full a design makes its tiles after layout, and which size it needs. docs/tapeout.md has the
// model and its errors.
#pragma once

#include <string>

#include "sim/gates/pdk.h"
#include "sim/tapeout/footprint.h"

namespace raycaster {

// The part of a project's config.json that is the design's own. The defaults are the template's.
struct LayoutSettings {
  int density_percent = 60;
  double hold_margin_ns = 0.1;
  std::string why = "These are Tiny Tapeout's usual values.";
  std::string strategy = "AREA 0";  // of synthesis; only this one is modelled
};

// The settings with which a design has been routed, and on what.
struct RoutedLayout {
  std::string pdk;  // empty if it never has
  std::string tiles;
  LayoutSettings settings;
};

struct Fill {
  TileSize tiles;
  double percent = 0;  // of the core
  LayoutSettings settings;

  bool is_overfull() const { return percent >= 100; }
};

struct FillModel {
  const Pdk& pdk;
  Footprint footprint;
  RoutedLayout routed;
  LayoutSettings usual;  // where `routed` does not apply

  Fill on(const TileSize& tiles) const;

  // On the smallest size that is known to route at its fill, or else on the largest.
  Fill smallest() const;

  // Whether few designs on this process have been so full.
  bool is_tight(const Fill& fill) const;

  // A sentence, if the fill is tight or worse, or if the size below was only just missed.
  std::string advice(const Fill& fill) const;
};

// Of a netlist from layout, whose cells with logic in them take `area_um2`.
double measured_fill_percent(const Pdk& pdk, const TileSize& tiles, double area_um2);

// In any letter case. Throws BadInput, which starts with `place`, if the process has no such size.
const TileSize& require_tiles(const Pdk& pdk, const std::string& size, const std::string& place);

// As the project's src/config.json has them. What it leaves out has its default.
LayoutSettings read_layout_settings(const fs::path& project);

}  // namespace raycaster
