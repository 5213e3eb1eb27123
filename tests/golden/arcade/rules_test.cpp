// The rules of the game, on the golden model.
#include <algorithm>

#include "tests/golden/arcade/games.h"
#include "tests/support/catch.h"

using namespace raycaster;
using namespace raycaster::golden;

namespace {

double wall_ahead(const Arcade& game, int angle) {
  return ExactView(game.world.map, {game.pose().position, angle}).hit(kHeight / 2).distance;
}

bool in_plain_sight(const Arcade& game, int actor, int angle, int slack) {
  const Encounter met(game, actor, angle);
  return met.on_ray(slack) && met.before(wall_ahead(game, angle), slack);
}

bool alive(const Arcade& game, int actor) {
  return game.present(actor) && !game.actors()[actor].gone;
}

Colour colour_at(const Arcade& game, int hpos, int vpos) {
  std::array<Colour, kWidth> line;
  game.paint(vpos, line);
  return line[hpos];
}

}  // namespace

TEST_CASE("actors keep to the floor, and only live monsters walk", "[arcade]") {
  int strides = 0;
  int faults = 0;
  watch_games([&](const Arcade& before, const Arcade& game) {
    for (int actor = 0; actor < kActors; ++actor) {
      const Pair from = before.actors()[actor].position;
      const Pair to = game.actors()[actor].position;
      const int moved = std::abs(to[kX] - from[kX]) + std::abs(to[kY] - from[kY]);
      faults += game.world.map.wall(game.actors()[actor].cell());
      if (moved == 0 || game.stage() == Stage::kSpawning) continue;
      if (game.stage() == Stage::kScattering) {
        faults += moved != kCell;
      } else {
        faults += moved != kStride || actor == kKit || before.actors()[actor].gone;
        ++strides;
      }
    }
  });
  CHECK(faults == 0);
  CHECK(strides > 1000);
}

TEST_CASE("fire kills the monsters in the centre of the view, and none behind a wall", "[arcade]") {
  int kills = 0;
  int shielded = 0;
  watch_games([&](const Arcade& before, const Arcade& game) {
    if (game.over() || game.events().restarted) return;
    int fallen = 0;
    for (int monster = 0; monster < kMonsters; ++monster) {
      if (game.actors()[monster].gone && !before.actors()[monster].gone) {
        REQUIRE(game.events().shot);
        REQUIRE(in_plain_sight(game, monster, game.pose().angle, 1));
        ++fallen;
      } else if (game.events().shot && alive(game, monster)) {
        REQUIRE_FALSE(in_plain_sight(game, monster, game.pose().angle, -1));
        shielded += Encounter(game, monster, game.pose().angle).on_ray(-1);
      }
    }
    if (game.score() != (before.score() + fallen) % kScoreLimit) FAIL("the score is not the kills");
    kills += fallen;
  });
  CHECK(kills > 100);
  CHECK(shielded > 5);
}

TEST_CASE("only a live monster that sees the player wounds, and the view turns red", "[arcade]") {
  int wounds = 0;
  watch_games([&](const Arcade& before, const Arcade& game) {
    if (game.health() >= before.health()) return;
    int seeing = 0;
    for (int monster = 0; monster < kMonsters; ++monster) {
      bool sees = false;
      for (int angle = 0; angle < kAngles && !sees; ++angle) {
        sees = in_plain_sight(game, monster, angle, 1);
      }
      seeing += sees && game.present(monster) && !before.actors()[monster].gone;
    }
    REQUIRE(before.health() - game.health() <= seeing);
    const Colour colour = colour_at(game, 100, 100);
    REQUIRE(colour >> 4 > std::max(colour >> 2 & 3, colour & 3));
    ++wounds;
  });
  CHECK(wounds > 50);
}

TEST_CASE("a kit within reach heals a wounded player, and is then gone", "[arcade]") {
  int kits = 0;
  watch_games([&](const Arcade& before, const Arcade& game) {
    const bool taken = game.actors()[kKit].gone && !before.actors()[kKit].gone;
    if (game.events().restarted || (!taken && game.health() <= before.health())) return;
    REQUIRE(taken);
    REQUIRE(before.health() - game.events().wounds < kFullHealth);
    REQUIRE(Encounter(game, kKit, game.pose().angle).depth < 1.02);
    REQUIRE(game.health() == kFullHealth);
    REQUIRE_FALSE(game.present(kKit));
    ++kits;
  });
  CHECK(kits > 5);
}

TEST_CASE("clearing a level starts one with fresh and faster monsters", "[arcade]") {
  std::array<double, kTopLevel + 1> frames = {};
  std::array<double, kTopLevel + 1> turns = {};  // in which a monster walked or stood to fight
  watch_games([&](const Arcade& before, const Arcade& game) {
    if (game.level() > before.level()) {
      REQUIRE(game.level() == before.level() + 1);
      REQUIRE_FALSE((alive(before, 0) || alive(before, 1) || alive(before, 2)));
      REQUIRE(std::ranges::none_of(game.actors(), &Actor::gone));
    }
    if (!alive(game, 0)) return;
    const ActorAction action = game.events().actions[0];
    ++frames[game.level()];
    turns[game.level()] += action == ActorAction::kWalked || action == ActorAction::kStoodGround;
  });
  for (int level = 1; level < 6; ++level) {
    CHECK(turns[level + 1] / frames[level + 1] > turns[level] / frames[level]);
  }
}

TEST_CASE("at zero health the game stops, until a new press of fire", "[arcade]") {
  const World room = parse_map("#####\n#...#\n#>..#\n#...#\n#####", "room");
  Arcade game(room);
  for (int frame = 0; frame < 5000 && !game.over(); ++frame) game.advance(kFire | kLeft | kForward);
  REQUIRE(game.health() == 0);
  const Pose fallen = game.pose();
  for (int frame = 0; frame < 100; ++frame) game.advance(frame < 50 ? kFire | kBack : kRight);
  CHECK(game.over());
  CHECK(game.pose() == fallen);

  game.advance(kFire);
  CHECK(game.pose() == room.start);
  CHECK(std::array{game.health(), game.score(), game.level()} == std::array{kFullHealth, 0, 1});
}

TEST_CASE("the autopilot clears a level of the tightest maps", "[arcade]") {
  const std::string map = GENERATE("###\n#>#\n###", "####\n#>.#\n####",
                                   "#####\n#>#.#\n##.##\n#####", "#########\n#>......#\n#########");
  CAPTURE(map);
  Arcade game(parse_map(map, "map"));
  Autopilot autopilot(1, find_chip("arcade").tactics);
  for (int frame = 0; frame < 3000 && game.level() == 1; ++frame) {
    game.advance(autopilot.steer(game));
  }
  CHECK(game.level() == 2);
}
