// The classic chip's gates, in the form that a layout gives them back, on 64 lanes and plainly.
#include "sim/gates/lanes/gate_check.h"
#include "sim/chips/golden_reference.h"

#include <nlohmann/json.hpp>
#include <regex>

#include "sim/base/random.h"
#include "sim/chips/tapeout/walks.h"
#include "sim/chips/world.h"
#include "sim/gates/cells.h"
#include "sim/gates/synthesis/synthesis.h"
#include "tests/models/designs.h"
#include "tests/support/catch.h"
#include "tests/support/program.h"

using namespace raycaster;

namespace {

std::string replaced(const std::string& text, const char* pattern, const std::string& with,
                     std::regex_constants::match_flag_type flags = {}) {
  std::string result = std::regex_replace(text, std::regex(pattern), with, flags);
  REQUIRE(result.compare(text) != 0);
  return result;
}

// Adds what Tiny Tapeout's flow adds: a clock tree with a dummy load, a tie cell, and cells that
// have no logic.
std::string laid_out(std::string text) {
  constexpr auto kOnce = std::regex_constants::format_first_only;
  text = replaced(text, R"(\.CLK\(clk\))", ".CLK(inverted_twice)", kOnce);
  text = replaced(text, R"(\.CLK\(clk\))", ".CLK(clknet_leaf)");
  text = replaced(text, "input (VPWR|VGND);", "inout $1;");
  text = replaced(text, R"(module \w+\([^;]*;)",
                  "$&\n  wire clknet_0, clknet_leaf, inverted, inverted_twice, high;");
  text = replaced(text, "assign uio_oe = 8'hff;", R"(assign uio_oe = {8{high}};
  sky130_fd_sc_hd__conb_1 tie (.HI(high));
  sky130_fd_sc_hd__clkbuf_16 clkbuf_0_clk (.A(clk), .X(clknet_0));
  sky130_fd_sc_hd__clkbuf_16 clkbuf_leaf_clk (.A(clknet_0), .X(clknet_leaf));
  sky130_fd_sc_hd__inv_1 clkinv_0 (.A(clknet_0), .Y(inverted));
  sky130_fd_sc_hd__inv_1 clkinv_1 (.A(inverted), .Y(inverted_twice));
  sky130_fd_sc_hd__inv_1 clkload0 (.A(clknet_leaf));
  sky130_fd_sc_hd__diode_2 ANTENNA_1 (.DIODE(rst_n));)");
  constexpr auto kPower = ".VGND(VGND), .VNB(VGND), .VPB(VPWR), .VPWR(VPWR)";
  return replaced(text, "endmodule",
                  fmt::format(R"(
  sky130_fd_sc_hd__decap_3 PHY_EDGE_ROW_0_Right_0 ({0});
  sky130_fd_sc_hd__tapvpwrvgnd_1 TAP_TAPCELL_ROW_0_1 (.VGND(VGND), .VPWR(VPWR));
  sky130_fd_sc_hd__fill_1 FILLER_0_0_3 ({0});
  sky130_ef_sc_hd__decap_12 FILLER_0_0_15 ({0});
endmodule)",
                              kPower));
}

struct LaidOutChip {
  LaidOutChip() {
    target.design = synthesise(Flow(chip.rtl(default_world()), liberty, folder.path()));
    write_file(file, laid_out(read_file(file)));
  }

  GateCheck walk_two_frames() const {
    WideModel wide(read_circuit(target.design));
    return check_gates(wide, target, plan_walks(target, kLanes, 2).scripts);
  }

  const ChipKind& chip = find_chip("classic");
  const fs::path liberty = tests_dir() / "gates/cells.lib";
  TempDir folder;
  const fs::path file = folder / "netlist.v";
  Target target = chip_target(chip, default_world(), {});
};

}  // namespace

