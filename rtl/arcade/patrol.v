// Walks the actors between the walls: one actor on each line of PATROL.
//
// An actor keeps to the lines that join the centres of cells, and turns only at a centre: when
// there is a wall ahead, or one time in four. Three turns in four are towards the player. The DDA
// looks ahead for it, by casting that line's ray from the actor along its way, so the map needs no
// second port. A stride is an eighth of a cell, and a monster within a cell of the player stands
// its ground.
//
// Scattering is the same walk, but from the player and by a whole cell on every frame. So every
// actor starts somewhere that the player can reach, whatever the map.
//
// Budget: it decides in the 32 clocks of FIRST_STEP, and moves the actor in those of STRIDE.

`default_nettype none

module patrol (
    input wire       clk,         // the pixel clock
    input wire [9:0] column,      // hpos - 320
    input wire       patrolling,  // this is a line of PATROL
    input wire [4:0] random,      // the shift register's low bits

    input wire spawning,    // the actors gather in the player's cell
    input wire scattering,  // the actors run from it
    input wire may_walk,    // this actor is a live monster, and this frame is on the beat

    input wire       wall,     // the map has a wall in the ray's cell
    input wire       centred,  // the actor is at the centre of a cell
    input wire       close,    // that actor is within a cell of the player
    input wire [1:0] borrows,  // on each axis, the player is on the positive side

    input  wire       backwards,  // its way is negative
    output wire       deciding,   // on this clock, which uses up the random bits,
    output wire       turn,       // the actor takes
    output wire [1:0] new_way,    // this way

    input  wire passing,      // its coordinate along its way is going to the back of the queue,
    input  wire passing_bit,  // and this is a bit of it,
    input  wire whole,        // and one of those that count cells
    output wire toggle        // invert that bit, to add the stride
);
  `include "timetable.vh"

  localparam [9:0] LOOK = {FIRST_STEP, 5'd2};  // the DDA is in the next cell along the way
  localparam [9:0] DECIDE = {FIRST_STEP, 4'd13, 1'b0};

  assign deciding = patrolling && column == DECIDE;

  // One flop has three uses in a line: "the way is open", then "take a stride", then its carry.
  reg go;

  wire moving = scattering || may_walk && !close;
  wire turning = spawning || centred && (!go || moving && random[1:0] == 2'd0);
  wire new_axis = random[2];
  // Towards the player is negative unless the player is on the positive side. Scattering reverses
  // that, and so does one turn in four.
  wire new_negative = !borrows[new_axis] ^ scattering ^ (random[4:3] == 2'd0);
  assign turn = deciding && turning;
  assign new_way = {new_negative, new_axis};

  wire adding = passing && (whole || !scattering);
  assign toggle = adding & go;

  always @(posedge clk) begin
    if (deciding) go <= moving && !turning;
    else if (patrolling && column == LOOK) go <= !wall;
    else if (adding) go <= go & (passing_bit ^ backwards);
  end
endmodule

`default_nettype wire
