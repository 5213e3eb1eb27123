// The monsters and the health kit: where they are, and how they patrol.
#pragma once

#include <array>

#include "golden/map.h"

namespace raycaster::golden {

inline constexpr int kMonsters = 3;
inline constexpr int kKit = kMonsters;  // the last actor
inline constexpr int kActors = kMonsters + 1;

inline constexpr int kStride = kCell / 8;
inline constexpr int kOffsetBits = 8;  // fraction bits of an actor's offset from the player

struct Actor {
  Pair position = {};  // in units of 1 / kCell; a multiple of kStride
  Axis axis = kX;      // along which it walks,
  int sign = 1;        // and which way
  bool gone = false;   // a dead monster, or a kit that is used

  Pair cell() const { return Pose{position}.cell(); }
  bool centred() const { return position == Pose::centred(cell(), 0).position; }

  // From the player to the actor, with kOffsetBits fraction bits.
  Pair offset_from(Pair player) const;

  bool operator==(const Actor&) const = default;
};
using Actors = std::array<Actor, kActors>;

// What an actor tries to do on this frame.
enum class Goal {
  kRest,     // it only turns away from a wall
  kHunt,     // it takes a stride, and most turns are towards the player
  kSpawn,    // it goes to the centre of the player's cell and picks a way
  kScatter,  // it goes a whole cell, and most turns are away from the player
};

enum class ActorAction { kNothing, kWalked, kTurnedAtWall, kTurnedFreely, kStoodGround };

// One frame of one actor. It uses the low five bits of `random`.
ActorAction patrol(Actor& actor, Goal goal, const Map& map, Pair player, unsigned random);

}  // namespace raycaster::golden
