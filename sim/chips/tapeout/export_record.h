// What an exported project remembers of the chip that it holds.
#pragma once

#include <optional>

#include "sim/chips/chips.h"
#include "sim/gates/synthesis/templates.h"
#include "sim/tapeout/export/project_files.h"

namespace raycaster {

constexpr const char* kChipFile = "raycaster/chip.yaml";
constexpr const char* kMapFile = "raycaster/map.txt";

struct ExportRecord {
  const ChipKind* chip;
  golden::World world;
  SubmissionDetails details;  // only those that were chosen

  // Throws BadInput if the details name two.
  const Pdk& pdk() const {
    return *find_library({.pdk = details.pdk, .shuttle = details.shuttle}).pdk;
  }
};

// By their paths in the project.
Texts record_files(const ExportRecord& record);

// The record in a project, which is named by its folder or its info.yaml. Nothing for any other
// design. Throws BadInput if the record is damaged.
std::optional<ExportRecord> read_record(const fs::path& design);

RoutedLayout routed_layout(const ChipKind& chip);

// All that a project with this record holds.
ProjectContents project_contents(const ExportRecord& record);

}  // namespace raycaster
