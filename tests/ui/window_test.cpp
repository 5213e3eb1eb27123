// The real window, on an X server of its own, driven by real key presses and mouse clicks.
#include <nlohmann/json.hpp>

#include "golden/buttons.h"
#include "golden/classic.h"
#include "sim/base/png.h"
#include "sim/chips/world.h"
#include "sim/core/script/script.h"
#include "tests/models/designs.h"
#include "tests/support/catch.h"
#include "tests/support/program.h"
#include "tests/support/worlds.h"

using namespace raycaster;
using Arguments = std::vector<std::string>;

namespace {

class Desktop {
 public:
  explicit Desktop(const Arguments& arguments = {}, int density = 1)
      // With RandR, Xvfb does not tell the screen's size in millimetres.
      : server_({.arguments = {"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                               "-extension", "RANDR", "-dpi", std::to_string(96 * density),
                               "-screen", "0", density == 1 ? "1280x900x24" : "1920x1440x24"},
                 .standard_output = box / "display"}) {
    REQUIRE(eventually(
        [&] { return fs::exists(box / "display") && read_file(box / "display").ends_with('\n'); }));
    display_ = ":" + std::to_string(std::stoi(read_file(box / "display")));
    box.environment = {"DISPLAY=" + display_, "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy",
                       "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0"};
    if (!arguments.empty()) open(arguments);
  }
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop() {
    server_.interrupt();  // so that it clears away its lock and its socket
    server_.finish();
  }

  void open(const Arguments& arguments, const std::string& status = "fps") {
    program_ = box.start(arguments);
    REQUIRE(eventually([&] {
      return !(window_ = xdotool({"search", "--name", "Raycaster.*" + status})).empty();
    }));
    window_.pop_back();
    xdotool({"windowmove", "--sync", window_, "9", "9"});  // SDL misses a first move to (0, 0)
    xdotool({"windowmove", window_, "0", "0", "mousemove", "1270", "890", "windowfocus", "--sync",
             window_});
  }

  std::string xdotool(Arguments arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    return run_process({.arguments = arguments, .environment = box.environment}).output;
  }

  void press(Arguments keys) const {
    keys.insert(keys.begin(), {"key", "--delay", "0"});
    xdotool(keys);
  }

  void click(int x, int y, const char* button) const {
    xdotool({"mousemove", std::to_string(x), std::to_string(y), "click", button, "mousemove",
             "1270", "890"});
  }

  // Whether the title, which repeats the status line, comes to have this in it.
  bool says(const std::string& text) const {
    return eventually([&] {
      return xdotool({"getwindowname", window_}).find(text) != std::string::npos;
    });
  }

  // The top left of the X server's screen.
  Image screen(int width, int height) const {
    REQUIRE(run_process({{"ffmpeg", "-y", "-f", "x11grab", "-draw_mouse", "0", "-video_size",
                          std::to_string(width) + "x" + std::to_string(height), "-i", display_,
                          "-frames:v", "1", box / "screen.png"}})
                .ok());
    return read_png(box / "screen.png");
  }

  bool shows(const Image& picture) const {
    return eventually([&] { return screen(picture.width, picture.height) == picture; });
  }

  bool saves(const fs::path& name) const {
    return eventually([&] { return fs::exists(box / "raycaster-out" / name); });
  }

  ProgramResult quit() {
    press({"Escape"});
    return box.finish(*program_);
  }

  Sandbox box;

 private:
  Process server_;
  std::string display_;
  std::string window_;
  std::unique_ptr<Process> program_;
};

// The middle of a cell. The map is at (488, 31), with 12 pixels to a cell.
int map_x(int x) { return 488 + 12 * x + 6; }
int map_y(int y) { return 31 + 12 * (31 - y) + 6; }

Image upright(const golden::Game& game) { return turned_clockwise(golden_picture(game)); }

}  // namespace

