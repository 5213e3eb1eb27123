// VCD and FST files as designs.
#include <fstream>

#include "sim/base/png.h"
#include "sim/chips/golden_reference.h"
#include "sim/chips/world.h"
#include "tests/cli/stripes.h"

using namespace raycaster;

namespace {

// The classic chip walking forward for a frame, as a logic analyser saves it: a channel for each
// pin, and outputs that come late. `spoil` may change the text of a clock's outputs.
void write_analyser_vcd(const fs::path& path,
                        const std::function<void(int clock, std::string&)>& spoil) {
  std::ofstream file(path);
  file << "$timescale 10 ns $end\r\n$scope module libsigrok $end\r\n";
  for (int channel = 0; channel < 11; ++channel)
    file << fmt::format("$var wire 1 {} D{} $end\r\n", char('a' + channel), channel);
  file << "$upscope $end\r\n$enddefinitions $end\r\n#0 0i 1j 1k\r\n";
  const auto golden = GoldenSpecification(find_chip("classic"), default_world(), false).start();
  std::string last;
  for (int clock = 0; golden->frames() < 2 && clock < 422'000; ++clock) {
    const bool rst_n = clock < 20 || clock >= 30;
    const uint8_t video = golden->run({.ui_in = 1, .rst_n = rst_n}, 1).pins[0].uo_out();
    std::string outputs;
    for (int bit = 0; bit < 8; ++bit)
      outputs += {' ', char('0' + (video >> bit & 1)), char('a' + bit)};
    spoil(clock, outputs);
    file << '#' << 4 * clock + 1 << " 0i " << rst_n << "j\n#" << 4 * clock + 3 << " 1i\n";
    if (outputs != last) file << '#' << 4 * clock + 4 << (last = outputs) << '\n';
  }
}

constexpr const char* kChannels =
    "clock=D8,reset=D9,ui0=D10,hsync=D7,vsync=D3,r=D0:D4,g=D1:D5,b=D2:D6";

}  // namespace

TEST_CASE("capture: an analyser's channels are held against the golden model", "[capture]") {
  constexpr int kClockOfLine5 = 30 + (36 + 5) * 800;
  const Sandbox box;
  const auto check = [&](const auto& spoil) {
    write_analyser_vcd(box / "la.vcd", spoil);
    return box.run({"check", "--design", "la.vcd", "--pins", kChannels});
  };
  const ProgramResult good = check([](int, std::string&) {});
  INFO(good.err);
  CHECK(good.status == 0);
  CHECK_THAT(good.out, ContainsSubstring("not compared: bits 0xff of uio_out"));

  const ProgramResult unnamed = box.run({"inspect", "la.vcd"});
  CHECK(unnamed.status == 2);
  CHECK_THAT(unnamed.err, ContainsSubstring("--pins clock=NAME. Its signals are D0, D1"));

  const ProgramResult wrong =
      check([](int clock, std::string& outputs) { outputs[1] ^= clock == kClockOfLine5 + 9; });
  CHECK(wrong.status == 1);
  CHECK_THAT(wrong.out, ContainsSubstring("Mismatch in frame 0 at vpos 5, hpos 9"));

  const ProgramResult floating = check([](int clock, std::string& outputs) {
    if (clock == kClockOfLine5) outputs[4] = 'z';
  });
  CHECK(floating.status == 1);
  CHECK_THAT(floating.err, ContainsSubstring(fmt::format("uo_out[1] is Z on the clock at {}0 ns",
                                                         4 * kClockOfLine5 + 3)));
}

TEST_CASE_METHOD(Stripes, "capture: an FST from Icarus draws what the design draws", "[capture]") {
  write_file(*this / "tb.v", R"(module tb;
    reg clk = 0, rst_n = 0; reg [7:0] ui_in = 8; wire [7:0] uo_out, uio_out, uio_oe;
    tt_um_stripes dut (.*);
    always #20 clk = !clk;
    initial begin $dumpfile("run.fst"); $dumpvars(1, tb); #400 rst_n = 1; #17200000 $finish; end
  endmodule)");
  copy("late", "{10'd0, 10'd0}", "{10'd7, 10'd485}");
  for (const std::vector<std::string>& step :
       {std::vector<std::string>{"iverilog", "-g2012", "tb.v", "late/stripes.v"},
        {"vvp", "a.out", "-fst"}}) {
    REQUIRE(run_process({.arguments = step, .folder = *this / ""}).ok());
  }
  REQUIRE(run({"render", "--design", "run.fst", "--out", "captured.png"}).status == 0);
  REQUIRE(run({"render", "--design", "late", "--ui-in", "8", "--out", "simulated.png"}).status ==
          0);
  CHECK(read_png(*this / "captured.png") == read_png(*this / "simulated.png"));

  CHECK(run({"check", "--design", "run.fst", "--against", "good"}).status == 0);
  copy_with_bug();
  CHECK(run({"check", "--design", "run.fst", "--against", "bad"}).status == 1);

  write_file(*this / "cut.fst", read_file(*this / "run.fst").substr(0, 2000));
  CHECK(run({"inspect", "cut.fst"}).status == 2);
}
