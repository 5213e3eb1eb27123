// The bar across the top of the upright picture: a fixed picture, and four digits over it.
// Texels are 8 pixels square and a digit's place is 4 texels wide, so addresses are bits of the
// counters.
//
// Budget: combinational.

`default_nettype none

module status_painter (
    input wire [9:3] column,  // hpos - 320
    input wire [8:3] row,     // vpos - 240
    input wire [3:0] health,  // 0 to 9
    input wire [7:0] score,   // two decimal digits
    input wire [3:0] level,   // 1 to 9

    output wire       opaque,  // this layer covers the pixel
    output wire [5:0] colour   // RR_GG_BB
);
  `include "art.vh"

  localparam [3:0] NO_DIGIT = 4'd15;  // the font is blank after 9
  localparam [5:0] WHITE = 6'b11_11_11;

  wire [5:0] x = {row[8], ~row[7:3]};  // from the viewer's left; 2 to 61 are on the screen
  wire [2:0] y = column[5:3];
  reg [3:0] digit;

  always @* begin
    case (x[5:2])
      4'd3: digit = health;
      4'd8: digit = score[7:4];
      4'd9: digit = score[3:0];
      4'd14: digit = level;
      default: digit = NO_DIGIT;
    endcase
  end

  wire [8:0] bar_texel = {x[5:2], y, x[1:0]};  // in strips: see art.vh
  wire [1:0] ink = {STATUS_BAR_1[bar_texel], STATUS_BAR_0[bar_texel]};
  wire [8:0] digit_texel = {digit, y, x[1:0]};
  wire in_digit = DIGITS_1[digit_texel] || DIGITS_0[digit_texel];

  assign opaque = column[9:6] == 4'b1011;  // hpos 0 to 63
  assign colour = in_digit ? WHITE : STATUS_BAR_COLOURS[6*ink+:6];
endmodule

`default_nettype wire
