// Reading a circuit, and which circuits are plain.
#include "tests/gates/designs.h"
#include "tests/support/catch.h"

using namespace raycaster;

namespace {

Circuit circuit_with(const std::string& body) {
  return circuit_of("module top(input clk, input rst_n, input [7:0] ui_in, output uo_out);\n" +
                    body + "\nendmodule\n");
}

}  // namespace

TEST_CASE("a circuit keeps only what can reach a pin", "[lanes]") {
  const Circuit circuit = circuit_with(R"(
    reg seen, unseen;
    always @(posedge clk) {seen, unseen} <= {seen ^ ui_in[0], unseen & ui_in[1]};
    assign uo_out = seen;)");
  CHECK(circuit.flops.size() == 1);
  CHECK(circuit.name_of(circuit.flops[0].q) == "seen");
}

TEST_CASE("a flop has one name: a declared one, or else the design's own", "[lanes]") {
  Circuit circuit;
  const Net q = circuit.logic.free_net();
  circuit.flops = {{.q = q}, {.q = circuit.logic.free_net()}};
  circuit.names = {{"_1_", q}, {"net2", q}, {"u_timing.row", q}, {"position", q}};
  CHECK(circuit.name_of(q) == "position");
  CHECK(circuit.flop_names() == std::vector<std::string>{"position", "flop 1"});
  CHECK(circuit.flop_names({{"u_timing.row", q}})[0] == "u_timing.row");
}

TEST_CASE("a netlist that lanes would simulate wrongly is refused, with the reason", "[lanes]") {
  const auto [body, reason] = GENERATE(table<std::string, std::string>({
      {"always @* if (rst_n) q = ui_in[0];", "is a latch"},
      {"always @(negedge clk) q <= ui_in[0];", "is a flop on a falling edge"},
      {"wire g = clk & rst_n; always @(posedge g) q <= ui_in[0];", "gated or derived clock"},
      {"always @(posedge clk, negedge rst_n) if (!rst_n) q <= 0; else q <= ui_in[0];",
       "asynchronous set or reset"},
      {"always @* q = clk & ui_in[0];", "reads clk as data"},
      {"wire a = ui_in[0] ^ q; always @* q = a & rst_n;", "combinational loop"},
      {"wire floating; always @(posedge clk) q <= floating & rst_n;", "has no driver"},
  }));
  CHECK_THROWS_WITH(circuit_with("reg q; assign uo_out = q;\n" + body).require_plain(),
                    ContainsSubstring(reason));
}
