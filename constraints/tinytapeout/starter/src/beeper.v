// A short square wave, after a reset and at each `start`. It counts lines, of which there are
// 31,469 a second: bit 5 of the count is a tone of 492 Hz, and bit 4 is an octave higher.

`default_nettype none

module beeper (
    input  wire clk,
    input  wire rst_n,
    input  wire line_end,
    input  wire start,
    input  wire high,      // with `start`: play the higher note
    output reg  sound
);
  reg [11:0] lines_left;  // 4,095 lines are 0.13 s
  reg is_high;

  always @(posedge clk)
    if (!rst_n || start) begin
      lines_left <= 12'hfff;
      is_high <= rst_n && high;
    end else if (line_end && lines_left != 0) begin
      lines_left <= lines_left - 12'd1;
    end

  always @(posedge clk) sound <= is_high ? lines_left[4] : lines_left[5];
endmodule
