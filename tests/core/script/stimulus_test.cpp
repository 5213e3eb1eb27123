// Input scripts and the autopilot.
#include <set>

#include "golden/classic.h"
#include "golden/random_world.h"
#include "sim/chips/pilot/tours.h"
#include "sim/chips/world.h"
#include "sim/core/script/gamepad.h"
#include "tests/support/catch.h"

using namespace raycaster;

namespace {

const std::string kWalk = "12 forward left  # a comment\n30 forward red\n5 idle\n1 0x6c\n";

// The cells that the autopilot stands in, and the most frames for which it stays in one.
std::pair<std::set<golden::Pair>, int> explore(const golden::World& world, uint64_t seed,
                                               int frames) {
  const auto game = std::make_shared<golden::Classic>(world);
  const Stimulus autopilot = fly_autopilot(find_chip("classic"), world, seed);
  std::set<golden::Pair> visited;
  int longest_stay = 0;
  for (int frame = 0, stay = 0; frame < frames; ++frame) {
    const golden::Pair before = game->pose().cell();
    game->advance(autopilot().ui_in);
    stay = game->pose().cell() == before ? stay + 1 : 0;
    longest_stay = std::max(longest_stay, stay);
    visited.insert(before);
  }
  return {visited, longest_stay};
}

}  // namespace

TEST_CASE("a script gives each frame its buttons, and is idle past its end", "[script]") {
  const Script script = parse_script(kWalk, "walk").script;
  CHECK(script.frames() == 48);
  for (const auto& [frame, ui_in] :
       {std::pair{0, 0x05}, {11, 0x05}, {12, 0x21}, {41, 0x21}, {42, 0}, {47, 0x6c}, {48, 0}}) {
    CHECK(script.at(frame) == FrameInput{uint8_t(ui_in)});
  }
  CHECK(script.first(13).text() == "12 forward left\n1 forward red\n");
}

TEST_CASE("a script reads the same however it was saved", "[script]") {
  const std::string text = GENERATE(
      "\xef\xbb\xbf"
      "12 FORWARD Left\r\n\r\n30\tforward\tred\r\n5\r\n1 0X6C",
      "My walk\nframes,buttons\n12,\"forward left\"\n30;red;forward\n0 demo\n5,blue\n1,108\n,,");
  CHECK(parse_script(text, "saved").script == parse_script(kWalk, "walk").script);
}

TEST_CASE("steps in clocks, resets and gamepad buttons survive being written out", "[script]") {
  const Script script =
      parse_script("1 reset left\n7 clocks back\n4 clocks reset\n2 pad-a pad-up xor", "script")
          .script;
  CHECK(script.frames() == 3);
  CHECK(script.at(0).opening == std::vector<HeldInputs>{{{.ui_in = 4, .rst_n = false}, 10}});
  CHECK(script.at(1).opening == std::vector<HeldInputs>{{{.ui_in = 2}, 7}, {{.rst_n = false}, 4}});
  CHECK(script.at(2) == FrameInput{0x60, Gamepad::kA | Gamepad::kUp});
  CHECK(parse_script(script.text(), "written").script == script);

  Script every_byte;
  for (int ui_in = 0; ui_in < 256; ++ui_in) every_byte.append({uint8_t(ui_in)});
  CHECK(parse_script(every_byte.text(), "written").script == every_byte);
}

TEST_CASE("a step holds uio_in, through its resets too", "[script]") {
  const Script script =
      parse_script("2 reset UIO=0x81\n3 clocks uio_in=2\n1 left,uio=0b100\n1 left", "s").script;
  CHECK(script.at(0).opening == std::vector<HeldInputs>{{{.uio_in = 0x81, .rst_n = false}, 10}});
  CHECK(script.at(1) == FrameInput{.uio_in = 0x81});
  CHECK(script.at(2) == FrameInput{.ui_in = 4, .opening = {{{.uio_in = 2}, 3}}, .uio_in = 4});
  CHECK(script.at(3) == FrameInput{4});
  CHECK(parse_script(script.text(), "written").script == script);
  for (const char* bad : {"1 uio=256", "1 uio 5", "1 uio3", "1 uio="}) {
    CHECK_THROWS_WITH(parse_script(bad, "s"), ContainsSubstring("write it as uio=0x05"));
  }
}

TEST_CASE("each line of a script's title is named", "[script]") {
  CHECK(parse_script("A tour of level 2\n# a comment\nframes,buttons\n1 idle", "a.txt").notes ==
        std::vector<std::string>{"a.txt: line 1 is skipped as a title: 'A tour of level 2'",
                                 "a.txt: line 3 is skipped as a title: 'frames,buttons'"});
}

TEST_CASE("a bad script is refused with the line, the column and the cause", "[script]") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"1 idle\n3 forwrd", "line 2, column 3: 'forwrd' is no button"},
      {"forward 3\n1 idle", "line 1, column 1: 'forward' is no count"},
      {"ten forward\n1 idle", "line 1, column 1: 'ten' is no count"},
      {"forward:12\n2 idle", "line 1, column 1: 'forward:12' is no count"},
      {"forward12\n2 idle", "line 1, column 1: 'forward12' is no count"},
      {"wait 30\n1 fire", "line 1, column 1: 'wait' is no count"},
      {"My walk\nturn-left 16\n1 fire", "line 2, column 1: 'turn-left' is no count"},
      {"chip arcade\n2 idle", "line 1, column 1: a setting starts with '#: chip'"},
      {"1,000 forward", "line 1, column 1: write a count without a separator, as 1000"},
      {"2 000", "as 2000"},
      {"-3 left", "'-3' is no count"},
      {"1.5 left", "'1.5' is no count"},
      {"1 red green", "column 7: two colours"},
      {"1 0x100", "does not fit"},
      {"12 forward 5 left", "column 12: a second count"},
      {"99999999999999999999999 idle", "past the limit"},
      {"3 clocks reset", "at least 4 clocks"},
      {"400000 clocks\n20000 clocks", "line 2, column 1: steps in clocks must end within"},
      {"# nothing", "no frames"},
  }));
  CHECK_THROWS_WITH(parse_script(text, "bad.txt"),
                    ContainsSubstring("bad.txt: ") && ContainsSubstring(message));
}

TEST_CASE("the autopilot explores the maze, differently for each seed", "[autopilot]") {
  const golden::World world = default_world();
  CHECK(explore(world, 1, 20'000).first.size() > world.map.floor_cells().size() * 3 / 4);
  CHECK(explore(world, 1, 1000) == explore(world, 1, 1000));
  CHECK(explore(world, 1, 1000) != explore(world, 2, 1000));
}

TEST_CASE("the autopilot never sticks", "[autopilot]") {
  Random random(11);
  for (int round = 0; round < 60; ++round) {
    golden::World world = golden::random_world(random, random.below(45));
    const auto [x, y] = world.start.cell();
    world.map.set_wall({x < 16 ? x + 1 : x - 1, y}, false);  // somewhere to go
    CAPTURE(round);
    CHECK(explore(world, round, 2000).second < 120);
  }
}
