// What lies under the window, which needs no display: keys, buttons, zoom and the inspector.
#include <SDL_keyboard.h>

#include "sim/chips/golden_reference.h"
#include "sim/chips/panel/panel.h"
#include "sim/chips/world.h"
#include "sim/models/project/project.h"
#include "sim/ui/play/inspector.h"
#include "sim/ui/play/session.h"
#include "sim/ui/window/viewport.h"
#include "tests/models/designs.h"
#include "tests/support/catch.h"

namespace raycaster {
namespace {

// Such as "Left=ui0 Z=~uio1", by pin.
std::string keys_text(const PinLabels& labels, const std::string& changes = "", PinMap pins = {}) {
  const KeyMap map = keys_for({.pins = std::move(pins), .labels = labels}, changes);
  std::string text;
  for (int pin = 0; pin < kInputPins; ++pin) {
    for (const auto& [key, driven] : map.pins) {
      if (driven != pin) continue;
      text += fmt::format("{}{}={}{}", text.empty() ? "" : " ", SDL_GetScancodeName(key),
                          (map.active_low >> pin & 1) != 0 ? "~" : "", input_name(pin));
    }
  }
  return text;
}

void play_frames(Session& session, int frames) {
  while (frames-- > 0) session.advance(UINT64_MAX);
}

TEST_CASE("keys follow the labels of the pins", "[play]") {
  const std::string usual = "W=ui0 Up=ui0 S=ui1 Down=ui1 A=ui2 Left=ui2 D=ui3 Right=ui3 Space=ui7";
  CHECK(keys_text({}) == usual);
  CHECK(keys_text({.ui = {"speed", "pause"}, .uio = {"audio left", "audio right"}}) == usual);
  CHECK(keys_text({.ui = {"Paddle left", "Paddle right"}}) == "A=ui0 Left=ui0 D=ui1 Right=ui1");
  CHECK(keys_text({.ui = {"START", "JUMP", "pause"}}) == "Return=ui0 Space=ui1 Z=ui2");
  CHECK(keys_text({.ui = {"speed up", "up"}}) == "Z=ui0 W=ui1 Up=ui1");
  CHECK(keys_text({.ui = {"btnU", "fire_n"}}) == "W=ui0 Up=ui0 Space=~ui1");
  CHECK(keys_text({.ui = {"Player2Up", "Player1Up"}, .uio = {"p1 fire", "p2 fire"}}) ==
        "W=ui0 Up=ui1 Space=uio0 F=uio1");
  CHECK(keys_text({.ui = {"left paddle up", "left paddle down", "right paddle up"}}) ==
        "W=ui0 S=ui1 Up=ui2");
  CHECK(keys_text({}, "", {.gamepad = true}).empty());
  CHECK(keys_text({.ui = {"left"}}, "", {.gamepad = true}) == "Left=ui0");
}

TEST_CASE("a list of keys changes them, or says what in it cannot be read", "[play]") {
  const PinLabels labels = {.ui = {"left", "right", "Mode"}};
  CHECK(keys_text(labels, "Left=ui1, right = ui[0]") == "D=ui0 Right=ui0 A=ui1 Left=ui1");
  CHECK(keys_text(labels, "left=none,d=none,enter=mode,z=~uio3") == "Right=ui1 Return=ui2 Z=~uio3");
  CHECK_THROWS_WITH(keys_text(labels, "left"), ContainsSubstring("'left' is not KEY=PIN"));
  CHECK_THROWS_WITH(keys_text(labels, "lift=ui0"), ContainsSubstring("'lift' is no key"));
  CHECK_THROWS_WITH(keys_text(labels, "left=uo0"), ContainsSubstring("'uo0' is no input"));
  CHECK_THROWS_WITH(keys_text(labels, "left="), ContainsSubstring("'' is no input"));
}

TEST_CASE("a tap turns one step, a hold speeds up, and the script has what the pins got",
          "[play]") {
  const TempDir folder;
  const Target target = chip_target(chip_kinds().front(), default_world());
  Buttons buttons(kTurnButtons);
  Notices notices;
  Session session(target, target.load(Flavour::kQuick), {.record = folder / "play.txt"}, buttons,
                  notices);
  const auto turned_by_holding = [&](int frames) {
    const int before = game_of(*session.reference()).pose().angle;
    buttons.hold(golden::kLeft, 0);
    play_frames(session, frames);
    buttons.hold(0, 0);
    return (game_of(*session.reference()).pose().angle - before + 64) % 64;
  };
  CHECK(turned_by_holding(8) == 1);
  CHECK(turned_by_holding(1) == 1);
  CHECK(turned_by_holding(40) == 16);
  session.finish();
  const Script script = read_script(folder / "play.txt").script;
  int pressed = 0;
  for (int frame = 0; frame < script.frames(); ++frame)
    pressed += script.at(frame).ui_in / golden::kLeft;
  CHECK(pressed == 18);
  CHECK(script.at(48).ui_in == script.at(47).ui_in);
  CHECK(session.bad_frames() == 0);
}

TEST_CASE("a built-in chip's ready-made model can be probed", "[play]") {
  const Target target = chip_target(find_chip("arcade"), default_world());
  Buttons buttons;
  Notices notices;
  Session session(target, target.load(Flavour::kQuick), {}, buttons, notices);
  buttons.hold(golden::kForward | golden::kLeft | golden::kFire, 0);
  play_frames(session, 6);
  const Snapshot shown = session.snapshot(View::kPicture);
  Probe probe(target, shown.recording);
  const auto column = std::ranges::find(probe.signals(), "column", &DesignSignal::name);
  REQUIRE(column != probe.signals().end());
  const auto column_at = [&](int x) {
    const uint64_t clock = probe.clock_of(shown.pixel_clocks, x, 240).value();
    return probe.values_at(clock).at(column - probe.signals().begin()).low_bits;
  };
  CHECK(column_at(300) == column_at(200) + 100);
}

TEST_CASE("zooming keeps the point under the mouse, and panning leaves no gap", "[play]") {
  Viewport viewport;
  viewport.measure({640, 480}, {700, 480});
  CHECK(viewport.to_space({0, 0}).x == 30);
  for (int notch = 0; notch < 4; ++notch) viewport.zoom(true, {130, 200});
  CHECK(viewport.scale() == 6);
  CHECK((viewport.to_picture({130, 200}).x == 100 && viewport.to_picture({130, 200}).y == 200));
  viewport.pan({-1e5, 1e5});
  CHECK((viewport.to_picture({700, 0}).x == 640 && viewport.to_picture({700, 0}).y == 0));
  for (int notch = 0; notch < 9; ++notch) viewport.zoom(false, {0, 0});
  CHECK((viewport.scale() == 1 && viewport.to_space({0, 0}).x == 30));
}

TEST_CASE("signals are listed by module, below the pinned ones", "[play]") {
  const std::vector<DesignSignal> signals = {
      {"top.clk", "top", 1}, {"top.beam.X", "top.beam", 10}, {"top.beam.y", "top.beam", 10}};
  using Rows = std::vector<SignalRow>;
  CHECK(signal_rows(signals, {}, "", {"top.beam"}) == Rows{{0, true}, {0}, {1, true}});
  CHECK(signal_rows(signals, {"top.clk", "gone"}, "x BEAM", {"top.beam"}) ==
        Rows{{0, true, true}, {0, false, true}, {1, true}, {1}});
}

TEST_CASE("the inspector answers about the frame on show, though play has gone on", "[play]") {
  const TempDir folder;
  Target target = {.design = load_design(test_design("card/card.v"))};
  target.design.keeps_registers = true;
  Buttons buttons;
  Notices notices;
  Session session(target, target.load(Flavour::kQuick), {.keys = "z=~ui1,x=uio2"}, buttons,
                  notices);
  buttons.hold(1 | 1 << 10, 0);
  play_frames(session, 3);
  const auto shown = std::make_shared<Snapshot>(session.snapshot(View::kPicture));
  CHECK(shown->inputs == Inputs{3, 4});
  buttons.hold(2, 0);
  play_frames(session, 1);
  CHECK(session.snapshot(View::kPicture).inputs == Inputs{});

  Inspector inspector(notices);
  const auto value_of = [&](const std::string& name) {
    REQUIRE(eventually([&] { return !inspector.busy(); }));
    const auto answer = inspector.answer();
    INFO(answer->error);
    REQUIRE(answer->error.empty());
    const auto signal = std::ranges::find(*answer->signals, name, &DesignSignal::name);
    return answer->values.at(signal - answer->signals->begin()).low_bits;
  };
  inspector.choose(shown, {319, 200});
  CHECK(value_of("ui_in") == 3);
  CHECK(value_of("y") == 200);
  const uint64_t column = value_of("x");
  inspector.step(-2);
  CHECK(value_of("x") == column - 2);
  CHECK(inspector.beam() == PixelPlace{317, 200});

  inspector.paint("tt_um_card.y");
  value_of("y");
  CHECK(inspector.answer()->painting->at(5, 0) == kBlack);
  CHECK(inspector.answer()->painting->at(5, 479) == rgb(255, 255, 255));
  inspector.save_waves(folder.path());
  CHECK(eventually([&] { return fs::exists(folder / "pixel-1.fst"); }));

  session.replace_design(target.design, target.load(Flavour::kQuick));
  CHECK(session.snapshot(View::kPicture).frames == 0);
}

}  // namespace
}  // namespace raycaster
