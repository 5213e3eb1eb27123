// Runs the classic's modules to the arcade's timetable, and aims the game's own rays.
//
// Those modules take their phase from the column counter, so giving them a delayed column moves
// their work along the line, and they need no second program. See timetable.vh.
//
// Budget: combinational.

`default_nettype none

module director (
    input wire [9:0] column,        // hpos - 320
    input wire [7:0] row,           // vpos - 240
    input wire       row_negative,  // the sign of the row

    input wire [5:0] angle,         // the heading, in 64ths of a circle from east
    input wire [5:0] random_angle,  // of the ray of ATTACK
    input wire [1:0] way,           // of the actor on patrol: {negative, along y}

    output wire [1:0] job,         // PATROL, ATTACK, SHOT or NO_JOB
    output wire       depth_line,  // this is a DEPTH_LINE

    output wire [9:0] classic_column,  // the column that the classic's modules are given
    output wire       straight,        // the ray is not to lean from the heading
    output wire [5:0] camera_angle     // the heading that the camera is given
);
  `include "timetable.vh"

  localparam [2:0] IDLE = 3'd4;  // phase[4:2] of four in which the classic does nothing

  // From the horizon, AIM to RESIDUE_OUT come four phases late, but for the walk's fifth: 64 steps
  // are enough for a ray of at most 59. HEIGHT comes two phases late, and SLOPE to RAY_Y_OUT on
  // time.
  wire [4:0] phase = column[9:5];
  wire lent = phase == DIVIDE || phase[4:2] == PROJECT;
  wire [4:0] delay = phase[4] ? 5'd0 : &phase[3:2] ? 5'd2 : 5'd4;
  wire [4:0] delayed = phase - delay;
  assign classic_column = {lent ? IDLE : delayed[4:2], delayed[1:0], column[4:0]};

  assign job = row_negative && row[7:4] == 4'd0 ? row[3:2] : NO_JOB;  // rows -256 to -241
  assign depth_line = (job == ATTACK || job == SHOT) && row[1:0] == DEPTH_LINE;

  // The game's rays run along their heading, so their slope is cleared as it is formed.
  assign straight = job != NO_JOB && phase == LINE_START;

  wire [5:0] heading = job == PATROL ? {way, 4'd0} : job == ATTACK ? random_angle : angle;
  assign camera_angle = heading + {1'b0, depth_line, 4'd0};

`ifdef FORMAL
  `include "phases.vh"

  always @* begin
    // The classic's phases fall where the table in timetable.vh shows them.
    line_starts_alike: assert (LINE_START == SLOPE && {PROJECT, 2'd0} == AIM);
    walk_four_late: assert (FIRST_STEP == WALK_0 + 5'd4 && DIVIDE == WALK_4 + 5'd4);
    // The classic's modules do nothing in the phases that they are shown while the multiplier is
    // lent.
    idle_is_unused: assert ({IDLE, 2'd0} > HEIGHT_OUT + 5'd1 && {IDLE, 2'd3} < SLOPE);
  end
`endif
endmodule

`default_nettype wire
