// The clock loop's copy of the signals, whose types are not the ones that Verilator chose.
#include <fmt/format.h>

#include <array>

#include "sim/base/random.h"
#include "sim/models/toolchain.h"
#include "tests/models/designs.h"
#include "tests/support/catch.h"

namespace raycaster {
namespace {

// Registers on either side of each size of C++ type, which overflow in every way, and all reach
// the pins.
std::string random_arithmetic(Random& random) {
  constexpr std::array kWidths = {1, 2, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 90};
  constexpr std::array kStatements = {
      "{r} <= {r} + {a} + 1;",
      "{r} <= {a} - {b} - ui_in;",
      "{r} <= {a} * {b} + 3;",
      "{r} <= ~{r} ^ {a};",
      "{r} <= -{a} ^ uio_in;",
      "{r} <= {a} << ui_in[2:0] | {b} >> uio_in[2:0];",
      "{r} <= $signed({a}) >>> ui_in[1:0];",
      "{r} <= $signed({a}) < $signed({b}) ? {r} - 1 : ~{a};",
      "{r} <= {{{r}, {a}[0] ^ ui_in[0]}};",
      "{r}[ui_in % $bits({r})] <= ^{a};",
      "{r} <= {a} / ({b} | 1) + {a} % 7 + 1;",
      "{r} <= memory[{a} % 5] + {r};",
      "begin wide = {a} + {b}; narrow = wide + 1; {r} <= narrow - wide; end",
  };
  constexpr int kRegisters = 3 * kWidths.size();
  std::string text =
      "module arithmetic(input [7:0] ui_in, uio_in, output [7:0] uo_out, uio_out, uio_oe,\n"
      "                  input ena, clk, rst_n);\n"
      "  reg [4:0] memory[0:4];\n  reg [23:0] sum;\n  assign {uo_out, uio_out, uio_oe} = sum;\n";
  std::string sum = "{sum[22:0], sum[23]}";
  for (int index = 0; index < kRegisters; ++index) {
    text += fmt::format("  reg [{}:0] r{};\n", kWidths[index % kWidths.size()] - 1, index);
    sum += fmt::format(" + r{0} + (r{0} == 0) + ^r{0}", index);
  }
  for (int index = 0; index < kRegisters; ++index) {
    const auto any = [&] { return fmt::format("r{}", random.below(kRegisters)); };
    const std::string left = any();
    const std::string right = any();
    text += fmt::format(
        "  always @(posedge clk) begin : b{}\n    reg [12:0] wide;\n    reg [2:0] narrow;\n    {}\n"
        "  end\n",
        index,
        fmt::format(fmt::runtime(kStatements[random.below(kStatements.size())]),
                    fmt::arg("r", fmt::format("r{}", index)), fmt::arg("a", left),
                    fmt::arg("b", right)));
  }
  return text + "  always @(posedge clk) memory[uio_in % 5] <= sum;\n" +
         "  always @(posedge clk) sum <= " + sum + ";\nendmodule\n";
}

bool uses_local_state(const Design& design) {
  const BuildOptions options;
  BuildDirectory directory(options);
  directory.verilate(design, preprocess(design), recipe_for(Flavour::kQuick).verilator_options);
  directory.prepare_harness(true);
  const std::string macros = read_file(directory.folder() / "model_macros.h");
  return macros.find("RAYCASTER_STATE 1") != macros.npos &&
         macros.find("RAYCASTER_LARGE 0") != macros.npos;
}

void check_against_eval(const Design& design) {
  const PowerUp power_up = {PowerUp::State::kRandom};
  const auto compiles_once = [](std::string_view step) { CHECK(step.find("again") == step.npos); };
  const auto direct =
      load_model(design, Flavour::kQuick, {.progress = compiles_once}).create(power_up);
  const auto plain = load_model(design, Flavour::kPlain).create(power_up);
  const std::vector<Pins> pins = pins_of(*direct, random_stimulus());
  CHECK(direct->engine() == "direct");
  CHECK((pins == pins_of(*plain, random_stimulus())));
  CHECK(distinct_values(pins) > 200);
}

TEST_CASE("Random arithmetic of every width gives the same pins as eval()", "[design]") {
  Random random(GENERATE(1, 2));
  const TempDir folder;
  write_file(folder / "arithmetic.sv", random_arithmetic(random));
  const Design design = {.top = "arithmetic", .sources = {folder / "arithmetic.sv"}};
  CHECK(uses_local_state(design));
  check_against_eval(design);
}

TEST_CASE("Signals that Verilator keeps outside its root, or in odd types, run on", "[design]") {
  const TempDir folder;
  write_file(folder / "odd.sv", R"(
    package shared; logic [4:0] level; endpackage
    interface link; logic [4:0] data; endinterface
    module odd(input [7:0] ui_in, uio_in, output [7:0] uo_out, uio_out, uio_oe,
               input ena, clk, rst_n, output store, output [7:0] taps[0:1]);
      typedef struct {logic [3:0] low; logic [10:0] count;} pair_t;
      typedef enum logic [1:0] {RED, GREEN, BLUE} colour_t;
      pair_t pair;
      colour_t colour;
      logic [4:0] count;
      link bus();
      initial if ($test$plusargs("fast")) count = 1;
      always @(posedge clk) begin
        count <= count + ui_in;
        {shared::level, bus.data} <= {count, shared::level ^ uio_in[4:0]};
        pair.low <= bus.data;
        pair.count <= pair.count + pair.low;
        colour <= rst_n ? colour.next() : RED;
      end
      assign {store, taps[0], taps[1]} = {count, ui_in, uio_in};
      assign {uo_out, uio_out, uio_oe} = {colour, pair.count, pair.low, bus.data};
    endmodule)");
  const Design design = {.top = "odd", .sources = {folder / "odd.sv"}};
  CHECK(uses_local_state(design));
  check_against_eval(design);
}

TEST_CASE("A design runs on Verilator's own state if the copy does not compile", "[design]") {
  const TempDir folder;
  Recipe recipe = recipe_for(Flavour::kQuick);
  write_file(folder / "stubborn.cpp", "static_assert(!RAYCASTER_STATE);\n#include \"loop.cpp\"\n");
  recipe.hot_source = folder / "stubborn.cpp";
  const Design design = {.top = "simple", .sources = {test_design("simple/simple.v")}};
  const auto instance = Model(cached_library(design, recipe, {}), design).create();
  CHECK(after(*instance, 3) == after(*load_model(design, Flavour::kPlain).create(), 3));
  CHECK(instance->engine() == "direct");
}

TEST_CASE("A module that Verilator keeps apart sees the signals of the top", "[design]") {
  const TempDir folder;
  write_file(folder / "apart.sv", R"(
    module part(input clk, output reg [7:0] total);
      /* verilator no_inline_module */
      always @(posedge clk) total <= total + apart.count;
    endmodule
    module apart(input [7:0] ui_in, uio_in, output [7:0] uo_out, uio_out, uio_oe,
                 input ena, clk, rst_n);
      reg [4:0] count;
      always @(posedge clk) count <= count + ui_in + uo_out;
      part first(clk, uo_out), second(clk, uio_out);
      assign uio_oe = count;
    endmodule)");
  const Design design = {.top = "apart", .sources = {folder / "apart.sv"}};
  CHECK_FALSE(uses_local_state(design));
  check_against_eval(design);
}

}  // namespace
}  // namespace raycaster
