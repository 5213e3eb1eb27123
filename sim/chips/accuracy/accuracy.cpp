#include "sim/chips/accuracy/accuracy.h"

#include <algorithm>
#include <cmath>

#include "golden/buttons.h"
#include "golden/video.h"
#include "sim/base/error.h"
#include "sim/base/interrupt.h"
#include "sim/base/progress.h"
#include "sim/base/random.h"
#include "sim/chips/accuracy/tally.h"

namespace raycaster {
namespace {

using namespace golden;

constexpr int kStepUnit = 2 * kCell;  // a step is a whole number of these to a cell
constexpr int kLongestStep = kStepUnit / 5;

// The four ways along the axes are numbered in quarter turns from east, so `way % 2` is the axis.
class Walker {
 public:
  Walker(Simulation& simulation, const World& world, uint64_t seed)
      : simulation_(simulation), world_(world), random_(seed), angle_(world.start.angle) {}

  Accuracy run(int poses) {
    Progress progress("poses", poses);
    for (int way = -1; result_.poses < poses; ++result_.stops) {
      const int walked = way;
      look_round(way = choose_way(walked));
      if (walked >= 0) fit_steps(walked);
      score();
      progress.update(result_.poses);
      if (result_.poses < poses) walk(way);
    }
    result_.wrong_pixels = double(total_.wrong_pixels(total_)) / result_.poses;
    for (int way = 0; way < 4; ++way)
      result_.step_cells[way] = double(steps_[way].length) / kStepUnit;
    return result_;
  }

 private:
  struct Steps {
    int count = 0;
    int length = 0;  // until it is known
  };

  struct Shot {
    RunLengths picture;
    int angle;
  };

  Pair position() const {
    Pair moved = {};
    for (int way = 0; way < 4; ++way)
      moved[way % 2] += (way < 2 ? 1 : -1) * steps_[way].count * steps_[way].length;
    for (const Axis axis : {kX, kY})
      moved[axis] = world_.start.position[axis] + moved[axis] * kCell / kStepUnit;
    return moved;
  }

  // Clear of walls by over a quarter of a cell, so that no design's collisions come into play.
  bool is_clear(Pair point) const {
    constexpr int kClearance = kCell * 9 / 32;
    for (const int dx : {-kClearance, kClearance}) {
      for (const int dy : {-kClearance, kClearance}) {
        const Pair cell = {(point[kX] + dx) / kCell, (point[kY] + dy) / kCell};
        if (!Map::interior(cell) || world_.map.wall(cell)) return false;
      }
    }
    return true;
  }

  // How many steps fit before a wall. Until a step's length is measured, the longest is assumed.
  int free_steps(int way) const {
    constexpr int kMostSteps = 48;
    const int length = steps_[way].length > 0 ? steps_[way].length : kLongestStep;
    int count = 0;
    for (Pair point = position(); count < kMostSteps; ++count) {
      point[way % 2] += (way < 2 ? 1 : -1) * (length * kCell / kStepUnit + 1);
      if (!is_clear(point)) break;
    }
    return count;
  }

  // At random, weighted towards the ways with most room, and against turning back.
  int choose_way(int last) {
    int best = 0;
    for (int way = 0, most = -1; way < 4; ++way) {
      const int appeal =
          random_.below(1 + 4 * free_steps(way)) / (last >= 0 && way == (last + 2) % 4 ? 4 : 1);
      if (appeal > most) best = way;
      most = std::max(most, appeal);
    }
    return best;
  }

  // Gives the angle on the pins in the middle of the picture.
  int run_frame(uint8_t buttons) {
    simulation_.begin_frame({buttons});
    simulation_.advance(kFrameClocks / 2);
    const int angle = simulation_.pins().uio_out() % kAngles;
    while (simulation_.in_frame()) {
      if (interrupted()) throw Interrupted();
      simulation_.advance(kFrameClocks);
    }
    return angle;
  }

  void walk(int way) {
    const int room = free_steps(way);
    const int count = random_.between((room + 2) / 3, room);
    for (int step = 0; step < count; ++step) run_frame(kForward);
    steps_[way].count += count;
  }

