// check, render, inspect and bench, through the real program.
#include <nlohmann/json.hpp>

#include "golden/classic.h"
#include "sim/base/png.h"
#include "sim/chips/chips.h"
#include "sim/chips/golden_reference.h"
#include "sim/chips/world.h"
#include "tests/models/designs.h"
#include "tests/support/catch.h"
#include "tests/support/program.h"
#include "tests/support/worlds.h"

using namespace raycaster;
using Arguments = std::vector<std::string>;

namespace {

const std::string kCard = test_design("card/card.v");

// GTKWave's own reader turns it into text.
std::string waveforms(const fs::path& file) {
  const Outcome outcome = run_process({{"fst2vcd", file}});
  REQUIRE(outcome.ok());
  return outcome.output;
}

}  // namespace

TEST_CASE("check passes its tour, and reports as JSON alone", "[commands]") {
  const ProgramResult result = Sandbox().run({"check", "--json", "--seed", "010"});
  CHECK(result.status == 0);
  const auto json = result.json();
  CHECK(json["frames"] == 600);
  CHECK(json["mismatches"] == 0);
  CHECK(json["first_mismatch"].is_null());
  CHECK(json["seed"] == 10);
}

TEST_CASE("render draws the golden frame for a map, a pose and a script", "[commands]") {
  const Sandbox box;
  write_file(box / "my map.txt", "######\n#....#\n#.#..#\n#....#\n######\n");
  write_file(box / "walk.txt", "12 forward\n2 left green\n");
  golden::World world = read_world(box / "my map.txt");
  world.start = parse_pose("1.25,1.5,3", world.map);
  golden::Classic game(world);
  for (int frame = 0; frame < 14; ++frame) game.advance(frame < 12 ? 0x01 : 0x44);

  Arguments arguments = {"render",   "--map",    "my map.txt", "--pose",       "1.25,1.5,3",
                         "--script", "walk.txt", "--out",      "new/frame.png"};
  REQUIRE(box.run(arguments).status == 0);
  CHECK(read_png(box / "new/frame.png") == turned_clockwise(golden_picture(game)));

  arguments.insert(arguments.end(), {"--orientation", "signal", "--frames", "15"});
  game.advance(0);
  REQUIRE(box.run(arguments).status == 0);
  CHECK(read_png(box / "new/frame.png") == golden_picture(game));
}

TEST_CASE("a recorded script brings its chip, map and pose, unless options give them",
          "[commands]") {
  const Sandbox box;
  write_file(box / "saved/my map.txt", "######\n#....#\n#.#..#\n#....#\n######\n");
  write_file(box / "saved/play.txt",
             "#:Chip Arcade\r\n#: map my map.txt\r\n#: pose: 1.5,1.5,3 # start\r\n1 left\r\n");
  fs::create_symlink("saved/play.txt", box / "link.txt");
  write_file(box / "plain.txt", "1 left\n");
  const auto picture = [&](Arguments arguments) {
    arguments.insert(arguments.begin(), {"render", "--out", "frame.png", "--script"});
    REQUIRE(box.run(arguments).status == 0);
    return read_png(box / "frame.png");
  };
  CHECK(picture({"link.txt"}) == picture({"plain.txt", "--chip", "arcade", "--map",
                                          "saved/my map.txt", "--pose", "1.5,1.5,3"}));
  CHECK(picture({"saved/play.txt", "--chip", "classic", "--map", "saved/my map.txt"}) ==
        picture({"plain.txt", "--map", "saved/my map.txt"}));
}

TEST_CASE("a design with an endless loop ends with a message", "[commands]") {
  const std::string when = GENERATE("always @(posedge clk)", "initial");
  const Sandbox box;
  write_file(box / "stuck.v",
             "module tt_um_stuck (input clk, input [7:0] ui_in, output reg [7:0] uo_out);\n"
             "  reg [2:0] i;\n" +
                 when + " for (i = 0; i <= ui_in + 7; i = i + 1) uo_out = uo_out + 1;\nendmodule");
  const ProgramResult result = box.run({"inspect", "stuck.v", "--json"});
  CHECK(result.status == 1);
  CHECK_THAT(result.json()["error"], ContainsSubstring("never settles"));
}

