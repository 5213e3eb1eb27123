// The options of a single run: its buttons, its length, its waveforms and its picture.
#pragma once

#include "sim/cli/target_options.h"
#include "sim/models/run/trace.h"

namespace raycaster {

struct Plan {
  Stimulus stimulus;
  int64_t frames;
  uint8_t uncaptured_ui_in = 0;  // for the bits that a capture lacks
};

struct StimulusOptions {
  fs::path script_file;
  std::optional<Script> script;  // read once, since it may be a pipe
  bool autopilot = false;
  uint8_t ui_in = 0;  // these two are held on top of the buttons
  uint8_t uio_in = 0;
  std::optional<int64_t> frames;

  OptionGroup options(const std::string& frames_help);

  // Reads the script, if there is one. Its settings apply to a built-in chip.
  void read(TargetOptions& target);

  // The bits that these options or the script ever hold high.
  Inputs bits_used() const;

  // Says which of the inputs cannot reach the design.
  void note_unused(const Target& target) const;

  // The script or the autopilot if one was asked for, and otherwise `fallback`.
  Plan plan(const Choice& choice, const Plan& fallback) const;
};

struct TraceOptions {
  fs::path file;
  std::string frames = "0:0";

  OptionGroup options();
  std::optional<TraceRequest> request() const;
};

struct ViewOptions {
  std::string orientation;  // empty for the design's default
  bool raster = false;
  fs::path wav;
  int64_t skip = 0;  // frames that are run but not saved

  OptionGroup orientation_option();
  OptionGroup options();  // with the orientation
};

struct RunOptions {
  TargetOptions target;
  StimulusOptions stimulus;
  TraceOptions trace;
  ViewOptions view;

  bool upright() const {
    return view.orientation.empty() ? target.built_in() : view.orientation == "upright";
  }
  View shown() const { return view.raster ? View::kRaster : View::kPicture; }

  // Says which options have no effect on a design that is only shown, not checked.
  void note_unused() const;

  // For a run that presses no buttons at random, unless the autopilot does.
  void note_unused_seed(const Target& chosen) const;

  // What the monitor shows, turned as the user wants it.
  Image picture(const Monitor& monitor) const;
};

}  // namespace raycaster