  // Turns left to face that way, by at least a quarter turn.
  void look_round(int way) {
    if (simulation_.frames() == 0) run_frame(0);
    shots_.clear();
    const int turns = kQuarterTurn + ((way - 1) * kQuarterTurn - angle_ + 2 * kAngles) % kAngles;
    for (int turn = 0; turn < turns; ++turn) {
      const int angle = run_frame(kLeft);
      const Image picture = simulation_.attached.monitor.value()
                                .picture();  // NOLINT(bugprone-unchecked-optional-access)
      if (picture.width != kWidth || picture.height != kHeight) {
        throw DesignFault("the picture is {}x{}, not {}x{}", picture.width, picture.height, kWidth,
                          kHeight);
      }
      shots_.push_back({RunLengths(picture), angle});
    }
    angle_ = way * kQuarterTurn;
  }

  // Of some of this stop's pictures, if the steps are as long as they are now taken to be.
  int64_t misfit() const {
    constexpr size_t kShotsToFit = 8;
    const Pose here = {position()};
    if (!Map::interior(here.cell()) || world_.map.wall(here.cell())) return INT64_MAX;
    Tally tally;
    for (size_t n = 0; n < kShotsToFit; ++n) {
      const Shot& shot = shots_[n * shots_.size() / kShotsToFit];
      tally.add(shot.picture, world_.map, {here.position, shot.angle});
    }
    return tally.wrong_pixels(total_);
  }

  // A first walk finds its step's length roughly. Each later one on that axis may move the lengths
  // of both its ways by a unit, which after many steps is plain to see.
  void fit_steps(int way) {
    Steps& ahead = steps_[way];
    Steps& back = steps_[(way + 2) % 4];
    const auto search = [&](int reach, int stride, int back_reach) {
      const std::pair centre = {ahead.length, back.length};
      std::pair best = centre;
      int64_t least = misfit();
      for (int change = -reach; change <= reach; change += stride) {
        for (int other = -back_reach; other <= back_reach; ++other) {
          ahead.length = centre.first + change;
          back.length = centre.second + other;
          const int64_t wrong = ahead.length > 0 ? misfit() : INT64_MAX;
          if (wrong < least) best = {ahead.length, back.length};
          least = std::min(least, wrong);
        }
      }
      std::tie(ahead.length, back.length) = best;
    };
    if (ahead.count == 0) return;
    if (ahead.length == 0) {
      ahead.length = kLongestStep / 2;
      search(kLongestStep / 2, 16, 0);
      search(16, 1, 0);
    }
    search(1, 1, back.length > 1 ? 1 : 0);
  }

  void score() {
    constexpr int kLostShare = 10;  // of the pixels, one in so many
    std::vector<Tally> tallies(shots_.size());
    for (size_t n = 0; n < shots_.size(); ++n) {
      tallies[n].add(shots_[n].picture, world_.map, {position(), shots_[n].angle});
      total_.add(tallies[n]);
    }
    int64_t sum = 0;
    for (size_t n = 0; n < shots_.size(); ++n) {
      const int wrong = int(tallies[n].wrong_pixels(total_));
      sum += wrong;
      if (wrong > result_.most_wrong_pixels) result_.worst_pose = {position(), shots_[n].angle};
      result_.most_wrong_pixels = std::max(result_.most_wrong_pixels, wrong);
    }
    result_.poses += int(shots_.size());
    if (!total_.shows_walls() || sum * kLostShare > std::ssize(shots_) * kWidth * kHeight) {
      throw DesignFault(
          "the pictures are not those of flat walls on this map from {}, in frame {}. Give the "
          "design's own --map and --pose",
          to_string(Pose{position(), angle_}), simulation_.frames());
    }
  }

  Simulation& simulation_;
  const World& world_;
  Random random_;
  int angle_;
  std::array<Steps, 4> steps_;
  std::vector<Shot> shots_;  // of this stop
  Tally total_;
  Accuracy result_;
};

}  // namespace

Accuracy measure_accuracy(Simulation& simulation, const World& world, int poses, uint64_t seed) {
  return Walker(simulation, world, seed).run(poses);
}

}  // namespace raycaster
