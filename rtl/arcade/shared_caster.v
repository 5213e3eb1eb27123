// The classic's ray caster, with its multiplier lent out in the phases when the ray has no use for
// it. A borrower finds |ray_y| in the word a and |ray_x| in b, and may add or subtract either, or
// double the accumulator. That saves the sprites and the textures a multiplier of their own.
//
// The multiplier by itself only adds a and subtracts b, so here every operand goes in by its
// constant input.
//
// Budget: that of ray_caster.v, in the phases that director.v gives it.

`default_nettype none

module shared_caster (
    input wire       clk,           // the pixel clock
    input wire [9:0] column,        // as the classic's modules see it
    input wire [7:0] row,           // vpos - 240
    input wire       row_negative,  // the sign of the row
    input wire       straight,      // in SLOPE: the ray is not to lean from the heading

    // As in ray_caster.v, but the span has 13 bits and overflows to at least 6144.
    input  wire        position_bit,  // of the player's x in x's slot, and y in y's
    input  wire [ 5:0] angle,         // the heading, in 64ths of a circle from east
    output wire [ 4:0] cell_x,        // the cell that the ray is in: x, in x's slot
    output wire [ 4:0] cell_y,        // and y; in y's slot they change places
    input  wire        wall,          // the map has a wall in the ray's cell
    output wire [12:0] span,          // the wall's whole height, in pixels
    output wire        dark,          // the wall is a Y face
    input  wire        probing,       // the ray runs along one axis, to test a step
    input  wire        reverse,       // probe behind the player
    output wire        y_face,        // the ray's last step was in y
    output wire [ 1:0] ray_negative,  // the ray's signs, {y, x}
    output wire        near,          // the wall is under a quarter of a cell away
    output wire        product_bit,   // in SCALE_OUT, of the length of the step

    // The borrower's controls, which count while `lent`. At most one of the first three is set on a
    // clock.
    input  wire        lent,        // a borrower has the multiplier
    input  wire        use_a,       // the operand is a, |ray_y|
    input  wire        use_b,       // the operand is b, |ray_x|
    input  wire        twice,       // the operand is the accumulator itself
    input  wire        minus,       // subtract the operand rather than add it
    input  wire        lent_halve,  // halve the sum
    input  wire        lent_clear,  // zero the accumulator
    output wire [14:0] accumulator  // the multiplier's sum, signed
);
  wire add_a, subtract_b, round, halve, clear, shift_a, a_bit, shift_b, b_bit;
  wire [14:0] constant;
  wire [12:0] a, b;

  // Straight from flops, the index would lead Yosys to give the seed four flops of its own. A gate
  // on one bit prevents that, and the seed is not used while the multiplier is lent.
  wire [3:0] seed_index = {b[11:9], b[8] && !lent};

  wire negate = lent ? minus : subtract_b;
  wire [14:0] operand = {15{add_a | use_a}} & {2'b00, a} | {15{subtract_b | use_b}} & {2'b00, b} |
                        {15{twice}} & accumulator | constant;

  ray_control #(
      .HEADROOM(3)
  ) u_control (
      .clk         (clk),
      .column      (column),
      .row         (row),
      .row_negative(row_negative),
      .position_bit(position_bit),
      .angle       (angle),
      .cell_x      (cell_x),
      .cell_y      (cell_y),
      .wall        (wall),
      .span        (span),
      .dark        (dark),
      .probing     (probing),
      .reverse     (reverse),
      .y_face      (y_face),
      .ray_negative(ray_negative),
      .near        (near),
      .product_bit (product_bit),
      .sum_negative(accumulator[14]),
      .sum_low_bit (accumulator[0]),
      .seed_index  (seed_index),
      .b_low_bit   (b[0]),
      .add_a       (add_a),
      .subtract_b  (subtract_b),
      .constant    (constant),
      .round       (round),
      .halve       (halve),
      .clear       (clear),
      .shift_a     (shift_a),
      .a_bit       (a_bit),
      .shift_b     (shift_b),
      .b_bit       (b_bit)
  );

  multiplier u_multiplier (
      .clk        (clk),
      .add_a      (1'b0),
      .subtract_b (1'b0),
      .constant   (operand ^ {15{negate}}),
      .round      (round | negate),
      .halve      (lent ? lent_halve : halve),
      .clear      (lent ? lent_clear : clear || straight),
      .shift_a    (shift_a),
      .a_bit      (a_bit),
      .shift_b    (shift_b),
      .b_bit      (b_bit),
      .accumulator(accumulator),
      .a          (a),
      .b          (b)
  );

`ifdef FORMAL
  always @* begin
    one_operand: assert ({1'b0, use_a} + {1'b0, use_b} + {1'b0, twice} <= 2'd1);
    ray_waits: assert (!lent || {add_a, subtract_b, round, shift_a, shift_b, constant} == 20'd0);
    borrower_waits: assert (lent || {use_a, use_b, twice} == 3'd0);
  end
`endif
endmodule

`default_nettype wire
