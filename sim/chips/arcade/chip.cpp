// The arcade chip: the classic's maze with textures, sprites and a game.
#include "golden/arcade/art.h"
#include "sim/chips/arcade/parts.h"
#include "sim/chips/suite/test_builder.h"

namespace raycaster {
namespace {

using namespace golden;

constexpr std::string_view kTop = "tt_um_raycaster_arcade";

// It is slower to simulate and has its game to test, so it is brief on what the classic shares.
void add_arcade_tests(TestBuilder& builder) {
  builder.brief = true;
  add_clock_tests(builder);
  add_dense_game_tests(builder);
  add_dense_tests(builder);
  add_walk_tests(builder);
  add_world_tests(builder);
  add_game_tests(builder);
}

std::vector<MapMark> actor_marks(const Game& any_game) {
  const Arcade& game = arcade_of(any_game);
  std::vector<MapMark> marks;
  for (int index = 0; index < kActors; ++index) {
    const Actor& actor = game.actors()[index];
    const MapMark::Shape monster = actor.gone ? MapMark::kSaltire : MapMark::kArrowhead;
    if (!game.present(index)) continue;
    marks.push_back(
        {index == kKit ? MapMark::kRedCross : monster, actor.position, actor.axis, actor.sign});
  }
  return marks;
}

GameSights arcade_sights(const Game& any_game) {
  const Arcade& game = arcade_of(any_game);
  GameSights sights = {.player_frozen = game.over()};
  for (int actor = 0; actor < kActors; ++actor) {
    const std::optional<Sprite> sprite = game.sighted(actor, game.pose().angle);
    sights.features.push_back(
        {sprite ? 1 + (sprite->depth >> kDepthBits) : 0, 2 + (kFarthestDepth >> kDepthBits)});
    sights.sprite_ahead |= sprite.has_value();
  }
  const Arcade::Events& events = game.events();
  for (const int count : {events.kills, events.shielded, events.wounds, int(events.healed)}) {
    sights.features.push_back({count, kMonsters + 1});
  }
  return sights;
}

}  // namespace

ChipKind arcade_chip() {
  return {
      .name = "arcade",
      .top = kTop,
      .sources = {"arcade/tt_um_raycaster_arcade.v",
                  "vga_timing.v",
                  "button_sampler.v",
                  "arcade/director.v",
                  "player.v",
                  "map_rom.v",
                  "arcade/shared_caster.v",
                  "arcade/texture_divider.v",
                  "arcade/wall_slice.v",
                  "arcade/projector.v",
                  "arcade/sprite_scaler.v",
                  "arcade/game.v",
                  "arcade/picture.v",
                  "vga_output.v",
                  "ray_control.v",
                  "multiplier.v",
                  "arcade/actor_queue.v",
                  "arcade/patrol.v",
                  "arcade/lfsr.v",
                  "arcade/pacer.v",
                  "arcade/referee.v",
                  "arcade/scoreboard.v",
                  "arcade/texture_rows.v",
                  "arcade/scenery_painter.v",
                  "arcade/sprite_painter.v",
                  "arcade/weapon_painter.v",
                  "arcade/status_painter.v",
                  "arcade/compositor.v",
                  "camera.v",
                  "dda.v",
                  "reciprocal_lut.v",
                  "wall_scaler.v",
                  "sequencer.v",
                  "direction_lut.v"},
      .pose_is_all_state = false,
      .make_game = [](const World& world) -> std::unique_ptr<Game> {
        return std::make_unique<Arcade>(world);
      },
      .add_tests = add_arcade_tests,
      .includes =
          [] {
            return GeneratedFiles{{"art.vh", art_verilog(built_in_art())}};
          },
      .coverage_points = arcade_points,
      .count_frame = count_arcade_frame,
      .tactics = fight,
      .map_marks = actor_marks,
      .sights = arcade_sights,
      .usual_values = {{"job", 3}, {"vsync", 0}},  // NO_JOB: the game is played on other lines
  };
}

}  // namespace raycaster
