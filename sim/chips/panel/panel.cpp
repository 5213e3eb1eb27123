#include "sim/chips/panel/panel.h"

#include <imgui.h>

#include <algorithm>

#include "golden/buttons.h"
#include "golden/chip.h"
#include "golden/video.h"
#include "sim/chips/golden_reference.h"
#include "sim/chips/pilot/autopilot.h"

namespace raycaster {
namespace {

using namespace golden;

// The map as it is now, with the player where they stand.
World present_world(const Session& session) {
  const Game& game = game_of(*session.reference());
  return {game.world.map, game.pose()};
}

// The reset key still leads to the start, unless a wall has been built on it.
void restart_in(Session& session, const World& world) {
  const GoldenSpecification& golden = golden_of(session.home());
  const Pose& start = golden.world.start;
  const auto now = golden.in_world(world);
  const bool at_home = world.map.wall(start.cell()) || world.start == start;
  session.restart(now, at_home ? now : golden.in_world({world.map, start}));
}

void place_player(Session& session, const Pose& pose) {
  const World world = {present_world(session).map, pose};
  if (!world.map.wall(pose.cell())) restart_in(session, world);
}

void set_wall(Session& session, Pair cell, bool wall) {
  const World before = present_world(session);
  World world = before;
  world.map.set_wall(cell, wall);
  if (world != before && cell != world.start.cell()) restart_in(session, world);
}

// A drag with the right button goes on doing what its first click did: building, or clearing.
void edit_map(Workbench& workbench, const Pose& pointed, bool& building) {
  const Pair cell = pointed.cell();
  const bool wall = std::any_cast<const MazeSnapshot&>(workbench.snapshot->panel).map.wall(cell);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !wall) {
    workbench.engine.edit([pointed](Session& session) { place_player(session, pointed); });
  }
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) building = !wall;
  if (ImGui::IsMouseDown(ImGuiMouseButton_Right) && wall != building) {
    workbench.engine.edit([cell, wall](Session& session) { set_wall(session, cell, !wall); });
  }
}

void next_colour(Workbench& workbench) {
  const uint16_t now = workbench.buttons.switches;
  workbench.buttons.switches = (now & ~kColourField) | ((now + kRed) & kColourField);
}

void save_map(Workbench& workbench) {
  workbench.engine.post(
      [&notices = workbench.notices, folder = workbench.out_folder](Session& session) {
        const fs::path path = unused_path(folder, "map", ".txt");
        write_file(path, format_map(present_world(session)));
        notices.tell("Saved the map as " + path.string());
      });
}

}  // namespace

void add_maze_hooks(PlaySettings& settings, const ChipKind& chip, uint64_t seed) {
  settings.pilot = [autopilot = Autopilot(seed, chip.tactics)](const Reference& reference,
                                                               uint8_t held) mutable -> uint8_t {
    const bool steered = (held & (kForward | kBack | kLeft | kRight)) != 0;
    return steered ? held : held | autopilot.steer(game_of(reference));
  };
  settings.observe = [&chip](const Reference& reference) {
    const Game& game = game_of(reference);
    return MazeSnapshot{game.world.map, game.pose(),
                        chip.map_marks != nullptr ? chip.map_marks(game) : std::vector<MapMark>()};
  };
}

PinLabels maze_labels(const Game& game) {
  const std::string_view fire = game.name_of_input_7();
  PinLabels labels = {.ui = {"forward", "back", "turn left", "turn right", "demo", "wall colour[0]",
                             "wall colour[1]",
                             fire.empty() ? "fire (not used)" : std::string(fire)}};
  std::ranges::copy(kVideoPinNames, labels.uo.begin());
  std::ranges::copy(kDebugPinNames, labels.uio.begin());
  return labels;
}

DesignPanel maze_panel() {
  return {
      .title = "Map",
      .draw =
          [building = false](Workbench& workbench) mutable {
            if (const auto pointed = draw_map(workbench)) edit_map(workbench, *pointed, building);
          },
      .actions = {
          {SDL_SCANCODE_G, "Autopilot", "Autopilot on or off", Action::kViewing,
           [](Workbench& workbench) {
             workbench.buttons.autopilot = !workbench.buttons.autopilot;
           }},
          {SDL_SCANCODE_M, "Demo", "Demo mode on or off", Action::kViewing,
           [](Workbench& workbench) { workbench.buttons.switches ^= kDemo; }},
          {SDL_SCANCODE_C, "Colour", "The next wall colour", Action::kViewing, next_colour},
          {SDL_SCANCODE_F8, "Save map", "Save the map as it is now", Action::kSaving, save_map}}};
}

}  // namespace raycaster