TEST_CASE("window: keys walk the maze, and the window shows the golden frame", "[window]") {
  Desktop desktop({"play", "--json", "--record", "play.txt"});
  golden::Classic game(default_world());
  REQUIRE(desktop.shows(upright(game)));

  // During a pause, a tap that is long over still counts in the next frame, and only in that one.
  desktop.press({"p"});
  REQUIRE(desktop.says("Paused"));
  for (const auto& [key, buttons] : {std::pair{"Up", golden::kForward},
                                     {"a", golden::kLeft},
                                     {"c", golden::kRed},
                                     {"s", golden::kRed | golden::kBack}}) {
    desktop.press({key, "n"});
    game.advance(buttons);
    REQUIRE(desktop.shows(upright(game)));
  }
  desktop.press({"o"});
  CHECK(desktop.shows(golden_picture(game)));
  desktop.press({"o", "p"});
  REQUIRE(desktop.says("fps"));  // the title lags, and must not still tell of the last pause
  desktop.xdotool(
      {"keydown", "w", "keydown", "Right", "sleep", "0.3", "keyup", "w", "keyup", "Right"});
  desktop.press({"p"});
  REQUIRE(desktop.says("Paused"));
  desktop.press({"F12"});
  REQUIRE(desktop.saves("screenshot-1.png"));

  const ProgramResult result = desktop.quit();
  CHECK(result.status == 0);
  CHECK(result.json()["mismatches"] == 0);
  CHECK(result.json()["frames"] == read_script(desktop.box / "play.txt").script.frames());
  REQUIRE(desktop.box.run({"render", "--script", "play.txt", "--out", "replay.png"}).status == 0);
  CHECK(read_png(desktop.box / "replay.png") ==
        read_png(desktop.box / "raycaster-out/screenshot-1.png"));
}

TEST_CASE("window: clicks on the map move the player and edit walls, and reset goes home",
          "[window]") {
  Desktop desktop({"play", "--json", "--record", "play.txt"});
  write_file(desktop.box / "play.txt", "an earlier recording");
  golden::Classic game(default_world());
  desktop.click(map_x(5), map_y(16), "3");
  game.world.map.set_wall({5, 16}, true);
  CHECK(desktop.shows(upright(game)));

  desktop.click(map_x(22), map_y(16), "1");
  CHECK(desktop.shows(
      upright(golden::Classic({game.world.map, golden::Pose::centred({22, 16}, 32)}))));

  desktop.press({"r"});
  CHECK(desktop.shows(upright(game)));
  desktop.press({"F8"});
  REQUIRE(desktop.saves("map-1.txt"));
  CHECK(read_world(desktop.box / "raycaster-out/map-1.txt") == game.world);
  desktop.press({"t"});
  CHECK(desktop.saves("trace-1.fst"));
  CHECK(desktop.quit().json()["mismatches"] == 0);

  // The recording brings the edited map with it, and replaces no file.
  CHECK(read_file(desktop.box / "play.txt") == "an earlier recording");
  REQUIRE(desktop.box.run({"render", "--script", "play-1.txt", "--out", "replay.png"}).status == 0);
  CHECK(read_png(desktop.box / "replay.png") == upright(game));
}

TEST_CASE("window: a design is waited for, rebuilt on a save, and asked about a pixel",
          "[window]") {
  Desktop desktop;
  const fs::path source = desktop.box / "card.v";
  write_file(source, read_file(test_design("card/card.v")));
  edit_file(source, "6'b000000;", "6'b000000");
  CHECK(desktop.box.run({"play", "--design", source, "--frames", "1"}).status == 2);
  desktop.open({"play", "--design", source, "--keys", "left=ui0"}, "waiting");
  const auto turns = [&](int x, int y, Pixel colour) {
    return eventually([&] { return desktop.screen(320, 300).at(x, y) == colour; });
  };
  edit_file(source, "6'b000000", "6'b000000;");
  REQUIRE(desktop.says("fps"));
  desktop.xdotool({"keydown", "Left"});
  CHECK(turns(300, 240, rgb(170, 0, 0)));

  // The error lies over the middle, and the last build runs on round it.
  edit_file(source, "6'b000000;", "6'b000010");
  CHECK(eventually([&] { return desktop.screen(320, 300).at(300, 240) != rgb(170, 0, 0); }));
  desktop.press({"2"});
  CHECK(turns(50, 3, rgb(170, 0, 170)));
  edit_file(source, "6'b000010", "6'b000010;");
  CHECK(turns(300, 240, rgb(170, 170, 170)));

  desktop.click(100, 100, "1");
  CHECK(desktop.says("Paused"));
  desktop.press({"t"});
  CHECK(desktop.saves("pixel-1.fst"));
  desktop.press({"Escape"});
  const ProgramResult result = desktop.quit();
  INFO(result.err);
  CHECK(result.status == 0);
  CHECK_THAT(result.err, ContainsSubstring("card.v:"));
}

TEST_CASE("window: a dense screen has every pixel doubled, and clicks land where they should",
          "[window]") {
  Desktop desktop({"play"}, 2);
  golden::Classic game(default_world());
  desktop.click(2 * map_x(5), 2 * map_y(16), "3");
  game.world.map.set_wall({5, 16}, true);

  const Image picture = upright(game);
  Image doubled(2 * picture.width, 2 * picture.height);
  for (int y = 0; y < doubled.height; ++y) {
    for (int x = 0; x < doubled.width; ++x) doubled.at(x, y) = picture.at(x / 2, y / 2);
  }
  CHECK(desktop.shows(doubled));
}
