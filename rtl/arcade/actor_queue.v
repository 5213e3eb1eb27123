// Where the four actors are, and which way they walk: 16 bits each.
//
// Like the player's, an actor's bits are interleaved in a ring that never stops, so its flops need
// no enable and no reset. The four rings form a queue, and only the head is ever read. In 16 clocks
// each ring takes the next one's bits, and the head's go to the back, moved or replaced on the way.
// That happens in every phase of PROJECT and once on each line of PATROL, so the order is kept.
//
// A coordinate has 5 whole and 3 fraction bits. Across its way an actor is always in the middle of
// a cell, so only one coordinate needs the two lowest bits. That leaves room for the way:
//
//     bit_index   5           6           7           8 to 12
//     x's slot    along y     negative    x's half    x's cell
//     y's slot    eighth      quarter     y's half    y's cell
//
// Each bit of the head comes three sooner than the player's of the same weight.
//
// Budget: 16 clocks, bits 5 to 12 of a phase, to advance the queue by one actor.

`default_nettype none

module actor_queue (
    input wire       clk,         // the pixel clock
    input wire [9:0] column,      // hpos - 320
    input wire       patrolling,  // this is a line of PATROL

    input  wire spawning,   // every actor goes to the centre of the player's cell
    input  wire early_bit,  // of the player's position, three bits early
    output wire actor_bit,  // of the head's position, or zero outside its eight bits
    output wire late_bit,   // of the head's cell, in step with the player's position_bit

    output wire passing,      // the coordinate along the head's way is going to the back,
    output wire passing_bit,  // and this is a bit of it,
    output wire whole,        // and one of those that count cells
    input  wire toggle,       // inverts that bit

    output reg  [1:0] way,      // of the head: {negative, along y}
    output wire       centred,  // in x's slot of bit 13: the head is at the centre of a cell
    input  wire       turn,     // on that clock, the head takes
    input  wire [1:0] new_way   // this way
);
  `include "timetable.vh"

  localparam [63:0] RING_TOPS = {4{16'h8000}};

  wire [4:0] phase = column[9:5];
  wire [3:0] bit_index = column[4:1];
  wire y_slot = column[0];

  reg [63:0] queue;
  wire in_word = bit_index >= 4'd5 && bit_index <= 4'd12;
  wire fine = bit_index == 4'd5 || bit_index == 4'd6;  // the eighth and the quarter
  wire along_way = y_slot == way[0];
  wire advancing = in_word && (phase[4:2] == PROJECT || patrolling && phase == STRIDE);

  assign actor_bit = fine ? along_way && (y_slot ? queue[0] : queue[1]) : in_word && queue[0];
  assign late_bit = queue[10];
  assign passing = advancing && (fine ? y_slot : along_way);
  assign passing_bit = queue[0];
  assign whole = bit_index[3];
  assign centred = {queue[5:3], queue[1]} == 4'b11_00;

  wire spawn_bit = whole ? early_bit : !fine || !y_slot && queue[0];  // it keeps the way

  always @(posedge clk) begin
    if (advancing) queue <= {spawning ? spawn_bit : queue[0] ^ toggle, queue[63:1]};
    else queue <= queue >> 1 & ~RING_TOPS | queue << 15 & RING_TOPS;

    if (column[4:0] == {4'd13, 1'b0}) way <= {queue[2], queue[0]};
    if (turn) {queue[1], queue[15]} <= new_way;  // where those two bits go next
  end
endmodule

`default_nettype wire
