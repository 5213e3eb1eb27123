// A design that is not one of the chips is held to its own RTL, clock and tiles.
#include "sim/tapeout/signoff/power_ups.h"
#include "tests/tapeout/signoff/lamp.h"

using namespace raycaster;

namespace {

class Beacon : public Lamp {
 public:
  Beacon() { design = {"--design", "beacon", "--liberty", "timed.lib"}; }

  void edit(const std::string& from, const std::string& to) const {
    replace_in_file(*this / "beacon/src/beacon.sv", from, to);
  }
};

}  // namespace

TEST_CASE("A sound design that breaks the chips' rules passes, and so does its netlist",
          "[signoff]") {
  Beacon beacon;
  const ProgramResult rtl = beacon.sign_off({"--frames", "1"});
  INFO(rtl.out << rtl.err);
  CHECK(rtl.status == 0);
  const nlohmann::json steps = rtl.json()["steps"];
  REQUIRE(steps.size() == 7);
  for (const auto& step : steps) CHECK(step["status"] == "passed");
  CHECK_THAT(steps[0]["summary"], ContainsSubstring("advice: see that these latches are meant"));
  CHECK(steps[1]["flops"] == 10);
  CHECK(steps[2]["setup_clock_mhz"] == 40);
  CHECK(steps[2]["untimed_flops"] >= 2);
  CHECK(steps[3]["registers"] == 11);

  const fs::path netlist = beacon / "raycaster-out/signoff-1/netlist.v";
  CHECK_THAT(read_file(netlist),
             ContainsSubstring("input VPWR;") && ContainsSubstring(".VNB(VGND)"));
  beacon.design[1] = netlist;
  const ProgramResult gates = beacon.sign_off({});
  INFO(gates.out << gates.err);
  CHECK(gates.status == 0);
  const nlohmann::json again = gates.json()["steps"];
  for (const int step : {0, 1, 2, 5}) CHECK(again[step]["status"] == "passed");
  for (const int step : {3, 4, 6}) CHECK(again[step]["status"] == "skipped");
  CHECK(again[1]["area_um2"] == steps[1]["area_um2"]);
}

TEST_CASE("Setup is timed at the slow corner, and hold at the fast one", "[signoff]") {
  const Beacon beacon;
  for (const char* corner : {"slow.lib", "fast.lib"})
    fs::copy(beacon / "timed.lib", beacon / corner);
  replace_in_file(beacon / "slow.lib", "\"0.2\"", "\"30\"");
  replace_in_file(beacon / "fast.lib", "\"0.01\"", "\"0.4\"");
  const auto report = beacon.step("timing", {"--liberty", "fast.lib", "--liberty", "slow.lib"});
  CHECK(report["status"] == "failed");
  CHECK(report["setup_corner"] == "slow");
  CHECK(report["setup_slack_ns"] < -5);
  CHECK(report["hold_corner"] == "fast");
}

TEST_CASE("Gates that differ from their RTL fail, with a replay", "[signoff]") {
  const Beacon beacon;
  beacon.edit("  assign uio_out = 8'd0;",
              "`ifdef SYNTHESIS\nassign uio_out = count == 9;\n`else\nassign uio_out = 0;\n`endif");
  const auto report = beacon.step("gate-level");
  REQUIRE(report["status"] == "failed");
  CHECK_THAT(report["summary"], ContainsSubstring("uio_out"));
  const Outcome replay =
      run_process({.arguments = {"sh", "-c", report["replay"]}, .folder = beacon / ""});
  INFO(replay.output);
  CHECK(replay.status == 1);
  CHECK_THAT(replay.output, ContainsSubstring("uio_out"));
}

TEST_CASE("The registers that stay x and reach a pin are named", "[signoff]") {
  const Beacon beacon;
  beacon.edit("if (!rst_n) laps <= 2'd0;", "if (!rst_n) laps[0] <= 1'b0;");
  beacon.edit("assign uio_out = 8'd0;",
              "logic hidden; always_ff @(posedge clk) hidden <= !hidden;\n"
              "assign uio_out = hidden & ui_in[7];");
  const auto report = beacon.step("four-state");
  CHECK(report["status"] == "failed");
  CHECK(report["unknown_registers"] == nlohmann::json::array({"laps"}));
}

