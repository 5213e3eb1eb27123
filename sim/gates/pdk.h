// Tiny Tapeout's processes, each from its file in constraints/pdks/, and their cell libraries.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/base/files.h"
#include "sim/models/project/outline.h"

namespace raycaster {

// A size of project that a shuttle sells.
struct TileSize {
  std::string name;  // as info.yaml has it, such as "1x2"
  int rows = 0;      // of cells
  double core_um2 = 0;
};

// A cell that synthesis places by name. The name is empty if the process has no such cell.
struct NamedCell {
  std::string name;
  std::vector<std::string> pins;

  std::string with_pins() const;  // "NAME PIN...", as Yosys's hilomap and insbuf take it
};

// What layout adds to a design's cells, fitted to the netlists of Tiny Tapeout's shuttles.
struct LayoutCosts {
  double most_fill_percent = 0;  // that several projects have routed at
  double taps = 0;               // the share of the core that taps and end caps take
  double repair_of_logic = 0;    // the share by which resizing and setup repair grow the logic
  double busy_pin_um2 = 0;       // of buffers, for each input on a net of high fanout
  double clock_per_flop_um2 = 0;
  int least_two_level_flops = 0;   // for which the flow builds a clock tree of two levels
  double two_level_clock_um2 = 0;  // the whole of such a tree
  double hold_buffer_um2 = 0;
  std::array<double, 3> hold_buffers = {};  // on a path of 0, 1 or 2 cells between flops
  std::array<double, 3> hold_buffers_at_small_margin = {};

  // For an estimate without a library, fitted to the built-in chips.
  double area_beside_sky130 = 0;
  double flop_um2 = 0;
  double generic_gate_um2 = 0;
};

struct Pdk {
  std::string name;                        // as --pdk has it
  std::string title;                       // for people
  std::string folder;                      // under $PDK_ROOT, and its name in the workflows
  std::vector<std::string> other_folders;  // with the same cells
  std::string shuttles;                    // a regular expression for its shuttles' action tags
  std::string default_shuttle;

  std::string library;                      // the standard cells that Tiny Tapeout builds with
  std::vector<std::string> cell_prefixes;   // of those, and of its other libraries
  std::vector<std::string> corners;         // the Liberty files' suffixes: typical, slow and fast
  std::vector<std::string> physical_cells;  // how the families with no logic begin
  std::vector<std::string> excluded_cells;  // patterns for those that the flow's synthesis avoids
  std::vector<std::string> power_pins;      // of a cell
  std::vector<std::string> power_ports;     // of a netlist from layout: supply and ground, or none
  NamedCell buffer;                         // its pins are the input and the output
  NamedCell tie_high;                       // the output
  NamedCell tie_low;
  NamedCell latch;      // the enable, the input and the output
  NamedCell low_latch;  // the same, but open while its enable is low

  std::vector<TileSize> tiles;  // the smallest is first
  LayoutCosts layout;
  std::map<std::string, std::string> template_values;

  bool has_cell(std::string_view cell) const;
  bool is_physical(std::string_view cell) const;
  bool is_excluded(std::string_view cell) const;

  // "dfxtp" for sky130_fd_sc_hd__dfxtp_2, and "dfrbpq" for sg13g2_dfrbpq_1.
  std::string family_of(std::string_view cell) const;

  // Verilog for the families that Yosys cannot take from a Liberty file.
  fs::path models_file() const;

  // Null if it has no such size.
  const TileSize* find_tiles(std::string_view size) const;
};

// The first is the default.
std::span<const Pdk> pdks();
std::vector<std::string> pdk_names();

// Throws BadInput if there is none of that name.
const Pdk& find_pdk(std::string_view name);

// Null if it belongs to none.
const Pdk* pdk_of_cell(std::string_view cell);
const Pdk* pdk_of_shuttle(const std::string& tag);

// By its cells' names. Throws BadInput unless it is a Liberty file, plain or gzipped, of some one.
const Pdk& pdk_of_liberty(const fs::path& file);

struct CellLibrary {
  const Pdk* pdk = &pdks().front();
  fs::path typical;                     // empty if no Liberty file is at hand
  std::vector<fs::path> other_corners;  // from $PDK_ROOT, the slow and then the fast one

  bool found() const { return !typical.empty(); }
};

// What says which process and library are meant. Any of it may be empty.
struct LibraryClues {
  std::string pdk;
  std::vector<fs::path> files;  // the typical corner first; without any, $PDK_ROOT is searched
  std::string shuttle;
  Names cells;       // that the design uses
  fs::path project;  // its workflow counts, unless `pdk` or `shuttle` is given
};

// Throws BadInput if a file is no library, or if two clues name different processes.
CellLibrary find_library(const LibraryClues& clues = {});

}  // namespace raycaster
