#include "sim/chips/tapeout/walks.h"

#include <algorithm>
#include <bitset>

#include "golden/buttons.h"
#include "golden/movement.h"
#include "sim/base/error.h"
#include "sim/base/interrupt.h"
#include "sim/base/random.h"
#include "sim/base/text.h"
#include "sim/chips/golden_reference.h"

namespace raycaster {
namespace {

using namespace golden;

constexpr int kCandidateWalks = 4096;
constexpr int kFramesAcrossHalfTheMap = 240;

// A bit for each thing that a walk may show.
using SightSet = std::bitset<2048>;

// Plays walks on the golden model, and sums what they reach.
class Scout {
 public:
  explicit Scout(const GoldenSpecification& golden)
      : chip_(golden.chip), game_(chip_.make_game(golden.world)) {
    if (chip_.sights != nullptr) reach_.sprite_frames = 0;
  }

  SightSet follow(const Script& script) {
    if (interrupted()) throw Interrupted();
    game_->reset();
    frozen_ = false;
    SightSet sights;
    for (int64_t frame = 0; frame < script.frames(); ++frame) play(script.at(frame).ui_in, sights);
    return sights;
  }

  Reach reach() const {
    Reach reach = reach_;
    reach.angles = int(angles_.count());
    reach.cells = int(cells_.count());
    return reach;
  }

 private:
  void play(uint8_t buttons, SightSet& sights) {
    const Pair blocked = !frozen_ ? game_->move_player(game_->pose(), buttons).blocked : Pair{};
    game_->advance(buttons);
    const Pose pose = game_->pose();
    const int cell = pose.cell()[kY] * kMapSize + pose.cell()[kX];
    angles_.set(pose.angle);
    cells_.set(cell);
    reach_.collisions += blocked != Pair{};
    reach_.demo_turns += (buttons & kDemo) != 0 && blocked[kX] != 0;

    int first_bit = 0;
    const auto see = [&](int value, int values) {
      sights.set(first_bit + value);
      first_bit += values;
    };
    const int gait = (buttons & kDemo) != 0 ? 4 : buttons & (kForward | kBack);
    see(cell, kMapSize * kMapSize);
    see(gait * kAngles + pose.angle, 5 * kAngles);
    see(gait * 9 + (blocked[kX] + 1) * 3 + blocked[kY] + 1, 5 * 9);
    if (chip_.sights == nullptr) return;
    const GameSights own = chip_.sights(*game_);
    for (const auto [value, values] : own.features) see(value, values);
    reach_.sprite_frames = reach_.sprite_frames.value_or(0) + int(own.sprite_ahead);
    frozen_ = own.player_frozen;
  }

  const ChipKind& chip_;
  std::unique_ptr<Game> game_;
  bool frozen_ = false;
  std::bitset<kAngles> angles_;
  std::bitset<size_t{kMapSize} * kMapSize> cells_;
  Reach reach_;
};

// Each walk chosen is the one that shows the most that the earlier ones do not. When none shows
// anything new, the count starts afresh, so that everything is seen again on another way.
MazeWalks choose_walks(const Target& target, int count, int64_t frames) {
  struct Candidate {
    uint64_t seed;
    SightSet sights;
    size_t novelty = SIZE_MAX;  // when last counted; it can only have fallen since
  };
  Random random(target.power_up.seed);
  Scout trying(golden_of(*target.specification));
  std::vector<Candidate> candidates(kCandidateWalks);
  for (Candidate& one : candidates) {
    one.seed = random.next();
    one.sights = trying.follow(random_walk(one.seed, frames));
  }

  MazeWalks walks;
  Scout keeping(golden_of(*target.specification));
  SightSet unseen = ~SightSet();
  while (std::ssize(walks.scripts) < count) {
    auto best = candidates.end();
    size_t most = 0;
    for (auto one = candidates.begin(); one != candidates.end(); ++one) {
      if (one->novelty <= most) continue;
      one->novelty = (one->sights & unseen).count();
      if (one->novelty <= most) continue;
      best = one;
      most = one->novelty;
    }
    if (most == 0) {
      unseen.set();
      for (Candidate& one : candidates) one.novelty = SIZE_MAX;
      continue;
    }
    unseen &= ~keeping.follow(walks.scripts.emplace_back(random_walk(best->seed, frames)));
    candidates.erase(best);
  }
  const Reach& reach = walks.reach = keeping.reach();
  walks.summary = fmt::format("{} angles, {}, {} collisions, {} demo turns", reach.angles,
                              counted(reach.cells, "cell"), reach.collisions, reach.demo_turns);
  walks.figures = {{"angles", reach.angles},
                   {"cells", reach.cells},
                   {"collisions", reach.collisions},
                   {"demo_turns", reach.demo_turns}};
  if (reach.sprite_frames) {
    walks.summary += fmt::format(", {} frames facing a sprite", *reach.sprite_frames);
    walks.figures.emplace_back("sprite_frames", *reach.sprite_frames);
  }
  return walks;
}

}  // namespace

MazeWalks plan_walks(const Target& target, int count, std::optional<int64_t> frames) {
  for (int64_t length = frames.value_or(kWalkFrames);; length += length / 2) {
    MazeWalks walks = choose_walks(target, count, length);
    if (frames || walks.reach.demo_turns > 0 || length >= kFramesAcrossHalfTheMap) return walks;
  }
}

Script random_walk(uint64_t seed, int64_t frames) {
  constexpr std::array<uint8_t, 8> kMoves = {kForward, kForward, kForward, kBack,
                                             kDemo,    kDemo,    0,        kForward | kBack};
  constexpr std::array<uint8_t, 5> kTurns = {kLeft, kLeft, kRight, kRight, kLeft | kRight};
  Random random(seed);
  Script script;
  while (script.frames() < frames) {
    // A leg turns as it sets off, and then goes straight on to whatever wall it has turned to.
    const uint8_t gait = kMoves[random.below(kMoves.size())];
    const uint8_t turn = kTurns[random.below(kTurns.size())];
    const int turning = random.below(kAngles / 2 + 1);
    const int length = random.between(1, int(frames));
    for (int frame = 0; frame < length && script.frames() < frames; ++frame) {
      const uint8_t extras = random.next() & (kColourField | kFire);
      script.append({uint8_t(gait | (frame < turning ? turn : 0) | extras)});
    }
  }
  return script;
}

}  // namespace raycaster