TEST_CASE("A missing reset is found behind a button, and where synthesis hides it", "[signoff]") {
  const Beacon beacon;
  beacon.edit("assign uio_out = 8'd0;",
              "logic hidden, won; always_ff @(posedge clk) hidden <= !hidden;\n"
              "always_ff @(posedge clk) if (ui_in == 8'ha5) won <= 1'b1;\n"
              "assign uio_out = {won & ui_in == 8'h5a, hidden & ui_in[7]};");
  const ProgramResult result = beacon.sign_off({"--steps", "equivalence,four-state"});
  const nlohmann::json steps = result.json()["steps"];
  CHECK(result.status == 1);
  CHECK(steps[3]["status"] == "skipped");
  CHECK_THAT(steps[3]["summary"], ContainsSubstring("made won always 1"));
  CHECK(steps[5]["unknown_registers"] == nlohmann::json::array({"hidden"}));
  CHECK_THAT(steps[5]["summary"], ContainsSubstring("x on uio_out[0] while buttons are pressed"));
}

TEST_CASE("What is assumed of the video pins is said only where they matter", "[signoff]") {
  const Beacon beacon;
  const fs::path info = beacon / "beacon/info.yaml";
  write_file(info, read_file(info) + "pinout:\n  uo[0]: lamp\n");
  CHECK_THAT(beacon.sign_off({"--steps", "lint"}).err, !ContainsSubstring("TinyVGA"));
  CHECK_THAT(
      beacon.run({"render", "--design", "beacon", "--liberty", "timed.lib", "--out", "x.png"}).err,
      ContainsSubstring("assuming TinyVGA"));
}

TEST_CASE("The time limit holds within any run from power-up", "[signoff]") {
  Circuit circuit;
  const Net q = circuit.logic.free_net();
  circuit.flops = {{.d = ~q, .q = q, .clock = circuit.clock}};
  CHECK(PowerUps(circuit, 1).run(10).always_unknown[0]);
  CHECK_THROWS_WITH(PowerUps(circuit, 1, 1e-3).run(int64_t{1} << 32),
                    ContainsSubstring("--time-limit of 0.001 s ran out"));
}

TEST_CASE("A synthesis strategy that the fill does not model is named", "[signoff]") {
  const Beacon beacon;
  const auto summary_with = [&](const std::string& strategy) -> std::string {
    write_file(beacon / "beacon/src/config.json",
               nlohmann::json{{"SYNTH_STRATEGY", strategy}}.dump());
    return beacon.step("synthesis")["summary"];
  };
  CHECK_THAT(summary_with("DELAY 4"), ContainsSubstring("'DELAY 4', is not modelled"));
  CHECK_THAT(summary_with("AREA 0"), !ContainsSubstring("SYNTH_STRATEGY"));
}

TEST_CASE("Timing does not pass a design whose flops are mostly not timed", "[signoff]") {
  const Beacon beacon;
  beacon.edit("assign uio_out = 8'd0;",
              "logic [15:0] slow; always_ff @(posedge count[0]) slow <= slow + ui_in;\n"
              "assign uio_out = slow[15:8];");
  CHECK(beacon.sign_off({"--steps", "timing"}).status == 2);
}

TEST_CASE("An x that no power-up state would show is only a warning", "[signoff]") {
  const Beacon beacon;
  beacon.edit("assign uio_out = 8'd0;",
              "logic [1:0] stuck; always_ff @(posedge clk) stuck <= {stuck[0], !stuck[0]};\n"
              "assign uio_out = ^stuck;");
  const auto report = beacon.step("four-state");
  CHECK(report["status"] == "passed");
  CHECK(report["unknown_registers"] == nlohmann::json::array({"stuck"}));
}

TEST_CASE("Two drivers fail any design's lint", "[signoff]") {
  const Beacon beacon;
  beacon.edit("assign uio_out = 8'd0;",
              "assign uio_out = 8'd0; assign dark = count[0] & count[1];");
  CHECK_THAT(beacon.fault("lint"), ContainsSubstring("more than one driver"));
}

TEST_CASE("What a tool cannot do is skipped, and fails no design", "[signoff]") {
  const Beacon beacon;
  CHECK(beacon.step("fpga", {"--clock-hz", "1e9"})["status"] == "skipped");

  fs::remove(beacon / "beacon/data/levels.hex");
  const ProgramResult result = beacon.sign_off({"--steps", "equivalence"});
  CHECK(result.status == 2);
  CHECK_THAT(result.json()["steps"][3]["summary"], ContainsSubstring("levels.hex"));
}
