// The QSPI Pmod's wiring. It reports each edge to qspi_pmod.cpp, and brings the answer back after the
// board's delay. SCK is a clock of its own here, since a design may gate or divide its clock to make it.
module raycaster_qspi_pmod #(parameter DELAY = 0) (  // in half clocks
    input  wire       clk, rst_n, sck,
    input  wire [2:0] select_n,        // the flash, PSRAM A and PSRAM B
    input  wire [3:0] sd_out, sd_oe,   // from the design
    output wire [3:0] sd_in, sd_driven // to the design
);
  /*verilator coverage_off*/
`define RAYCASTER_STEP(pins) \
    "[&] { uint32_t raycaster_step_pmod(VerilatedContext*, uint32_t, uint64_t); ", \
         "return raycaster_step_pmod(this->vlSymsp->_vm_contextp__, ", pins, ", ", pmod_clocks, "); }()"

  reg [63:0] pmod_clocks = 0;
  reg [7:0] pmod_answer = 0;  // the lines that a memory drives, and their levels
  wire [3:0] controls = {rst_n, select_n};  // as one trigger, since each slows every clock
  always @(edge sck, controls)
    pmod_answer <= $c32(`RAYCASTER_STEP({rst_n, select_n, sck, sd_out | ~sd_oe}));

  // Two drivers count only if both are there as a clock ends, so a handover on one edge is none.
  wire [3:0] clash = sd_oe & pmod_answer[7:4];
  always @(posedge clk) begin
    if (clash != 0) $c(`RAYCASTER_STEP({clash, 9'b0}), ";");
    pmod_clocks <= pmod_clocks + 1;
  end

  // A shift register on both edges: each stage is the exclusive or of a flop on each.
  if (DELAY == 0) begin : direct
    assign {sd_driven, sd_in} = pmod_answer;
  end else begin : delayed
    reg [8*DELAY-1:0] pmod_rising = 0, pmod_falling = 0;
    wire [8*DELAY+7:0] stages = {pmod_rising ^ pmod_falling, pmod_answer};
    always @(posedge clk) pmod_rising <= stages[8*DELAY-1:0] ^ pmod_falling;
    always @(negedge clk) pmod_falling <= stages[8*DELAY-1:0] ^ pmod_rising;
    assign {sd_driven, sd_in} = stages[8*DELAY+:8];
  end
endmodule
