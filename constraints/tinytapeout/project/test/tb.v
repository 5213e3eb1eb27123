// The chip with its clock, and a record of the last line of video. Python then wakes once a line
// and not once a pixel, which makes a frame a matter of seconds.

`timescale 1ns / 1ps
`default_nettype none

module tb;
  localparam PERIOD_NS = 40;
  localparam LINE_CLOCKS = 800;

  reg clk = 1'b0;
  reg rst_n = 1'b0;
  reg [7:0] ui_in = 8'd0;
  wire [7:0] uo_out, uio_out, uio_oe;
  wire vsync_n = uo_out[3];

  always #(PERIOD_NS / 2) clk = !clk;

  // A byte for each clock, with the oldest lowest. By the falling edge even the gates have settled.
  reg [8*LINE_CLOCKS-1:0] line;
  always @(negedge clk) line <= {uo_out, line[8*LINE_CLOCKS-1:8]};

`ifdef USE_POWER_PINS
  supply1 VPWR;
  supply0 VGND;
`endif

  @TOP@ user_project (
`ifdef USE_POWER_PINS
      .VPWR   (VPWR),
      .VGND   (VGND),
`endif
      .ui_in  (ui_in),
      .uo_out (uo_out),
      .uio_in (8'd0),
      .uio_out(uio_out),
      .uio_oe (uio_oe),
      .ena    (1'b1),
      .clk    (clk),
      .rst_n  (rst_n)
  );

  initial begin
    $dumpfile("tb.fst");
    $dumpvars(1, clk, rst_n, ui_in, uo_out, uio_out, uio_oe);
  end
endmodule

`default_nettype wire