TEST_CASE("bad input gives status 2 and says what is wrong", "[commands]") {
  const Sandbox box;
  write_file(box / "map.txt", "###\n#.x\n###\n");
  write_file(box / "script.txt", "1 idle\n2 jump\n");
  write_file(box / "lost.txt", "1 idle\n#: map absent.txt\n");
  write_file(box / "typo.txt", "#: mop map.txt\n1 idle\n");
  write_file(box / "muddled.txt", "go forward 10\n3 idle\n");
  for (const auto& [arguments, message] : std::vector<std::pair<Arguments, std::string>>{
           {{"check", "--map", "map.txt"}, "map.txt: line 2, column 3"},
           {{"check", "--map", "absent.txt"}, "absent.txt: No such file"},
           {{"check", "--script", "script.txt"}, "script.txt: line 2, column 3"},
           {{"check", "--script", "muddled.txt"}, "muddled.txt: line 1, column 1"},
           {{"check", "--script", "lost.txt"}, "lost.txt: line 2: cannot read"},
           {{"check", "--script", "typo.txt"}, "typo.txt: line 1: '#:' takes"},
           {{"inspect", kCard, "--clock-hz", ".5MHz"}, "such as 25.175MHz"},
           {{"inspect", kCard, "--clock-hz", "25.175"}, "such as 25.175MHz"},
           {{"check", "--pose", "0.5,0.5,0"}, "cell (0, 0) is a wall"},
           {{"check", "--frames", "-1"}, "--frames: '-1' is not a whole number"},
           {{"check", "--chip", "other"}, "--chip"},
           {{"check", "--script", "script.txt", "--autopilot"}, "excludes"},
           {{"check", "--trace", "t.fst", "--trace-frames", "3:1"}, "FIRST:LAST"},
           {{"check", "--colour"}, "--colour"},
           {{"chek"}, "no command 'chek'"},
           {{"render"}, "--out is required"},
           {{"render", "--out", "frame.bmp"}, "must end in .png"},
           {{"render", "--out", "a.png", "--wav", "a.wav"}, "no audio pin"},
           {{"render", "--out", "map.txt/a.png", "--frames", "999999999"}, "Not a directory"},
       }) {
    const ProgramResult result = box.run(arguments);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, ContainsSubstring(message));
    CHECK(result.out.empty());
  }
  CHECK(box.run({"check", "--json", "--frames", "x"}).json().contains("error"));
}

TEST_CASE("a faulty chip fails check, and what it leaves replays the failure", "[commands]") {
  const Sandbox box;
  const fs::path folder = box / "it's $broken";
  const Design rtl = find_chip("classic").rtl(default_world());
  for (const fs::path& from : {share_dir() / "rtl", rtl.include_paths.front()}) {
    for (const fs::path& file : fs::directory_iterator(from)) {
      if (fs::is_regular_file(file)) write_file(folder / file.filename(), read_file(file));
    }
  }
  edit_file(folder / "painter.v", "colour = {level, 4'd0}", "colour = {level, 4'd1}");
  write_file(box / "walk.txt", "3 forward\n2 red\n1 blue\n");

  const ProgramResult result =
      box.run({"check", "--design", folder, "--script", "walk.txt", "--json"});
  REQUIRE(result.status == 1);
  CHECK_THAT(result.err, ContainsSubstring("uo_out[6] B0: expected 0, actual 1"));
  CHECK(result.json()["mismatches"] == 2);
  const auto first = result.json()["first_mismatch"];
  CHECK(first["frame"] == 3);
  CHECK(first["port"] == "uo_out");
  CHECK(first["actual"] == first["expected"].get<int>() + 0x40);
  CHECK_FALSE(read_png(first["picture"].get<std::string>()).empty());

  const Outcome replay = run_process({{"sh", "-c", first["replay"].get<std::string>()}, folder});
  CHECK(replay.status == 1);
  CHECK_THAT(replay.output,
             ContainsSubstring("Mismatch in frame 3 at vpos 0, hpos " + first["hpos"].dump()));
}

TEST_CASE("a design with the arcade's name is told of --chip", "[commands]") {
  const Sandbox sandbox;
  write_file(sandbox / "dark.v",
             "module tt_um_raycaster_arcade(input [7:0] ui_in, uio_in, input ena, clk, rst_n,\n"
             "  output [7:0] uo_out, uio_out, uio_oe);\n"
             "assign {uo_out, uio_out, uio_oe} = 0;\nendmodule\n");
  const ProgramResult result = sandbox.run({"check", "--design", "dark.v", "--frames", "1"});
  CHECK(result.status == 1);
  CHECK_THAT(result.err, ContainsSubstring("add --chip arcade"));
}

TEST_CASE("a trace holds its frames, and is whole after Ctrl-C", "[commands]") {
  const Sandbox box;
  REQUIRE(box.run({"check", "--design", kCard, "--frames", "3", "--trace", "t.fst",
                   "--trace-frames", "1:1"})
              .status == 1);
  const std::string text = waveforms(box / "t.fst");
  CHECK_THAT(text, ContainsSubstring("pad_clock"));
  const auto frame_at = [&](size_t mark) {
    return std::stod(text.substr(mark + 2, 20)) / 16.683e9;
  };
  CHECK(frame_at(text.find("\n#")) == Approx(1).margin(0.01));
  CHECK(frame_at(text.rfind("\n#")) == Approx(2).margin(0.01));

  const auto process =
      box.start({"render", "--design", kCard, "--frames", "999999", "--json", "--out", "long.png",
                 "--trace", "long/t.fst", "--trace-frames", "1:99999"});
  REQUIRE(eventually([&] { return fs::exists(box / "long") && !fs::is_empty(box / "long"); }));
  process->interrupt();
  const ProgramResult result = box.finish(*process);
  CHECK(result.status == 130);
  CHECK(result.json()["interrupted"] == true);
  CHECK_THAT(result.err, ContainsSubstring("Interrupted after"));
  CHECK_THAT(waveforms(box / "long/t.fst"), ContainsSubstring("pad_clock"));
}

