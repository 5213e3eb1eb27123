// Scales the four sprites and hides them behind walls. They rotate, a clock each, in a ring that
// never stops: one adder serves them all, and their flops need no enable. The price is that a
// sprite is drawn in blocks of four pixels. Actor column[1:0] is at the front.
//
// A sprite is one cell wide and reaches from the horizon down to the floor, 256 / depth pixels. So
// its row is a running sum of its depth, from zero at the horizon, and the first half of the line
// is free:
//
//     OCCLUDE       the sum becomes depth * span / 512, which is zero if the wall is further away
//     PROJECT       the sprite takes its column, which is that of the next line's ray, and the sum
//                   of its first block, or zero if it is not to be shown
//     horizon on    the sum grows by the depth in each block, until its carry returns it to zero
//
// So a sprite is shown while its sum is not zero, and needs no flop to say so.
//
// The sum is a block ahead, so that the adder and the art are on separate paths at no cost in
// flops.
//
// Budget: one clock in four for each sprite, all along the line.

`default_nettype none

module sprite_scaler (
    input wire        clk,         // the pixel clock
    input wire [ 9:0] column,      // hpos - 320
    input wire [12:0] span,        // the wall's whole height, in pixels
    input wire        depth_line,  // the projection is a depth
    input wire [12:2] projection,  // the projector's result, in 16ths of a cell
    input wire        absent,      // the actor at the front is not to be seen

    // Of the actor at the front, for the block after this one.
    output wire       covering,       // the actor's sprite is on the ray, before the wall
    output wire [2:0] sprite_column,  // from its middle outwards
    output wire [3:0] sprite_row,     // from the horizon down
    output wire [7:0] depth,          // in 16ths of a cell; zero if behind or 16 cells away

    output wire [23:0] earlier_depths  // `depth` as it was one, two and three clocks ago
);
  `include "timetable.vh"

  reg [20:0] front, second, third, back;
  wire [9:0] descent;  // in 64ths of a row
  assign {sprite_column, descent, depth} = front;
  assign earlier_depths = {back[7:0], third[7:0], second[7:0]};
  wire at_zero = descent == 10'd0;

  wire below = !column[9];
  wire occluding = column[9:6] == OCCLUDE;
  wire projecting = column[9:7] == PROJECT;
  wire loading = projecting && column[4:2] == 3'd7 && column[1:0] == column[6:5];

  assign covering = below && !at_zero;
  assign sprite_row = descent[9:6];

  wire [15:0] factor = {span, 3'd0};
  wire adding = covering || loading || occluding && factor[column[5:2]];
  wire [10:0] sum = {1'b0, descent} + {3'd0, depth & {8{adding}}};

  // The art is symmetrical, which saves a bit of the column and half of each picture.
  wire [4:2] sideways = projection[4:2] ^ {3{projection[12]}};
  wire on_ray = projection[12:5] == 8'h00 || projection[12:5] == 8'hff;
  wire in_sight = on_ray && at_zero && depth[7:1] != 7'd0 && !absent;

  wire measuring = loading && depth_line;
  wire in_range = projection[12:10] == 3'd0;
  wire summing = below ? !sum[10] : projecting && (!loading || in_sight);

  wire [2:0] next_column = loading ? sideways : sprite_column;
  // Masks take fewer gates than nested multiplexers.
  wire [9:0] next_descent = {10{occluding}} & sum[10:1] | {10{summing}} & sum[9:0];
  wire [7:0] next_depth = {8{!measuring}} & depth | {8{measuring && in_range}} & projection[9:2];

  always @(posedge clk) begin
    {front, second, third} <= {second, third, back};
    back <= {next_column, next_descent, next_depth};
  end
endmodule

`default_nettype wire
