// Tests that go about the given world by its buttons alone, so any design can run them.
#include <numeric>

#include "sim/chips/suite/test_builder.h"

namespace raycaster {
namespace {

using namespace golden;

constexpr int kLongestPush = 60;

void add_button_tests(TestBuilder& builder) {
  const char* const turn = "A full turn on the spot";
  builder.add("turn/blue", turn).hold(kLeft | kBlue, kAngles);
  builder.add("turn/red", turn).hold(kRight | kRed, kAngles);
  if (!builder.brief) {
    builder.add("turn/green", turn).hold(kLeft | kGreen, kAngles);
    builder.add("turn/xor", turn).hold(kRight | kXor, kAngles);
  }

  for (int n = 1; n <= builder.repeats(2, 1); ++n) {
    Draft& draft = builder.add(numbered("buttons/all", n), "Every value of ui_in, shuffled");
    std::vector<uint8_t> left(UINT8_MAX + 1);
    std::iota(left.begin(), left.end(), 0);
    while (!left.empty()) {
      std::swap(left[draft.random.below(int(left.size()))], left.back());
      draft.hold(left.back());
      left.pop_back();
    }
  }
  Draft& held = builder.add("buttons/held", "Each mix of the five moving buttons, for some frames");
  for (int buttons = 0; buttons < 2 * kDemo; ++buttons) held.hold(buttons, 4);
}

void add_open_walks(TestBuilder& builder) {
  Draft& steps = builder.add("walk/every-angle", "A step forward and a step back at every angle");
  for (int angle = 0; angle < kAngles; ++angle) steps.hold(kForward).hold(kBack | kLeft);

  for (int n = 1; n <= builder.repeats(6, 1); ++n) {
    builder.add(numbered("walk/random", n), "Random buttons in bursts").stagger(100);
  }
  for (int n = 1; n <= builder.repeats(3, 0); ++n) {
    builder.add(numbered("walk/explore", n), "The autopilot goes far into the maze").explore(400);
  }

  if (!builder.brief) {
    builder.add("demo/straight", "Demo mode, until it has turned at a wall").hold(kDemo, 150);
  }
  Draft& demo = builder.add("demo/with-buttons", "Demo mode turns, and ignores forward and back");
  for (int burst = 0; burst < 30; ++burst) demo.hold(kDemo | demo.any_buttons(), 5);
}

void add_wall_tests(TestBuilder& builder) {
  constexpr std::array kCorners = {"north-east", "north-west", "south-west", "south-east"};
  for (int quarter = 0; quarter < builder.repeats(4, 1); ++quarter) {
    const int diagonal = quarter * kQuarterTurn + kQuarterTurn / 2;
    Draft& ram = builder.add(std::string("walls/ram-") + kCorners.at(quarter),
                             "Into a corner, grinding against it, and backwards into the next");
    ram.turn_to(diagonal).push(kForward, kLongestPush);
    ram.hold(kForward | kLeft, 6).hold(kForward | kRight, 12).push(kBack, kLongestPush);
  }
  for (int n = 1; n <= builder.repeats(4, 0); ++n) {
    Draft& hug = builder.add(numbered("walls/hug", n), "Slides along walls at a shallow angle");
    hug.explore(30);
    for (int leg = 0; leg < 2; ++leg) {
      const int ahead = hug.game().pose().angle / kQuarterTurn + hug.random.below(2);
      const int lean = hug.random.between(2, 6);
      hug.turn_to(ahead * kQuarterTurn + (hug.random.percent(50) ? lean : -lean));
      hug.push((n % 2 == 0 ? kBack : kForward) | hug.any_colour(), kLongestPush);
    }
  }
}

}  // namespace

void add_walk_tests(TestBuilder& builder) {
  add_button_tests(builder);
  add_open_walks(builder);
  add_wall_tests(builder);
}

}  // namespace raycaster
