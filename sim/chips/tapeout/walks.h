// The buttons of each lane of a gate-level run. All start at the one pose that is built in, and
// gates are slow to simulate, so thousands of random walks are tried on the golden model and the
// most varied are kept.
#pragma once

#include <optional>

#include "sim/tapeout/signoff/candidate.h"

namespace raycaster {

// Enough to face every way, and for the arcade chip's actors to appear.
constexpr int kWalkFrames = 48;

// What walks come to between them.
struct Reach {
  int angles = 0;
  int cells = 0;
  int64_t collisions = 0;  // frames in which a wall stopped a step
  int64_t demo_turns = 0;
  std::optional<int64_t> sprite_frames;  // with one in the centre of the view, if the chip has any
};

struct MazeWalks : Walks {
  Reach reach;
};

// They follow `target.power_up.seed`. Without `frames` they are kWalkFrames long, or longer if it
// takes that to reach a wall that turns the demo round.
MazeWalks plan_walks(const Target& target, int count, std::optional<int64_t> frames = {});

// Random buttons, held for long enough to get somewhere.
Script random_walk(uint64_t seed, int64_t frames);

}  // namespace raycaster
