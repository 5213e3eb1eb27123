#include "golden/arcade/actors.h"

#include <algorithm>

namespace raycaster::golden {
namespace {

bool within_a_cell(Pair offset) {
  constexpr int kOne = 1 << kOffsetBits;
  return std::ranges::all_of(offset, [](int part) { return part >= -kOne && part < kOne; });
}

void turn(Actor& actor, Pair player, bool fleeing, unsigned random) {
  actor.axis = (random & 0b100) != 0 ? kY : kX;
  const int towards = actor.offset_from(player)[actor.axis] < 0 ? 1 : -1;
  const bool contrary = (random & 0b11000) == 0;
  actor.sign = fleeing == contrary ? towards : -towards;
}

}  // namespace

Pair Actor::offset_from(Pair player) const {
  constexpr int kDropped = kPositionBits - kOffsetBits;
  return {(position[kX] >> kDropped) - (player[kX] >> kDropped),
          (position[kY] >> kDropped) - (player[kY] >> kDropped)};
}

ActorAction patrol(Actor& actor, Goal goal, const Map& map, Pair player, unsigned random) {
  if (goal == Goal::kSpawn) {
    actor = {Pose::centred(Pose{player}.cell(), 0).position};
    turn(actor, player, false, random);
    return ActorAction::kNothing;
  }

  const bool scattering = goal == Goal::kScatter;
  const bool standing = goal == Goal::kHunt && within_a_cell(actor.offset_from(player));
  const bool moving = goal != Goal::kRest && !standing;
  if (actor.centred()) {
    Pair ahead = actor.cell();
    ahead[actor.axis] += actor.sign;
    if (map.wall(ahead) || (moving && (random & 0b11) == 0)) {
      turn(actor, player, scattering, random);
      return map.wall(ahead) ? ActorAction::kTurnedAtWall : ActorAction::kTurnedFreely;
    }
  }
  if (!moving) return standing ? ActorAction::kStoodGround : ActorAction::kNothing;
  actor.position[actor.axis] += actor.sign * (scattering ? kCell : kStride);
  return ActorAction::kWalked;
}

}  // namespace raycaster::golden
