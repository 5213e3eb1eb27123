// `check --against` a design and a folder of pictures.
#include "sim/base/png.h"
#include "tests/cli/stripes.h"

using namespace raycaster;

TEST_CASE_METHOD(Stripes, "against: random inputs find a difference, which replays", "[against]") {
  const ProgramResult same =
      run({"check", "--design", "good", "--against", "good", "--frames", "4"});
  CHECK(same.status == 0);
  CHECK_THAT(same.err, ContainsSubstring("pressed at random"));

  copy_with_bug();
  const ProgramResult result =
      run({"check", "--design", "bad", "--against", "good", "--frames", "32", "--json"});
  INFO(result.err);
  REQUIRE(result.status == 1);
  const nlohmann::json first = result.json()["first_mismatch"];
  CHECK(first["vpos"] == 0);
  CHECK(first["hpos"] == 0);
  for (const char* kind : {"picture", "waves", "waves-against"})
    CHECK(fs::file_size(first[kind].get<std::string>()) > 1000);
  const Outcome replay =
      run_process({.arguments = {"sh", "-c", first["replay"]}, .folder = *this / ""});
  CHECK(replay.status == 1);
  CHECK_THAT(replay.output, ContainsSubstring("Mismatch in frame " + first["frame"].dump() +
                                              " at vpos 0, hpos 0"));

  CHECK_THAT(run({"check", "--design", "good", "--frames", "1"}).out,
             ContainsSubstring("use --against"));
}

TEST_CASE_METHOD(Stripes, "against: designs that start elsewhere are aligned on vsync",
                 "[against]") {
  copy("late", "{10'd0, 10'd0}", "{10'd7, 10'd485}");
  write_file(*this / "keys.txt", "2 idle\n2 right\n1 reset right\n1 idle\n");
  for (const auto& [design, other] : {std::pair{"good", "late"}, {"late", "good"}}) {
    const ProgramResult result =
        run({"check", "--design", design, "--against", other, "--script", "keys.txt"});
    INFO(result.out);
    CHECK(result.status == 0);
    CHECK_THAT(result.err, ContainsSubstring(" 3993"));
    CHECK_THAT(result.out, ContainsSubstring("from a reset to vsync"));
  }
  copy_with_bug();
  CHECK(run({"check", "--design", "bad", "--against", "late", "--script", "keys.txt"}).status == 1);
}

TEST_CASE_METHOD(Stripes, "against: pictures from render match, and one pixel does not",
                 "[against]") {
  REQUIRE(run({"render", "--design", "good", "--frames", "5", "--out", "frames/"}).status == 0);
  REQUIRE(run({"render", "--design", "good", "--frames", "3", "--out", "frames/"}).status == 0);
  const std::vector<std::string> check = {"check",     "--design", "good",
                                          "--against", "frames",   "--json"};
  const ProgramResult same = run(check);
  CHECK(same.status == 0);
  CHECK(same.json()["pictures"] == 3);

  copy("ends", "reg [5:0] scroll;",
       "reg [5:0] scroll;\n  always @(posedge clk) if (scroll == 3) $finish;");
  CHECK(run({"render", "--design", "ends", "--frames", "5", "--out", "frames/"}).status == 1);
  write_file(*this / "short.txt", "1 idle\n");
  CHECK(run({"check", "--design", "good", "--against", "frames", "--script", "short.txt", "--json"})
            .json()["pictures"] == 3);
  CHECK_THAT(run({"check", "--design", "good", "--against", "frames/frame-0000.png"}).err,
             ContainsSubstring("not a folder of pictures"));

  Image picture = read_png(*this / "frames/frame-0001.png");
  picture.at(639, 200) ^= 0xff;
  write_png(*this / "frames/frame-0001.png", picture);
  const ProgramResult result = run(check);
  REQUIRE(result.status == 1);
  const nlohmann::json first = result.json()["first_mismatch"];
  CHECK(std::tuple(first["frame"], first["vpos"], first["hpos"]) == std::tuple(1, 200, 639));

  fs::remove(*this / "frames/frame-0000.png");
  const ProgramResult none =
      run({"check", "--design", "good", "--against", "frames", "--frames", "1"});
  CHECK(none.status == 2);
  CHECK_THAT(none.err, ContainsSubstring("nothing was compared"));
}

TEST_CASE_METHOD(Stripes, "against: other tools' frame 0 is before the first vsync", "[against]") {
  const char* name = GENERATE("theirs/frame_{:04}.png", "theirs/frame{}.png");
  const auto save = [&](int number, int scroll) {
    Image picture(640, 480);
    for (int x = 0; x < picture.width; ++x) {
      const int colour = (x + scroll) % 64;
      const auto level = [colour](int bit) {
        return 170 * (colour >> bit & 1) + 85 * (colour >> (bit + 3) & 1);
      };
      for (int y = 0; y < picture.height; ++y) picture.at(x, y) = rgb(level(0), level(1), level(2));
    }
    if (number == 0) picture.at(0, 0) = rgb(64, 64, 64);
    write_png(*this / fmt::format(fmt::runtime(name), number), picture);
  };
  for (int number = 0; number < 3; ++number) save(number, number);
  const std::vector<std::string> check = {"check",     "--design", "good",
                                          "--against", "theirs",   "--json"};
  const ProgramResult same = run(check);
  INFO(same.err);
  CHECK(same.status == 0);
  CHECK(same.json()["pictures"] == 3);
  save(0, 1);
  CHECK(run(check).status == 1);
}

TEST_CASE_METHOD(Stripes, "reset: inspect names the register that reset leaves out", "[reset]") {
  const auto inspect = [&](const char* design) {
    return run({"inspect", design, "--frames", "6", "--json"});
  };
  CHECK(inspect("good").json()["warnings"].empty());

  copy("unreset", "if (!rst_n) scroll <= 0;", "");
  const ProgramResult unreset = inspect("unreset");
  CHECK(unreset.status == 0);
  CHECK(unreset.json()["unreset_registers"] == nlohmann::json{"scroll"});
  CHECK_THAT(unreset.err, ContainsSubstring("warning: the picture depends on the power-up state"));

  copy("slow", "{ui_in[3], 5'd0}", "{ui_in[3], 4'd0, late & scroll > 4}");
  edit_file(*this / "slow/stripes.v", "reg [5:0] scroll;",
            "reg [5:0] scroll;\n  reg late;\n  always @(posedge clk) late <= late | &ui_in;");
  CHECK(inspect("slow").json()["unreset_registers"] == nlohmann::json{"late"});

  copy("stuck", "if (x == 799) y", "if (x == 799 && !stuck) y");
  edit_file(
      *this / "stuck/stripes.v", "reg [5:0] scroll;",
      "reg [5:0] scroll;\n  reg stuck = 0;\n  always @(posedge clk) stuck <= stuck | &ui_in;");
  const ProgramResult stuck = inspect("stuck");
  CHECK(stuck.status == 1);
  CHECK_THAT(stuck.err, ContainsSubstring(
                            "fault: sync depends on the power-up state: reset leaves out stuck"));

  edit_file(*this / "stuck/stripes.v", "&& !stuck", "&& !(stuck && scroll > 14 && y < 400)");
  CHECK(run({"inspect", "stuck", "--frames", "18"}).status == 1);
}
