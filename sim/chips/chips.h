// The built-in chips. Each is one object, defined in chip.cpp of the folder that has its name.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "golden/game.h"
#include "sim/base/files.h"
#include "sim/chips/timetable.h"
#include "sim/models/builder.h"
#include "sim/regress/coverage/coverage.h"

namespace raycaster {

class TestBuilder;

using GeneratedFiles = std::map<std::string, std::string>;  // the text of each, by name

// One frame's buttons, and the pose that they found.
struct ButtonSample {
  uint8_t buttons = 0;
  golden::Pose before;
};

// What a game's own rules ask of the autopilot in one frame. With neither member, it explores.
struct Tactic {
  std::optional<uint8_t> buttons;
  std::optional<golden::Pair> goal;  // a cell to walk to
};
using Tactics = Tactic (*)(const golden::Game&, int64_t frame);

// Something other than the player to show on the window's map.
struct MapMark {
  enum Shape { kArrowhead, kSaltire, kRedCross };

  Shape shape;
  golden::Pair position;
  golden::Axis axis;  // with `sign`, the way that it points
  int sign;
};

// What a frame of a game shows beyond the player's pose, for choosing varied gate-level walks.
struct GameSights {
  struct Feature {
    int value;
    int values;  // how many it can take
  };

  std::vector<Feature> features;
  bool sprite_ahead = false;
  bool player_frozen = false;
};

struct ChipKind {
  std::string_view name;
  std::string_view top;
  // Under rtl/, the top's first. Their order moves the synthesised area by up to 1%.
  std::vector<std::string_view> sources;
  bool pose_is_all_state;  // so a reset to that pose resumes a run

  std::unique_ptr<golden::Game> (*make_game)(const golden::World&);
  void (*add_tests)(TestBuilder&);

  // A chip leaves out those of the rest that it does not need.
  GeneratedFiles (*includes)() = nullptr;             // that its RTL needs beside map.vh
  Model (*testbench)(const BuildOptions&) = nullptr;  // for its unit tests
  Coverage (*coverage_points)() = nullptr;
  void (*count_frame)(Coverage&, const golden::Game&, const ButtonSample&) = nullptr;
  Tactics tactics = nullptr;
  std::vector<MapMark> (*map_marks)(const golden::Game&) = nullptr;
  GameSights (*sights)(const golden::Game&) = nullptr;
  UsualValues usual_values = {};

  // Its fast model, as compiled with the program for a processor with these flags.
  fs::path model_file(const Words& flags) const;

  // The best of those that this processor can run. Empty if there is none.
  fs::path model_file() const;

  // All that its RTL includes and rtl/ lacks.
  GeneratedFiles generated_files(const golden::World& world) const;

  // Its RTL with the world built in, as it is synthesised.
  Design rtl(const golden::World& world) const;

  // Its RTL with the variables of `world_variables` open to writing.
  Design loadable_rtl() const;
};

std::span<const ChipKind> chip_kinds();

// Throws BadInput if there is none of that name.
const ChipKind& find_chip(std::string_view name);

}  // namespace raycaster
