#include "sim/chips/coverage/functional.h"

#include <fmt/core.h>

#include <map>

#include "golden/buttons.h"
#include "golden/movement.h"
#include "sim/chips/coverage/ray_traits.h"

namespace raycaster {
namespace {

using namespace golden;
using PointNames = std::vector<std::string>;

PointNames with_each_side(const PointNames& values) {
  PointNames crossed;
  for (const std::string& value : values) {
    for (const std::string_view side : kSides) crossed.push_back(fmt::format("{} {}", value, side));
  }
  return crossed;
}

void count_rays(Coverage& coverage, const Game& game, uint8_t buttons) {
  const std::span<const RayTrait> traits = ray_traits();
  std::vector<CoverPoint>& colours = points_of(coverage, "colour on each wall");
  for (int vpos = 0; vpos < kHeight; ++vpos) {
    const Slice slice = slice_of_line(game.world.map, game.pose(), vpos);
    for (size_t i = 0; i < traits.size(); ++i) ++coverage[i].points.at(traits[i].of(slice)).hits;
    const int side = side_towards(slice.hit.face, slice.ray[slice.hit.face]);
    ++colours[(buttons & kColourField) / kRed * kSides.size() + side].hits;
  }
}

void count_movement(Coverage& coverage, const Game& game, const ButtonSample& sample) {
  const auto [pose, blocked] = game.move_player(sample.before, sample.buttons);
  if (pose != game.pose()) return;  // the game's own rules came first
  const bool moved = pose.position != sample.before.position;
  if ((sample.buttons & kDemo) != 0) {
    if (moved || blocked[kX] != 0) {
      ++points_of(coverage, "demo")[moved ? 0 : 1 + side_towards(kX, blocked[kX])].hits;
    }
    return;
  }
  if (moved) ++points_of(coverage, "step at angle")[sample.before.angle].hits;
  const size_t back = (sample.buttons & kBack) != 0 ? 1 : 0;
  for (const Axis axis : {kX, kY}) {
    if (blocked[axis] == 0) continue;
    const size_t kind = 2 * back + (moved ? 1 : 0);
    ++points_of(coverage, "collision")[kind * kSides.size() + side_towards(axis, blocked[axis])]
          .hits;
  }
}

}  // namespace

Coverage functional_points(const ChipKind& chip) {
  Coverage coverage;
  for (const RayTrait& trait : ray_traits()) coverage.push_back(group_of(trait.name, trait.values));
  coverage.insert(
      coverage.end(),
      {group_of("colour on each wall", with_each_side({"blue", "red", "green", "xor"})),
       group_of("angle", numbers_below(kAngles)), group_of("step at angle", numbers_below(kAngles)),
       group_of("collision", with_each_side({"forward, stopped", "forward, sliding",
                                             "back, stopped", "back, sliding"})),
       group_of("demo", {"steps", "turns at an east wall", "turns at a west wall"}),
       group_of("ui_in", numbers_below(UINT8_MAX + 1))});
  if (chip.coverage_points != nullptr) {
    for (CoverGroup& group : chip.coverage_points()) coverage.push_back(group);
  }
  return coverage;
}

void count_frame(Coverage& points, const ChipKind& chip, const Game& game,
                 const ButtonSample& sample) {
  count_rays(points, game, sample.buttons);
  ++points_of(points, "angle")[game.pose().angle].hits;
  ++points_of(points, "ui_in")[sample.buttons].hits;
  count_movement(points, game, sample);
  if (chip.count_frame != nullptr) chip.count_frame(points, game, sample);
}

}  // namespace raycaster
