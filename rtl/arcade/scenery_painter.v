// The colour of one pixel of wall, floor or ceiling.
//
// Each has a brightness from 1 to 4, a wall's from its texture. Distance takes a quarter of a level
// from that for each half octave beyond two cells, and a Y face loses half a level more. A 2x2
// ordered dither rounds the result, and the colour select tints it.
//
// Budget: combinational.

`default_nettype none

module scenery_painter (
    input wire [ 9:0] column,   // hpos - 320
    input wire        odd_row,  // bit 0 of the row
    input wire [12:4] span,     // the wall's whole height, in pixels
    input wire        dark,     // the wall is a Y face
    input wire [ 1:0] select,   // blue, red, green or gold

    input wire       on_wall,         // the pixel is on the wall
    input wire       outline,         // the pixel is on a black edge
    input wire       texture,         // which of the two the wall has
    input wire [3:0] texture_column,  // from the viewer's left
    input wire [3:0] texture_row,     // from the top

    output reg [5:0] colour  // RR_GG_BB
);
  `include "art.vh"

  wire above = column[9];
  wire _unused = &column[2:1];

  // The art is stored in strips four texels wide: see art.vh.
  wire [8:0] texel = {texture, texture_column[3:2], texture_row, texture_column[1:0]};
  wire [1:0] ink = on_wall ? {WALLS_1[texel], WALLS_0[texel]} : {1'b0, !above};

  // The floor at a pixel is as far away as a wall whose foot is there, so one table serves both.
  wire [12:4] size = on_wall ? span : {3'd0, column[8:3] ^ {6{above}}};
  localparam [63:0] FOGS = 64'h1111_2222_3344_5677;  // by size[7:4]
  wire [2:0] fog = size[12:8] != 5'd0 ? 3'd0 : FOGS[{size[7:4], 2'd0}+:3];

  wire [1:0] dither = {column[0] ^ odd_row, odd_row};
  /* verilator lint_off UNUSEDSIGNAL */  // the quarters are dropped
  wire [3:0] darkness = {1'b0, fog} + {2'd0, on_wall & dark, 1'b0} + {2'd0, dither};
  /* verilator lint_on UNUSEDSIGNAL */
  wire [2:0] level = {1'b0, ink} - {1'b0, darkness[3:2]};  // brightness - 1

  // The tint's own channel leads, and the other two follow it towards white.
  localparam [15:0] LEADS = {8'd0, 2'd3, 2'd3, 2'd2, 2'd1};  // by level; below zero is black
  localparam [15:0] FOLLOWS = {8'd0, 2'd2, 2'd1, 2'd0, 2'd0};
  wire [1:0] lead = LEADS[{level, 1'b0}+:2];
  wire [1:0] follow = FOLLOWS[{level, 1'b0}+:2];

  always @* begin
    if (outline) colour = 6'd0;
    else if (!on_wall) colour = {3{lead}};
    else begin
      case (select)
        2'd0: colour = {follow, follow, lead};
        2'd1: colour = {lead, follow, follow};
        2'd2: colour = {follow, lead, follow};
        2'd3: colour = {lead, lead, follow};
      endcase
    end
  end
endmodule

`default_nettype wire
