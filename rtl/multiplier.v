// The chip's one wide adder, with its accumulator and two operand words.
//
// On each clock it adds `a`, subtracts `b`, adds a constant or adds nothing, and may then halve the
// sum. That is long multiplication from the lowest bit up: add the word if the factor's bit is 1,
// then halve. With `a` in x's slot and `b` in y's, it forms a difference of two products at once.
// Halving alone shifts the result out. The words load a bit at a time, which saves a multiplexer on
// each of their flops.
//
// All values have 12 fraction bits. The accumulator holds -4 up to 4, and the words 0 up to 2.
//
// Budget: one operation a clock; 32 clocks to form a product, and 26 to move it into a word.

`default_nettype none

module multiplier (
    input wire clk,  // the pixel clock

    // At most one of these three is set on a clock.
    input wire        add_a,       // add the word a
    input wire        subtract_b,  // subtract the word b
    input wire [14:0] constant,    // add this

    input wire round,  // adds one last place; not with subtract_b, which needs the carry input
    input wire halve,  // rounds down
    input wire clear,  // zero the accumulator

    input wire shift_a,  // right, taking a_bit in at the top
    input wire a_bit,    // taking this in at the top
    input wire shift_b,  // shift b right,
    input wire b_bit,    // taking this in at the top

    output reg [14:0] accumulator,  // the multiplier's sum, signed
    output reg [12:0] a,            // the word to add
    output reg [12:0] b             // the word to subtract
);
  wire [14:0] addend = {15{add_a}} & {2'b00, a} | {15{subtract_b}} & ~{2'b00, b} | constant;
  wire [14:0] sum = accumulator + addend + {14'd0, subtract_b | round};
  wire [14:0] half = {sum[14], sum[14:1]};

  always @(posedge clk) begin
    // Masks take one gate a bit, where `if` would take a multiplexer and a gate.
    accumulator <= {15{!clear && !halve}} & sum | {15{!clear && halve}} & half;

    if (shift_a) a <= {a_bit, a[12:1]};
    if (shift_b) b <= {b_bit, b[12:1]};
  end

`ifdef FORMAL
  always @* begin
    one_addend: assert ({1'b0, add_a} + {1'b0, subtract_b} + {1'b0, constant != 15'd0} <= 2'd1);
    one_carry_in: assert (!(round && subtract_b));
  end
`endif
endmodule

`default_nettype wire
