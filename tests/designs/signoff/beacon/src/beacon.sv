// A sound design that breaks the chips' rules: it has a data file, an include, asynchronous sets and
// resets, a derived clock, a latch, a state machine with an x, and cells of the library.

module tt_um_beacon (
    input  logic [7:0] ui_in,
    output logic [7:0] uo_out,
    input  logic [7:0] uio_in,
    output logic [7:0] uio_out,
    output logic [7:0] uio_oe,
    input  logic       ena,
    input  logic       clk,
    input  logic       rst_n
);
  `include "beacon.vh"

  logic [3:0] count;
  always_ff @(posedge clk or negedge rst_n)
    if (!rst_n) count <= FIRST_COUNT;
    else count <= count + 4'd1;

  logic [1:0] laps;
  always_ff @(posedge count[3] or negedge rst_n)
    if (!rst_n) laps <= 2'd0;
    else laps <= laps + 2'd1;

  logic held;
  always_latch if (count[1]) held = ui_in[0];

  logic [1:0] state;
  always_ff @(posedge clk)
    if (!rst_n) state <= 2'd0;
    else
      case (state)
        2'd0: state <= 2'd1;
        2'd1: state <= 2'd2;
        2'd2: state <= 2'd0;
        default: state <= 2'bx;
      endcase

  reg [1:0] levels[0:2];
  initial $readmemh("../data/levels.hex", levels);

  logic dark;
  sky130_fd_sc_hd__inv_1 invert (.A(count[2]), .Y(dark));

  logic gated, late;
  sky130_fd_sc_hd__dlclkp_1 gate (.CLK(clk), .GATE(count[0]), .GCLK(gated));
  always_ff @(posedge gated) late <= count[3];

  assign uo_out  = {1'b0, late, dark, held, laps, levels[state]};
  assign uio_out = 8'd0;
  assign uio_oe  = 8'd0;
endmodule