TEST_CASE_METHOD(LaidOutChip, "a netlist from layout passes, plainly and on 64 lanes",
                 "[lanes][.long]") {
  const GateCheck check = walk_two_frames();
  CHECK_FALSE(check.failure);
  CHECK(check.walks == 64);
  CHECK(check.frames == 2 * 64);

  const Sandbox sandbox;
  const ProgramResult checked =
      sandbox.run({"check", "--design", file, "--liberty", liberty, "--frames", "2", "--json"});
  INFO(checked.err);
  CHECK(checked.status == 0);
  CHECK(checked.json()["frames"] == 2);
  CHECK_THAT(checked.err, ContainsSubstring("note: Verilator runs this netlist"));

  const ProgramResult timed = sandbox.run(
      {"bench", "--gates", "--design", file, "--liberty", liberty, "--frames", "1", "--json"});
  INFO(timed.err);
  REQUIRE(timed.status == 0);
  const nlohmann::json rates = timed.json();
  CHECK(rates["times_plain"].get<double>() ==
        Approx(rates["lanes_frames_per_second"].get<double>() /
               rates["plain_frames_per_second"].get<double>()));
}

TEST_CASE_METHOD(LaidOutChip, "each lane has the pins of the plain netlist", "[lanes]") {
  WideModel wide(read_circuit(target.design));
  const Model model = load_model(without_cells(target.design), Flavour::kQuick);
  std::vector<std::unique_ptr<Instance>> plain;
  for (int lane = 0; lane < kLanes; ++lane) {
    const PowerUp power_up = {lane % 3 == 0 ? PowerUp::State::kOnes : PowerUp::State::kZeros};
    wide.power_up(lane, power_up);
    plain.push_back(model.create(power_up));
  }

  // Runs of any length, well into the picture. Every fourth lane is reset now and then.
  Random random(1);
  std::set<uint32_t> last_pins;
  for (int run = 0; run < 120; ++run) {
    const size_t clocks = random.between(1, WideModel::kMostClocks);
    std::vector<Inputs> inputs;
    for (int lane = 0; lane < kLanes; ++lane) {
      const bool reset = run == 0 || (lane % 4 == 1 && random.percent(2));
      wide.drive(lane,
                 inputs.emplace_back(Inputs{.ui_in = uint8_t(random.next()), .rst_n = !reset}));
    }
    wide.run(clocks);
    last_pins.clear();
    for (int lane = 0; lane < kLanes; ++lane) {
      std::vector<Pins> pins(clocks);
      wide.read(lane, pins);
      INFO("run " << run << ", lane " << lane);
      REQUIRE(std::ranges::equal(pins, pins_of(*plain[lane], {{inputs[lane], clocks}})));
      last_pins.insert(pins.back().word);
    }
  }
  CHECK(last_pins.size() >= 3);  // the lanes did go their own ways
}

TEST_CASE_METHOD(LaidOutChip, "one changed gate fails the lanes, and replays plainly", "[lanes]") {
  std::string text = read_file(file);
  const std::string exclusive = "__xor2_1";
  const size_t gate = text.find(exclusive, text.size() / 2);
  REQUIRE(gate != std::string::npos);
  text.replace(text.find(".X(", gate), 2, ".Y").replace(gate, exclusive.size(), "__nand2_1");
  write_file(file, text);

  const GateCheck check = walk_two_frames();
  REQUIRE(check.failure);
  CHECK(check.failed_walks > 0);
  CHECK(check.failure->replays);
  CHECK(check.failure->mismatch.expected != check.failure->mismatch.actual);
}

TEST_CASE_METHOD(LaidOutChip, "bench --gates fails on a fault that only the lanes meet",
                 "[lanes][.long]") {
  // The pins go wrong on any buttons but those of the plain walk.
  const int buttons = random_walk(1, 1).at(0).ui_in;
  write_file(file, replaced(read_file(file), R"(\{8\{high\}\})",
                            fmt::format("{{8{{ui_in == {}}}}}", buttons)));
  const Sandbox sandbox;
  const ProgramResult timed = sandbox.run({"bench", "--gates", "--design", file, "--liberty",
                                           liberty, "--frames", "1", "--out", "saved", "--json"});
  INFO(timed.err);
  REQUIRE(timed.status == 1);
  CHECK_THAT(timed.json()["replay"], ContainsSubstring("check --design " + file.string()));
  CHECK_THAT(timed.err, !ContainsSubstring("--plain"));  // which a failure of the plain walk has
  CHECK(fs::exists(sandbox / "saved/mismatch-1/difference.png"));
}
