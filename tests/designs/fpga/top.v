// A design for an iCE40 board, with 64 by 100 pixels. Its reset is active low, though not by name,
// and it leaves blanking to the board.
module top (
    input  wire       clk_12m, btn_rst, btn_dim_n,
    output wire       dvi_hs, dvi_vs, dvi_de,
    output wire [7:0] dvi_r,
    output wire [5:0] dvi_g,
    output wire       dvi_b0, dvi_b1, dvi_b2
);
  wire pixel_clock, locked;
  SB_PLL40_PAD #(.DIVR(0), .DIVF(66), .DIVQ(5)) pll (
      .PACKAGEPIN(clk_12m), .PLLOUTGLOBAL(pixel_clock), .RESETB(btn_rst), .LOCK(locked));

  reg [6:0] x, y;
  reg [2:0] blue = 5;  // only its initialiser sets it
  always @(posedge pixel_clock) begin
    x <= !locked || x == 79 ? 0 : x + 1;
    if (!locked || x == 79) y <= !locked || y == 109 ? 0 : y + 1;
    if (!btn_dim_n) blue <= 1;
  end

  SB_IO #(.PIN_TYPE(6'b010100)) pins[19:0] (
      .OUTPUT_CLK(pixel_clock),
      .PACKAGE_PIN({dvi_hs, dvi_vs, dvi_de, dvi_r, dvi_g, dvi_b2, dvi_b1, dvi_b0}),
      .D_OUT_0({x < 66 || x > 73, y != 103, x < 64 && y < 100, y, 1'b1, x[5:0], blue}));
endmodule
