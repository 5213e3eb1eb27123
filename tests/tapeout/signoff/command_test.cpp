// What `signoff` does when it lacks a library, a tool or good input.
#include "tests/tapeout/signoff/lamp.h"

using namespace raycaster;

TEST_CASE("Without a library, signoff skips two steps and says how to get one", "[signoff]") {
  Sandbox sandbox;
  sandbox.environment = {"PATH=bin", "PDK_ROOT=/nowhere"};
  const ProgramResult result = sandbox.run({"signoff", "--json"});
  const auto steps = result.json()["steps"];
  REQUIRE(steps.size() == 7);
  for (const int step : {1, 2}) {
    CHECK(steps[step]["status"] == "skipped");
    CHECK_THAT(steps[step]["summary"], ContainsSubstring("PDK_ROOT"));
  }
}

TEST_CASE("Signoff finds the library under PDK_ROOT", "[signoff]") {
  Lamp lamp;
  write_file(lamp / "pdk/sky130A/libs.ref/sky130_fd_sc_hd/lib/sky130_fd_sc_hd__tt_025C_1v80.lib",
             read_file(lamp / "timed.lib"));
  lamp.environment.back() = "PDK_ROOT=pdk";
  CHECK(lamp.step("synthesis")["status"] == "passed");
}

TEST_CASE("Signoff names the package of a missing tool", "[signoff]") {
  Sandbox sandbox;
  sandbox.environment = {"PATH=bin", "PDK_ROOT=/nowhere"};
  for (const char* tool : {"bin/yosys", "bin/nextpnr-ice40"}) {
    write_file(sandbox / tool, "");
    fs::permissions(sandbox / tool, fs::perms::owner_all);
  }
  const ProgramResult result = sandbox.run({"signoff"});
  CHECK(result.status == 2);
  for (const std::string package : {"verilator", "fpga-icestorm"}) {
    CHECK_THAT(result.out, ContainsSubstring("it is in the package '" + package));
  }
  CHECK_THAT(result.out, ContainsSubstring("0 passed, 0 failed, 7 skipped"));
}

TEST_CASE("Signoff keeps its table when a step is cut short", "[signoff]") {
  const auto [tool, why, status] = GENERATE(table<std::string, std::string, int>({
      {"#!/bin/sh\nkill -INT $PPID\nsleep 60\n", "interrupted", 130},
      {"no program\n", "could not finish: cannot run yosys-abc", 2},
  }));
  Lamp lamp;
  write_file(lamp / "bin/yosys-abc", tool);
  fs::permissions(lamp / "bin/yosys-abc", fs::perms::owner_all);
  lamp.environment.push_back("PATH=" + (lamp / "bin:").string() + std::getenv("PATH"));
  const ProgramResult result = lamp.sign_off({"--steps", "equivalence"});
  CHECK(result.status == status);
  CHECK_THAT(read_file(lamp / "raycaster-out/signoff-1/report.txt"), ContainsSubstring(why));
}

TEST_CASE("Signoff refuses bad input before any step", "[signoff]") {
  const auto [option, value, message] = GENERATE(table<std::string, std::string, std::string>({
      {"--max-area", "9500", "--max-area needs the synthesis step"},
      {"--max-area", "nan", "--max-area"},
      {"--steps", "routing", "routing"},
      {"--steps", "lint,timing", "timing needs the sky130 library"},
      {"--liberty", "absent.lib", "absent.lib: no such Liberty file"},
      {"--liberty", "lamp.v", "lamp.v: not a Liberty file"},
      {"--out", "lamp.v/below", "lamp.v"},
  }));
  const Lamp lamp;
  const ProgramResult result = lamp.sign_off({option, value});
  CHECK(result.status == 2);
  CHECK_THAT(result.json()["error"], ContainsSubstring(message));
  CHECK_FALSE(fs::exists(lamp / "raycaster-out/signoff-1"));
}
