// Where the player is. x runs east and y north.
#pragma once

#include <array>
#include <string>

namespace raycaster::golden {

inline constexpr int kPositionBits = 11;  // fraction bits of a coordinate
inline constexpr int kCell = 1 << kPositionBits;
inline constexpr int kAngles = 64;  // in a full turn, counter-clockwise from east
constexpr int kQuarterTurn = kAngles / 4;

enum Axis { kX, kY };
using Pair = std::array<int, 2>;  // indexed by Axis

struct Pose {
  Pair position = {};  // in units of 1 / kCell
  int angle = 0;

  static Pose centred(Pair cell, int angle) {
    return {{cell[kX] * kCell + kCell / 2, cell[kY] * kCell + kCell / 2}, angle};
  }
  Pair cell() const { return {position[kX] / kCell, position[kY] / kCell}; }
  double in_cells(Axis axis) const { return double(position[axis]) / kCell; }

  bool operator==(const Pose&) const = default;
};

class Map;

// Reads "X,Y,ANGLE", rounding to the nearest position in the same cell. Throws
// std::invalid_argument unless it is a point of a floor cell and an angle index.
Pose parse_pose(const std::string& text, const Map& map);

// "X,Y,ANGLE", with every digit that parse_pose needs to give the same pose.
std::string to_string(const Pose& pose);

}  // namespace raycaster::golden
