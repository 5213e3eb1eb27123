// The gun at the bottom of the upright picture, and the flash above it. Texels are 8 pixels square,
// so their addresses are bits of the counters.
//
// Budget: combinational.

`default_nettype none

module weapon_painter (
    input wire [9:3] column,    // hpos - 320
    input wire [8:3] row,       // vpos - 240
    input wire       holding,   // the gun is shown
    input wire       flashing,  // on the frame of a shot and the next

    output wire       opaque,  // this layer covers the pixel
    output wire [5:0] colour   // RR_GG_BB
);
  `include "art.vh"

  wire [7:3] outward = row[7:3] ^ {5{row[8]}};  // both pictures are symmetrical
  wire within_reach = outward[7:6] == 2'd0;

  // The flash is at columns 128 to 191, and the gun from there to the edge.
  wire [2:0] x = ~outward[5:3];
  wire [5:0] flash_texel = {x[2], column[5:3], x[1:0]};  // in strips: see art.vh
  wire [6:0] gun_texel = {x[2], column[8], column[5:3], x[1:0]};
  wire [1:0] flash_ink = {FLASH_1[flash_texel], FLASH_0[flash_texel]};
  wire [1:0] gun_ink = {GUN_1[gun_texel], GUN_0[gun_texel]};

  wire in_view = holding && within_reach && !column[9] && column[8:7] != 2'd0;
  wire on_gun = column[8] || column[6];
  wire [1:0] ink = !in_view ? 2'd0 : on_gun ? gun_ink : flashing ? flash_ink : 2'd0;

  assign opaque = ink != 2'd0;
  assign colour = on_gun ? GUN_COLOURS[6*ink+:6] : FLASH_COLOURS[6*ink+:6];
endmodule

`default_nettype wire