TEST_CASE("with no display, play says so, checks a tour and saves a picture", "[commands]") {
  const Sandbox box;
  const ProgramResult result = box.run({});
  CHECK(result.status == 0);
  CHECK_THAT(result.err, ContainsSubstring("no display"));
  CHECK_THAT(result.out, ContainsSubstring("Every pin matched"));
  CHECK(read_png(box / "raycaster-out/frame-1.png").height == 640);
}

TEST_CASE("render shows another design, with its gamepad and its sound", "[commands]") {
  const Sandbox box;
  write_file(box / "pad.txt", "4 pad-b\n");
  REQUIRE(
      box.run({"render", "--design", kCard, "--ui-in", "0x01", "--pins", "gamepad=on,audio=uio7",
               "--script", "pad.txt", "--out", "card.png", "--wav", "card.wav"})
          .status == 0);
  const Image picture = read_png(box / "card.png");
  CHECK(std::pair(picture.width, picture.height) == std::pair(640, 480));
  CHECK(picture.at(0, 400) == rgb(170, 0, 0));
  CHECK(picture.at(639, 400) == rgb(0, 0, 85));
  CHECK(fs::file_size(box / "card.wav") == Approx(4 * 48000 / 59.94 * 2).margin(100));

  const ProgramResult ended =
      box.run({"render", "--design", kCard, "--ui-in", "127", "--out", "x.png"});
  CHECK(ended.status == 1);
  CHECK_THAT(ended.err, ContainsSubstring("$finish"));
}

TEST_CASE("render skips frames and their sound, and an MP4 has the rest of it", "[commands]") {
  const Sandbox box;
  const auto render = [&](const char* frames) {
    return box.run({"render", "--design", kCard, "--skip", "2", "--frames", frames, "--seed", "7",
                    "--out", "card.mp4", "--wav", "card.wav"});
  };
  CHECK_THAT(render("2").err, ContainsSubstring("--skip 2 leaves nothing"));
  CHECK_THAT(render("5").err, ContainsSubstring("--seed has no effect"));
  CHECK(fs::file_size(box / "card.wav") == Approx(3 * 48000 / 59.94 * 2).margin(100));
  CHECK_THAT(run_process({{"ffprobe", "-v", "error", "-show_entries", "stream=codec_type,duration",
                           "-of", "csv=p=0", box / "card.mp4"}})
                 .output,
             ContainsSubstring("video,0.050") && ContainsSubstring("audio,0.050"));
}

TEST_CASE("render writes a run as a video", "[commands]") {
  const Sandbox box;
  REQUIRE(box.run({"render", "--autopilot", "--frames", "12", "--out", "run.mp4"}).status == 0);
  CHECK(run_process({{"ffprobe", "-v", "error", "-show_entries", "stream=width,height,nb_frames",
                      "-of", "csv=p=0", box / "run.mp4"}})
            .output == "480,640,12\n");
}

TEST_CASE("inspect measures timing, and fails on faults or if strict on warnings", "[commands]") {
  const Sandbox box;
  const ProgramResult good = box.run({"inspect", kCard, "--json", "--strict"});
  CHECK(good.status == 0);
  for (const auto& [field, value] :
       std::map<std::string, nlohmann::json>{{"locked", true},
                                             {"clocks_per_line", 800},
                                             {"hsync_clocks", 96},
                                             {"lines_per_frame", 525},
                                             {"vsync_lines", 2},
                                             {"hsync_polarity", "negative"},
                                             {"faults", nlohmann::json::array()}}) {
    CHECK(good.json()[field] == value);
  }
  CHECK(box.run({"inspect", kCard, "--clock-hz", "24e6"}).status == 0);
  CHECK(box.run({"inspect", kCard, "--clock-hz", "24e6", "--strict"}).status == 1);
  CHECK(box.run({"inspect", kCard, "--ui-in", "0x81"}).status == 1);

  const ProgramResult dead = box.run({"inspect", kCard, "--pins", "hsync=uio0", "--json"});
  CHECK(dead.status == 1);
  CHECK(dead.json()["locked"] == false);
}

TEST_CASE("bench runs the product and the reference loop to the same pins", "[commands]") {
  const ProgramResult result = Sandbox().run({"bench", "--frames", "2", "--json"});
  CHECK(result.status == 0);
  CHECK(result.json()["same_pins"] == true);
  CHECK(result.json()["clocks"] == 10 + 800 + 2 * 420'000);
}

TEST_CASE("an installed program works away from the checkout", "[commands]") {
  const TempDir prefix;
  const fs::path build = program_path().parent_path().parent_path();
  REQUIRE(run_process({{"cmake", "--install", build, "--prefix", prefix.path()}}).ok());
  CHECK(run_process({{prefix / "bin/raycaster", "check", "--frames", "2"}, prefix.path()}).ok());
  CHECK(run_process({{prefix / "bin/raycaster", "inspect", kCard}, prefix.path()}).ok());
}
