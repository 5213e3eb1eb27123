// The proof that two circuits are equal, and its three verdicts.
#include "sim/gates/equivalence.h"

#include "tests/gates/designs.h"
#include "tests/support/catch.h"

using namespace raycaster;

namespace {

Circuit counter_with(const std::string& body) {
  return circuit_of(
      "module top(input clk, rst_n, input [7:0] ui_in, output [7:0] uo_out);\n"
      "reg [7:0] count; assign uo_out = count;\n" +
      body + "\nendmodule\n");
}

Equivalence compare(const Circuit& original, const Circuit& copy, double seconds = 0) {
  return prove_equal(original, copy, pair_registers(original, copy), Yosys(), {.seconds = seconds});
}

}  // namespace

TEST_CASE("equal circuits are proved so, and others get a counterexample", "[equivalence]") {
  const Circuit original = counter_with("always @(posedge clk) count <= count + ui_in;");
  CHECK(compare(original, original).verdict == Equivalence::kProved);
  CHECK(compare(original, counter_with("always @(posedge clk) count <= count - ~ui_in - 1;"))
            .verdict == Equivalence::kProved);

  const Equivalence rare = compare(
      original,
      counter_with("always @(posedge clk) count <= count + ui_in ^ ({count, ui_in} == 16'h8140);"));
  REQUIRE(rare.verdict == Equivalence::kDiffers);
  CHECK(rare.claim == "the next value of count[0]");
  for (int bit = 0; bit < 8; ++bit) {
    CHECK(rare.copy.levels.at(fmt::format("count[{}]", bit)) == (bit % 7 == 0));
    CHECK(rare.copy.levels.at(fmt::format("ui_in[{}]", bit)) == (bit == 6));
  }

  CHECK(compare(original, counter_with("always @(negedge clk) count <= count + ui_in;")).claim ==
        "the clock of count[0]");
  CHECK(compare(original, counter_with("always @(posedge clk, negedge rst_n)"
                                       " if (!rst_n) count <= 0; else count <= count + ui_in;"))
            .claim == "the reset of count[0]");
}

TEST_CASE("an x is either level, or else does not matter", "[equivalence]") {
  const auto circuit = [](const std::string& ports, const std::string& value) {
    return circuit_of("module top(input " + ports + ", output y); assign y = " + value +
                      "; endmodule\n");
  };
  const Circuit original = circuit("a, b, x", "a ? b : x");
  const auto verdict = [&](const std::string& value, bool x_is_dont_care) {
    return prove_equal(original, circuit("a, b", value), {}, Yosys(),
                       {.x_is_dont_care = x_is_dont_care})
        .verdict;
  };
  CHECK(verdict("b", false) == Equivalence::kDiffers);
  CHECK(verdict("b", true) == Equivalence::kProved);
  CHECK(verdict("a", true) == Equivalence::kDiffers);
}

TEST_CASE("a proof that runs out of time is not proved", "[equivalence]") {
  const auto multiplier = [](const std::string& product) {
    return circuit_of("module top(input [13:0] a, b, c, output [13:0] y); assign y = " + product +
                      "; endmodule\n");
  };
  CHECK(compare(multiplier("a * (b + c)"), multiplier("c * a + b * a"), 0.2).verdict ==
        Equivalence::kNotProved);
}
