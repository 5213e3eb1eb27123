// Functional coverage of the arcade chip's game and picture.
#include <fmt/core.h>

#include <algorithm>

#include "golden/arcade/scenery.h"
#include "golden/buttons.h"
#include "sim/chips/arcade/parts.h"
#include "sim/chips/coverage/ray_traits.h"

namespace raycaster {
namespace {

using namespace golden;

struct GameEvent {
  std::string name;
  bool happened;
};

std::vector<GameEvent> game_events(const Arcade& game, uint8_t buttons) {
  const Arcade::Events& now = game.events();
  const std::optional<Sprite> kit = game.sighted(kKit, game.pose().angle);
  return {
      {"a shot misses", now.shot && now.kills == 0},
      {"a shot kills one monster", now.kills == 1},
      {"a shot kills several", now.kills > 1},
      {"a wall saves a monster", now.shielded > 0},
      {"fire is held, and shoots no more", (buttons & kFire) != 0 && !now.shot},
      {"one monster wounds", now.wounds == 1},
      {"several wound at once", now.wounds > 1},
      {"the kit heals", now.healed},
      {"the kit is left at full health", kit && kit->depth < kReach && !game.over()},
      {"the kit is out of reach", kit && kit->depth >= kReach && game.health() < kFullHealth},
      {"a level is cleared", now.kills > 0 && game.stage() == Stage::kCleared},
      {"the next level starts", now.level_up},
      {"the actors scatter", game.stage() == Stage::kScattering},
      {"the score starts again", game.score() < now.kills},
      {"the player dies", now.died},
      {"buttons do not move the dead", game.over() && !now.died && (buttons & kForward) != 0},
      {"held fire does not restart", game.over() && !now.died && (buttons & kFire) != 0},
      {"fire restarts the game", now.restarted},
  };
}

// In the order of ActorAction, after kNothing.
constexpr std::array kActionNames = {"walks", "turns at a wall", "turns freely",
                                     "stands its ground"};
constexpr std::array kSpriteNames = {"live monster", "dead monster", "kit"};
constexpr std::array kSpriteSights = {"in front", "behind a sprite", "behind a wall"};

template <typename First, typename Second>
std::vector<std::string> pairs_of(const First& firsts, const Second& seconds) {
  std::vector<std::string> names;
  for (const auto& first : firsts) {
    for (const auto& second : seconds) names.push_back(fmt::format("{}, {}", first, second));
  }
  return names;
}

void count_arcade_lines(Coverage& points, const Arcade& game) {
  std::vector<CoverPoint>& columns = points_of(points, "wall texture and column");
  std::vector<CoverPoint>& sights = points_of(points, "sprite on a line");
  for (int vpos = 0; vpos < kHeight; ++vpos) {
    const Slice slice = slice_of_line(game.world.map, game.pose(), vpos);
    ++columns[wall_texture(slice.hit.cell) * kTexels + texture_column(slice)].hits;
    const auto sprites = game.sprites_on_line(vpos);
    for (int actor = 0; actor < kActors; ++actor) {
      const std::optional<Sprite>& sprite = sprites[actor];
      if (!sprite) continue;
      const auto nearer = [&](const auto& other) { return other && other->depth < sprite->depth; };
      const size_t kind = actor == kKit ? 2 : game.actors()[actor].gone ? 1 : 0;
      size_t sight = std::ranges::any_of(sprites, nearer) ? 1 : 0;
      if (sprite->behind_wall(slice.span)) sight = 2;
      ++sights[kind * kSpriteSights.size() + sight].hits;
    }
  }
}

}  // namespace

Coverage arcade_points() {
  CoverGroup events = {"game event"};
  for (const GameEvent& event : game_events(Arcade({}), 0)) events.points.push_back({event.name});
  std::vector<std::string> levels = numbers_below(kTopLevel + 1);
  levels.erase(levels.begin());
  return {events,
          group_of("patrol", pairs_of(kActionNames, kSides)),
          group_of("health", numbers_below(kFullHealth + 1)),
          group_of("level", levels),
          group_of("score digit", pairs_of(std::array{"units", "tens"}, numbers_below(10))),
          group_of("sprite on a line", pairs_of(kSpriteNames, kSpriteSights)),
          group_of("wall texture and column", pairs_of(numbers_below(2), numbers_below(kTexels)))};
}

void count_arcade_frame(Coverage& points, const Game& any_game, const ButtonSample& sample) {
  const Arcade& game = arcade_of(any_game);
  auto point = points_of(points, "game event").begin();
  for (const GameEvent& event : game_events(game, sample.buttons)) {
    (point++)->hits += event.happened ? 1 : 0;
  }
  for (int actor = 0; actor < kMonsters; ++actor) {
    const ActorAction action = game.events().actions[actor];
    if (action == ActorAction::kNothing) continue;
    const int side = side_towards(game.actors()[actor].axis, game.actors()[actor].sign);
    ++points_of(points, "patrol")[(size_t(action) - 1) * kSides.size() + side].hits;
  }
  ++points_of(points, "health")[game.health()].hits;
  ++points_of(points, "level")[game.level() - 1].hits;
  ++points_of(points, "score digit")[game.score() % 10].hits;
  ++points_of(points, "score digit")[10 + game.score() / 10].hits;
  count_arcade_lines(points, game);
}

}  // namespace raycaster
