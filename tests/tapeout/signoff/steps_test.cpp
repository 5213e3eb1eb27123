// Each step of a signoff passes a sound design, and fails one with the fault that it looks for.
#include <regex>

#include "sim/chips/tapeout/contract.h"
#include "sim/chips/world.h"
#include "sim/models/project/project.h"
#include "sim/tapeout/signoff/signoff.h"
#include "tests/tapeout/signoff/lamp.h"

using namespace raycaster;

namespace {

const std::vector<std::string> kTimedCells = {"--liberty", "timed.lib"};

std::vector<std::string> with_cells(std::vector<std::string> options) {
  options.insert(options.end(), kTimedCells.begin(), kTimedCells.end());
  return options;
}

}  // namespace

TEST_CASE("Lint passes a design that keeps the rules", "[signoff]") {
  const auto report = Lamp().step("lint");
  CHECK(report["status"] == "passed");
  CHECK(report["rtl_flops"] == 21);
  CHECK(report["sampled_inputs"] == 1);
}

TEST_CASE("Lint names each broken rule", "[signoff]") {
  const auto [from, to, fault] = GENERATE(table<std::string, std::string, std::string>({
      {"uio_out = 8'd0", "uio_out = 7'd0", "%Warning-WIDTH"},
      {"wire act =", "reg act;\n  always @* if (lit) act =", "act is a latch"},
      {"wire act =", "wire act = act & lit |", "is in a combinational loop"},
      {"posedge clk", "negedge clk", "on a falling edge"},
      {"{7'd0, lit}", "{7'd0, lit & button}", "uo_out[0] does not come straight from a flop"},
      {"lit ^ button", "lit ^ button ^ ui_in[0]", "ui_in[0] goes to 2 flops"},
      {"lit ^ button", "lit ^ button ^ ena", "ena should not be read"},
      {"== 19'd800", "== 19'd1600", "ui_in[0] is sampled at vpos 491, hpos 0"},
      {"== 19'd800", "== 19'd800 || clocks == 19'd900", "sampled at vpos 490, hpos 100"},
      {"== 19'd802", "== 19'd801", "lit uses the sample of ui_in[0] before"},
  }));
  const Lamp lamp;
  lamp.edit(from, to);
  CHECK_THAT(lamp.fault("lint"), ContainsSubstring(fault));
}

