// The size of an exported design. A measured one is recorded in the project, so that a later export
// without a cell library loses nothing.
#pragma once

#include <optional>
#include <string>

#include "sim/tapeout/export/project_files.h"

namespace raycaster {

constexpr const char* kMeasurementFile = "raycaster/area.yaml";

struct Measurement {
  std::string design;  // its top module, before any renaming
  std::string pdk;
  std::string sources_hash;  // empty if it is not known what was measured
  double um2 = 0;            // by the area recipe
  std::optional<Footprint> footprint;
  std::string least_tiles;  // what the area came to, if an older format recorded no footprint

  std::string text() const;
};

std::string sources_hash(const Design& rtl);

// Throws BadInput if the file is there but damaged.
std::optional<Measurement> read_measurement(const fs::path& folder);

// As info.yaml and src/config.json give it.
struct ProjectSize {
  std::string tiles;
  LayoutSettings settings;
  double first_format_um2 = 0;  // the area that format version 1 predicted its fill from
};

// Nothing if either file is missing or no longer says.
std::optional<ProjectSize> read_size(const fs::path& folder);

struct ExportSize {
  enum Source {
    kMeasured,
    kKept,         // measured earlier, from the same Verilog
    kKeptAsLeast,  // the earlier export's, whose Verilog differed, since the estimate is less
    kEstimated,
  };
  Source source;
  double um2;
  Footprint footprint;
  std::optional<Measurement> record;  // for kMeasurementFile
};

// Synthesises the sources. Without a library it keeps the earlier measurement, or else estimates.
ExportSize find_size(const ProjectContents& contents, const CellLibrary& library,
                     std::optional<Measurement> earlier, const BuildOptions& options = {});

// On the tiles that the contents ask for, or else the fewest that will do. Throws BadInput if those
// asked for would be overfull, and DesignFault if every size would.
Fill choose_tiles(const FillModel& model, const ProjectContents& contents, const ExportSize& size);

}  // namespace raycaster
