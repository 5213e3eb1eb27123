// The fill after layout, and the size that it calls for.
#include "sim/tapeout/fill.h"

#include "tests/support/catch.h"
#include "tests/support/program.h"

using namespace raycaster;

namespace {

// Of the chips that were laid out, as `measure_footprint` gives them with Yosys 0.23.
constexpr Footprint kRoutedClassic = {7236, 3297, 155, 435, {38, 70, 43}};
constexpr Footprint kRoutedArcade = {15580, 8678, 408, 1099, {169, 143, 79}};

}  // namespace

TEST_CASE("The predicted fill is within 3 points of the chips' layouts", "[fill]") {
  const Pdk& pdk = find_pdk("sky130");
  const Fill classic = FillModel{pdk, kRoutedClassic}.smallest();
  CHECK(classic.tiles.name == "1x1");
  CHECK(classic.percent == Approx(81.5).margin(3));

  FillModel arcade = {pdk, kRoutedArcade};
  CHECK(arcade.smallest().percent == Approx(87.2).margin(3));
  CHECK_THAT(arcade.advice(arcade.smallest()), ContainsSubstring("tight"));
  arcade.routed = {"sky130", "1x2", {.hold_margin_ns = 0.02}};
  CHECK(arcade.smallest().percent == Approx(82.9).margin(3));
  CHECK(arcade.on(pdk.tiles[2]).settings.hold_margin_ns == 0.1);
}

TEST_CASE("The clock tree gains its second level where the process says", "[fill]") {
  const auto step = [](const char* process, int flops) {
    const auto percent = [&](int count) {
      return FillModel{find_pdk(process), {.flops = count}}.smallest().percent;
    };
    return percent(flops) - percent(flops - 1);
  };
  CHECK(step("ihp", 128) > 4);
  CHECK(step("sky130", 128) < 0.1);
  CHECK(step("sky130", 145) > 4);
  CHECK(step("gf180", 145) > 4);
}

TEST_CASE("A design that just misses a size is told by how much", "[fill]") {
  const Pdk& pdk = find_pdk("sky130");
  FillModel model = {pdk, {.logic_um2 = (0.9 - pdk.layout.taps) * pdk.tiles[0].core_um2 + 250}};
  CHECK(model.smallest().tiles.name == "1x2");
  CHECK_THAT(model.advice(model.smallest()),
             ContainsSubstring("misses 1x1") && ContainsSubstring(" 250 µm² over"));
  CHECK_THAT(model.advice(model.on(pdk.tiles[0])), ContainsSubstring("1x2 tiles would hold it"));
  model.footprint.logic_um2 -= 251;
  CHECK(model.smallest().tiles.name == "1x1");
  model.footprint.logic_um2 = 1e6;
  CHECK(model.smallest().is_overfull());
}

TEST_CASE("A footprint counts the short paths and the busy nets", "[fill]") {
  const TempDir folder;
  write_file(folder / "chain.v", R"(
module chain(input clk, input [11:0] in, output reg a, b, c, output [11:0] out);
  always @(posedge clk) {a, b, c} <= {in[0], a, !b};
  assign out = ~(in & {12{c}});
endmodule)");
  const Flow flow({.top = "chain", .sources = {folder / "chain.v"}},
                  tests_dir() / "designs/signoff/timed.lib", folder / "flow");
  const Footprint footprint = measure_footprint(flow);
  CHECK(footprint.flops == 3);
  CHECK(footprint.short_paths == std::array{1, 1, 0});
  CHECK(footprint.busy_pins == 12);
  CHECK(footprint.flops_um2 == Approx(3 * 20));
  CHECK(footprint.logic_um2 > 0);
}