TEST_CASE("Synthesis fails a design that overfills its project's tiles", "[signoff]") {
  const Sandbox box;
  write_file(box / "long/info.yaml",
             "project: {top_module: tt_um_long, source_files: [long.v], tiles: 1x1}");
  write_file(box / "long/src/long.v", R"(
module tt_um_long(input [7:0] ui_in, uio_in, output [7:0] uo_out, uio_out, uio_oe,
                  input ena, clk, rst_n);
  reg [599:0] chain;
  always @(posedge clk) chain <= {chain[598:0], ui_in[0]};
  assign {uio_oe, uio_out, uo_out} = {16'd0, chain[599:592]};
endmodule)");
  const ProgramResult result = box.run({"signoff", "--design", "long", "--steps", "synthesis",
                                        "--liberty", tests_dir() / "designs/signoff/timed.lib"});
  CHECK(result.status == 1);
  CHECK_THAT(result.out,
             ContainsSubstring("µm² over the 90%") && ContainsSubstring("1x2 tiles would hold it"));
}

TEST_CASE("Synthesis measures the area, and fails past --max-area", "[signoff]") {
  const Lamp lamp;
  const auto report = lamp.step("synthesis", with_cells({"--max-area", "2000"}));
  CHECK(report["status"] == "passed");
  CHECK(report["flops"] == 21);
  CHECK(report["tiles"] == "1x1");
  CHECK(report["modules"][0]["name"] == "lamp");

  const int area = report["area_um2"];
  CHECK(area > 21 * 20);
  CHECK_THAT(lamp.fault("synthesis", with_cells({"--max-area", std::to_string(area - 1)})),
             ContainsSubstring("1.0 µm² over the limit"));
}

TEST_CASE("Timing fails only what a netlist mapped for speed misses too", "[signoff]") {
  const Lamp lamp;
  const auto report = lamp.step("timing", kTimedCells);
  CHECK(report["status"] == "passed");
  CHECK(report["setup_clock_mhz"] == 50.35);
  CHECK(report["power_mw"] > 0);
  CHECK_THAT(report["summary"], ContainsSubstring("before layout, at one corner"));

  const auto at_share_of_highest = [&](double share) {
    const double hz = 1e6 * share * report["max_clock_mhz"].get<double>();
    return lamp.step("timing", with_cells({"--clock-hz", std::to_string(hz)}));
  };
  CHECK(at_share_of_highest(0.49)["status"] == "passed");
  const auto too_fast = at_share_of_highest(3);
  CHECK(too_fast["status"] == "failed");
  CHECK_THAT(too_fast["summary"], ContainsSubstring("mapped for area it is -"));
}

TEST_CASE("Timing fails flops that need a long hold", "[signoff]") {
  const Lamp lamp;
  replace_in_file(lamp / "timed.lib", "\"0.01\"", "\"2\"");
  CHECK_THAT(lamp.fault("timing", kTimedCells), ContainsSubstring("hold -"));
}

TEST_CASE("One changed gate gives a counterexample that replays", "[signoff]") {
  const auto [library, gate, other] = GENERATE(table<std::string, std::string, std::string>(
      {{"timed.lib", "__nand2_1", "__nor2_1"}, {"", " | ", " & "}}));
  const Lamp lamp;
  const Design rtl = load_design(lamp / "lamp.v", {});
  Candidate candidate(Target{rtl}, kChipContract,
                      Flow(rtl, library.empty() ? "" : lamp / library, lamp / "flow"));
  replace_in_file(candidate.netlist().sources[0], gate, other);
  const Findings findings = prove_equivalence(candidate);
  CHECK_FALSE(findings.passed);
  CHECK_THAT(findings.summary, ContainsSubstring("can differ in"));

  // Yosys shows the same pin, or the same flop's data, at two levels.
  const Outcome replay =
      run_process({.arguments = {"yosys", "-QT", "counterexample.ys"}, .folder = lamp / "flow"});
  INFO(replay.output);
  const std::regex level(R"((\.D|\]) = 1'([01]))");
  std::vector<std::string> levels;
  for (std::sregex_iterator at(replay.output.begin(), replay.output.end(), level), end; at != end;
       ++at) {
    levels.push_back((*at)[2]);
  }
  REQUIRE(levels.size() == 2);
  CHECK(levels[0] != levels[1]);
}

TEST_CASE("Equivalence fails a chip whose x leaves a choice to synthesis", "[signoff]") {
  const Lamp lamp;
  CHECK_THAT(lamp.step("equivalence")["summary"],
             ContainsSubstring("24 pins and 21 register bits"));
  lamp.edit("lit ^ button", "button ? !lit : 1'bx");
  CHECK_THAT(lamp.fault("equivalence"), ContainsSubstring("the next value of lit"));
}

TEST_CASE("The gate-level walks fail a netlist that is not the chip", "[signoff]") {
  const Lamp lamp;
  const auto report = lamp.step("gate-level", {"--frames", "1"});
  CHECK(report["status"] == "failed");
  CHECK(report["failed_walks"] == 64);
  CHECK_THAT(report["replay"], ContainsSubstring("netlist.v"));
}

TEST_CASE("Four-state simulation finds a flop that needed its reset", "[signoff]") {
  const auto options = GENERATE(std::vector<std::string>(), kTimedCells);
  const Lamp lamp;
  CHECK(lamp.step("four-state", options)["status"] == "passed");

  lamp.edit("if (!rst_n) lit <= 1'b0;", "");
  CHECK_THAT(lamp.fault("four-state", options),
             ContainsSubstring("x on uo_out[0] from 0 clocks after reset, from registers that "
                               "stay x:\nlit\n"));
}

TEST_CASE("The bitstream is made only if it meets the clock", "[signoff]") {
  const Lamp lamp;
  const auto report = lamp.step("fpga");
  REQUIRE(report["status"] == "passed");
  CHECK(report["logic_cells"] >= 21);
  CHECK_THAT(read_file(report["bitstream"].get<std::string>()),
             ContainsSubstring("\x7e\xaa\x99\x7e"));  // the iCE40's synchronisation word

  const auto too_fast = lamp.step("fpga", {"--clock-hz", "1e9"});
  CHECK(too_fast["status"] == "failed");
  CHECK_FALSE(too_fast.contains("bitstream"));
}
