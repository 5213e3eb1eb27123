// What the built-in chips add to the window: the maze from above, its keys, and the autopilot.
#pragma once

#include "golden/buttons.h"
#include "sim/chips/chips.h"
#include "sim/ui/window/workbench.h"

namespace raycaster {

// What `Snapshot::panel` holds. It is from the golden model, which the checker holds equal to the
// chip.
struct MazeSnapshot {
  golden::Map map;
  golden::Pose pose;
  std::vector<MapMark> marks;
};

void add_maze_hooks(PlaySettings& settings, const ChipKind& chip, uint64_t seed);
DesignPanel maze_panel();
PinLabels maze_labels(const golden::Game& game);

// A frame of these turns the player by 1/64 of a circle, so a key that was simply held could not
// aim.
constexpr uint8_t kTurnButtons = golden::kLeft | golden::kRight;

// Draws the maze, and gives the pose under the mouse if that is over it.
std::optional<golden::Pose> draw_map(const Workbench& workbench);

}  // namespace raycaster
