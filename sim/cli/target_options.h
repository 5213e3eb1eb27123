// The options that say what to run. An option means the same in every command that takes it.
#pragma once

#include "sim/chips/golden_reference.h"
#include "sim/chips/tapeout/export_record.h"
#include "sim/cli/command.h"
#include "sim/gates/pdk.h"
#include "sim/models/project/project.h"

namespace raycaster {

struct ChipOptions {
  std::string chip;  // empty for the default
  fs::path map;
  std::string pose;

  OptionGroup options();

  // The chip, map and pose that a script names stand in for options that were not given.
  void take_settings(const ScriptFile& file, const fs::path& path);

  // What these choose, with what they leave out taken from an export's record if there is one.
  ExportRecord contents(const std::optional<ExportRecord>& record) const;
};

// Somebody's design in place of a built-in chip, and what overrides its info.yaml.
struct DesignOptions {
  fs::path path;
  Overrides overrides;
  std::string pdk;
  std::vector<fs::path> liberties;  // `overrides` has the first
  bool takes_captures = false;
  bool needs_video = true;
  std::string gamepad_use;  // the file and line of a script that presses its buttons, if one does

  // `name` is that of the path's option.
  OptionGroup options(const std::string& name = "--design");
  Option liberty_option();
  Option pdk_option();

  // From those two options and the project's workflow, with what else is known.
  CellLibrary library(const Names& cells = {}, const std::string& shuttle = "") const;

  // Prints its notes and warnings.
  Design load() const;
  void load_capture(Target& target) const;

  // These options again, as a command line has them.
  std::vector<std::string> arguments() const;
};

struct Choice {
  Target target;
  // What the options say that it is, even where it is not checked. The autopilot steers by this.
  std::shared_ptr<const GoldenSpecification> golden;
};

struct TargetOptions {
  ChipOptions chip;
  DesignOptions design;
  std::string power_up;  // empty for the command's default
  uint64_t seed = 1;
  bool plain = false;

  OptionGroup seed_option();
  OptionGroup power_up_options();  // with --seed and --plain

  bool built_in() const { return design.path.empty(); }

  // For a command that simulates a built-in chip as RTL, and so needs no cells for it.
  void note_unused_liberty() const;

  // For a command that simulates nothing beside a capture.
  void note_unused_by_capture() const;

  // A built-in chip is always held against the golden model, and another design if `checked`.
  Choice choose(bool checked) const;
};

// Throws BadInput if the design has its own ports, FPGA cells or the QSPI Pmod.
void require_bare_tiny_tapeout(const Design& design);

// Throws BadInput unless it can be held against a reference clock by clock.
void require_reset(const Capture& capture);

// Such as "seed 1, power-up random".
std::string describe_chance(const Target& target);

}  // namespace raycaster
