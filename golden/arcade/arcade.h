// The arcade chip's game: its state, its rules, and what happened on the last frame.
#pragma once

#include <optional>

#include "golden/arcade/actors.h"
#include "golden/arcade/art.h"
#include "golden/arcade/projection.h"
#include "golden/game.h"

namespace raycaster::golden {

inline constexpr int kFullHealth = 9;
inline constexpr int kTopLevel = 9;
inline constexpr int kScoreLimit = 100;         // here the score starts again from zero
inline constexpr int kReach = 1 << kDepthBits;  // a kit nearer than this is taken

enum class Stage {
  kPlaying,
  kCleared,     // the dead lie a moment longer
  kSpawning,    // unseen, the actors gather in the player's cell,
  kScattering,  // and run from it
};

class Arcade : public Game {
 public:
  // What happened on one frame.
  struct Events {
    bool shot = false;
    int kills = 0;
    int shielded = 0;  // live monsters in the line of fire that a wall saved
    int wounds = 0;
    bool healed = false;
    bool level_up = false;  // the next level began
    bool died = false;
    bool restarted = false;
    std::array<ActorAction, kActors> actions = {};
  };

  explicit Arcade(const World& built_in, const Art& art = built_in_art());

  void reset() override;
  void advance(uint8_t buttons) override;
  void paint(int vpos, Scanline line) const override;  // in painting.cpp
  Pose pose() const override { return state_.pose; }
  std::string_view name_of_input_7() const override { return "fire"; }

  const Actors& actors() const { return actors_; }
  int health() const { return state_.health; }
  int score() const { return state_.score; }
  int level() const { return state_.level; }
  bool over() const { return state_.health == 0; }
  bool hurt() const { return state_.hurt; }  // from a wound until the next beat
  bool flashing() const { return events_.shot || shot_before_; }
  Stage stage() const;
  const Events& events() const { return events_; }

  // Whether the actor is in the world to be seen. A dead monster is; a used kit is not.
  bool present(int actor) const;

  // The actor's sprite, if a player who faced `angle` would have it in the centre of the view with
  // no wall before it. That is where a shot goes.
  std::optional<Sprite> sighted(int actor, int angle) const;

  // The sprites that a line's ray meets, whether or not a wall comes first.
  std::array<std::optional<Sprite>, kActors> sprites_on_line(int vpos) const;

 private:
  // All that a new game sets afresh.
  struct State {
    Pose pose;
    int health = kFullHealth;
    int score = 0;
    int level = 1;
    int pace = 0;  // gains level + 1 each frame; a beat is when it passes a multiple of 16
    bool beat = false;
    int lull;  // beats since the level was cleared, or zero while it is played
    bool hurt = false;
  };

  void new_game();
  void advance_timers();
  void move_actors();
  void attack();
  void shoot();
  void take_kit();

  std::optional<Sprite> on_centre_ray(int actor, int angle) const;

  const Art* art_;
  State state_ = {};
  Actors actors_;
  std::array<int, kActors> depths_ = {};  // in this frame's picture
  unsigned random_ = 0;
  uint8_t buttons_ = 0;
  bool shot_before_ = false;
  Events events_;
};

}  // namespace raycaster::golden
