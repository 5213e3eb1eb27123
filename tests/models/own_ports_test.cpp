// Designs with port names of their own, FPGA cells, and VHDL.
#include "sim/models/board/own_ports.h"

#include <sstream>

#include "sim/core/references/device_reference.h"
#include "sim/models/project/project.h"
#include "sim/models/run/target.h"
#include "tests/models/designs.h"
#include "tests/support/catch.h"

namespace raycaster {
namespace {

// Each list has words such as "clk" and "red:4".
Design with_ports(const std::string& inputs, const std::string& outputs,
                  const std::string& pins = "") {
  TopPorts ports;
  for (const auto& [list, direction] : {std::pair(inputs, "input"), {outputs, "output"}}) {
    std::istringstream words(list);
    for (std::string word; words >> word;) {
      const size_t colon = word.find(':');
      const int width = colon == std::string::npos ? 1 : std::stoi(word.substr(colon + 1));
      ports.push_back({word.substr(0, colon), "", direction, width, width - 1});
    }
  }
  Design design = {.top = "top"};
  connect_own_ports(design, ports, pins);
  return design;
}

TEST_CASE("own ports: they are found by name, and the map reads back", "[design]") {
  const std::vector<std::array<std::string, 3>> boards = {
      {"i_Clk i_Switch_1",
       "o_LED_1 o_Segment1_G o_VGA_Red_0 o_VGA_Red_1 o_VGA_Grn_1 o_VGA_Grn_0 o_VGA_Blu_0 "
       "o_VGA_HSync o_VGA_VSync",
       "clock=i_Clk,reset=none,hsync=o_VGA_HSync,vsync=o_VGA_VSync,enable=none,r=o_VGA_Red_1:o_VGA_"
       "Red_0,g=o_VGA_Grn_1:o_VGA_Grn_0,b=o_VGA_Blu_0,ui0=i_Switch_1"},
      {"clk reset", "hsync vsync rgb:3 spkr",
       "clock=clk,reset_high=reset,hsync=hsync,vsync=vsync,enable=none,r=rgb[0],g=rgb[1],b=rgb[2],"
       "audio=spkr"},
      {"ps2_clk CLOCK_50 KEY:2 CPU_RESETN",
       "led_red VGA_CLK VGA_BLANK_N VGA_HS VGA_VS VGA_R:10 VGA_G:10 VGA_B:10",
       "clock=CLOCK_50,reset_low=CPU_RESETN,hsync=VGA_HS,vsync=VGA_VS,enable=VGA_BLANK_N,r=VGA_R[9:"
       "2],g=VGA_G[9:2],b=VGA_B[9:2],ui0=ps2_clk,ui1=KEY[0],ui2=KEY[1]"},
      {"clk_i rst_ni", "h_sync_o v_sync_o de_o go rgb_o:16",
       "clock=clk_i,reset_low=rst_ni,hsync=h_sync_o,vsync=v_sync_o,enable=de_o,r=rgb_o[15:11],g="
       "rgb_"
       "o[10:5],b=rgb_o[4:0]"}};
  for (const auto& [inputs, outputs, map] : boards) {
    const Design found = with_ports(inputs, outputs);
    CHECK(to_string(found.pins) == map);
    CHECK(with_ports(inputs, outputs, map).wrapper == found.wrapper);
  }
}

TEST_CASE("own ports: --pins overrides them, and what is missing is named", "[design]") {
  const auto with = [](const std::string& pins) {
    return with_ports("osc btn:3 width:12", "p q pmod:8", pins);
  };
  const std::string video = "hsync=p,vsync=q,r=pmod[7:5],g=pmod[0]:pmod[1],b=none,";
  const Design design = with(video + "clock=OSC, reset=btn[1],ui4=btn[0],width=640");
  CHECK(to_string(design.pins) ==
        "clock=osc,reset_low=btn[1],hsync=p,vsync=q,enable=none,r=pmod[7:5],g=pmod[0]:pmod[1],b="
        "none,ui0=btn[2],ui4=btn[0],width=640");
  CHECK(design.labels.ui[4] == "btn[0]");
  for (const auto& [pins, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "--pins hsync=NAME. Its outputs are p, q, pmod"},
           {"hsync=p,vsync=q", "its colour"},
           {"hsync=pmod", "hsync takes one bit"},
           {"hsync=osc", "has no 'osc' for hsync"},
           {"hsync=pmod[8]", "has no 'pmod[8]'"},
           {video + "clock=osc,reset=osc", "osc is given two jobs"},
           {video + "width=4096", "a number of 12 bits"},
           {video + "height=1", "'height' is no input"}}) {
    CHECK_THROWS_WITH(with(pins), ContainsSubstring(message));
  }
}

TEST_CASE("own ports: an FPGA design draws its picture, in full colour", "[design]") {
  Target target = {.design = load_design(test_design("fpga")), .power_up = {PowerUp::State::kOnes}};
  CHECK(target.design.clock_hz == 25'125'000);
  CHECK(target.design.warnings.empty());
  const Model model = target.load(Flavour::kQuick);
  const auto device = target.start(model);
  Simulation simulation(*device, target.attachments());
  for (int frame = 0; frame < 3; ++frame) simulation.run_frame({});
  Image expected(64, 100);
  for (int y = 0; y < 100; ++y) {
    for (int x = 0; x < 64; ++x) expected.at(x, y) = rgb(2 * y + 1, (x * 255 + 31) / 63, 182);
  }
  CHECK(simulation.attached.monitor->picture() == expected);
  simulation.run_frame({.ui_in = 1});
  CHECK(simulation.attached.monitor->picture().at(0, 0) == rgb(1, 0, 36));

  // Red is the word's top byte, which Tiny Tapeout's pins leave empty.
  const PinMap& pins = target.design.pins;
  const auto start = [&] { return target.start(model); };
  const FrameSurvey survey = survey_frames(*start(), Monitor(pins), pins, 0);
  Checker checker(DeviceSpecification(start, Monitor(pins), survey, 0, {}).start());
  std::vector<Pins> drawn = pins_of(*start(), {{{}, 20}});
  drawn.back().word ^= 1U << 31;
  checker.check({}, drawn);
  REQUIRE(checker.first_mismatch());
  CHECK_THAT(describe(*checker.first_mismatch()), ContainsSubstring("red[7]: expected 0"));
}

TEST_CASE("own ports: a PLL's parameters give the clock, and use gives the reset's polarity",
          "[design]") {
  const TempDir folder;
  const auto load = [&](const std::string& clock, const std::string& pll) {
    write_file(folder / "top.v", fmt::format(R"(
      module top(input {}, rst, output reg hsync, output vsync, output [2:0] rgb);
        wire pix, fast; {} assign vsync = hsync, rgb = 0;
        always @(posedge pix) if (!rst) hsync <= 0; else begin hsync <= !hsync; $write("."); end
      endmodule)",
                                             clock, pll));
    return load_design(folder / "top.v");
  };
  const Design xilinx = load("clk", R"(
      MMCME2_BASE #(.CLKIN1_PERIOD(10.0), .CLKFBOUT_MULT_F(31.5), .DIVCLK_DIVIDE(5),
          .CLKOUT0_DIVIDE_F(5.0), .CLKOUT1_DIVIDE(25)) m(.CLKIN1(clk), .CLKOUT0(fast), .CLKOUT1(w));
      wire w; BUFG b(.I(w), .O(pix));)");
  CHECK(std::lround(xilinx.clock_hz) == 25'200'000);
  CHECK_THAT(to_string(xilinx.pins), ContainsSubstring("reset_low=rst"));
  const Design ecp5 = load("clk_25mhz", R"(
      EHXPLLL #(.CLKI_DIV(4), .CLKFB_DIV(5), .CLKOP_DIV(20), .CLKOS_DIV(25), .FEEDBK_PATH("INT_OP"))
          p(.CLKI(clk_25mhz), .CLKOP(fast), .CLKOS(pix));
      reg other; always @(posedge fast) other <= !other;)");
  CHECK_THAT(ecp5.warnings.at(0), ContainsSubstring("runs at 2 rates"));
  CHECK(std::lround(ecp5.clock_hz) == 25'000'000);
  CHECK_FALSE(load("crystal", "assign pix = crystal;").stated_clock_hz);
}

TEST_CASE("own ports: VHDL is converted, without its test bench", "[design]") {
  const TempDir folder;
  write_file(folder / "tb.vhd",
             "entity tb is end; architecture a of tb is signal c, h, v, p : bit; begin\n"
             "  dut : entity work.Bars port map (c, h, v, p); end;");
  write_file(folder / "bars.vhd",
             "entity Bars is port (clk : in bit; hs, vs, pixel : out bit); end;\n"
             "architecture a of Bars is begin hs <= '1'; vs <= '0'; pixel <= clk; end;");
  if (!is_installed("ghdl")) {
    CHECK_THROWS_WITH(load_design(folder.path()), ContainsSubstring("needs GHDL"));
    return;
  }
  const Design design = load_design(folder.path());
  CHECK_THAT(to_string(design.pins), ContainsSubstring("r=pixel,g=pixel"));
  CHECK(std::ranges::count(files_to_watch(design), fs::canonical(folder / "bars.vhd")) == 1);
  edit_file(folder / "bars.vhd", "pixel <= clk", "pixel <= typo");
  CHECK_THROWS_WITH(load_design(folder.path()), ContainsSubstring("bars.vhd:2"));
}

}  // namespace
}  // namespace raycaster
