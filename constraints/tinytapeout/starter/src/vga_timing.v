// 640x480 at 60 frames a second. The beam sweeps 800 clocks by 525 lines, and the picture is the
// top left of that. The rest is blank, and holds the sync pulses.

`default_nettype none

module vga_timing (
    input  wire       clk,
    input  wire       rst_n,
    output reg  [9:0] x,           // 0 at the left
    output reg  [9:0] y,           // 0 at the top
    output wire       hsync_n,
    output wire       vsync_n,
    output wire       visible,     // (x, y) is in the picture
    output wire       line_end,    // for one clock a line
    output wire       picture_end  // for one clock a frame, just below the picture
);
  assign visible = x < 640 && y < 480;
  assign hsync_n = !(x >= 656 && x < 752);
  assign vsync_n = !(y >= 490 && y < 492);
  assign line_end = x == 799;
  assign picture_end = line_end && y == 480;

  // Silicon powers up with any value in a flop, and ignores `initial`. So state needs a reset.
  always @(posedge clk)
    if (!rst_n) begin
      x <= 0;
      y <= 0;
    end else if (line_end) begin
      x <= 0;
      y <= y == 524 ? 10'd0 : y + 10'd1;
    end else begin
      x <= x + 10'd1;
    end
endmodule
