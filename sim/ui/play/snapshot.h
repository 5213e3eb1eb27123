// All that the window shows of a running simulation, copied out at one moment.
#pragma once

#include <any>
#include <optional>
#include <string>
#include <vector>

#include "sim/models/probe/recorder.h"
#include "sim/models/run/target.h"
#include "sim/ui/play/key_map.h"

namespace raycaster {

// In a picture as it is on the wire.
struct PixelPlace {
  int x = 0;
  int y = 0;

  bool operator==(const PixelPlace&) const = default;
};

struct Snapshot {
  std::shared_ptr<const Target> target;
  std::shared_ptr<const KeyMap> keys;

  Image picture;  // as on the wire; between frames whole, and within one drawn as far as the beam
  View view = View::kPicture;
  PixelClocks pixel_clocks;
  Recording recording;
  std::string mode;                   // such as "640x480@60"; empty without sync
  std::vector<std::string> faults;    // of the signal
  std::vector<std::string> warnings;  // about the signal, and then about the Verilog
  std::string halt;                   // why the design has ended the simulation, if it has

  int64_t frames = 0;  // that have ended since the last rebuild
  int64_t bad_frames = 0;
  uint64_t clocks = 0;  // since power-up
  bool in_frame = false;
  std::optional<Beam> beam;
  Inputs inputs;
  Pins pins;

  bool checked = false;
  std::any panel;  // see PlaySettings::observe

  bool paused = false;
  uint64_t changes = 0;     // steps, edits and changes of view, counted when it next comes to rest
  double mhz = 0;           // as it is running
  double flat_out_mhz = 0;  // as it would if it were not held to real time
  double frames_per_second = 0;
};

}  // namespace raycaster
