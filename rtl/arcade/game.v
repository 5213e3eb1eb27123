// The game: the actors (three monsters and a health kit), how they move, and the rules.
//
// Budget: the last 16 blank lines before the picture (see timetable.vh), and one clock of vsync. So
// nothing that is drawn changes during a picture.

`default_nettype none

module game (
    input wire       clk,       // the pixel clock
    input wire       rst_n,     // synchronous reset, active low
    input wire [9:0] column,    // hpos - 320
    input wire [1:0] line,      // the low bits of the row
    input wire       line_end,  // the last clock of a line
    input wire       vsync,     // high during the pulse
    input wire [1:0] job,       // PATROL, ATTACK, SHOT or NO_JOB
    input wire       fire,      // the button, as sampled

    // The head of the actors' queue, for the projector and the DDA.
    input  wire       early_bit,   // of the player's position, three bits early
    output wire       actor_bit,   // of the position of the actor at the queue's head
    output wire       late_bit,    // of its cell, in step with the player's position_bit
    output wire       patrolling,  // this is a line of PATROL
    output wire [1:0] way,         // of the actor on patrol: {negative, along y}
    input  wire       wall,        // the map has a wall in the ray's cell
    input  wire       close,       // that actor is within a cell of the player
    input  wire [1:0] borrows,     // {y, x} of actor - player are negative

    // Actor column[1:0], at the front of the sprite scaler.
    input  wire covering,     // the actor's sprite is on the ray, before the wall
    input  wire within_cell,  // its depth is under one cell
    output wire dead,         // it is a dead monster or a used kit
    output wire absent,       // it is not to be drawn

    output wire [5:0] random,      // the shift register's low bits
    output wire       restarting,  // a new game starts, in this line of vsync
    output wire       over,        // health is zero
    output wire       hurt,        // from a wound until the next beat
    output wire       flashing,    // on the frame of a shot and the next
    output wire [3:0] health,      // 0 to 9
    output wire [7:0] score,       // kills, as two decimal digits
    output wire [3:0] level        // 1 to 9
);
  `include "timetable.vh"

  wire [3:0] gone;
  wire beat, level_up, unseen, spawning, scattering, wound, kill, heal, healthy;
  wire [1:0] new_way;
  wire passing, passing_bit, whole, toggle, centred, deciding, turn;

  wire tick = vsync && !line[0] && line_end;
  wire new_game = !rst_n || restarting && line_end;
  assign patrolling = job == PATROL;
  assign dead = gone[0];
  wire resting = line == KIT || gone[line^2'd2];  // gone[0] is actor 2 when a patrol decides
  wire cleared = &gone[3:1];                      // and the kit when a line ends
  assign absent = unseen || dead && column[1:0] == KIT;

  actor_queue u_queue (
      .clk        (clk),
      .column     (column),
      .patrolling (patrolling),
      .spawning   (spawning),
      .early_bit  (early_bit),
      .actor_bit  (actor_bit),
      .late_bit   (late_bit),
      .passing    (passing),
      .passing_bit(passing_bit),
      .whole      (whole),
      .toggle     (toggle),
      .way        (way),
      .centred    (centred),
      .turn       (turn),
      .new_way    (new_way)
  );

  patrol u_patrol (
      .clk        (clk),
      .column     (column),
      .patrolling (patrolling),
      .random     (random[4:0]),
      .spawning   (spawning),
      .scattering (scattering),
      .may_walk   (beat && !resting),
      .wall       (wall),
      .centred    (centred),
      .close      (close),
      .borrows    (borrows),
      .backwards  (way[1]),
      .deciding   (deciding),
      .turn       (turn),
      .new_way    (new_way),
      .passing    (passing),
      .passing_bit(passing_bit),
      .whole      (whole),
      .toggle     (toggle)
  );

  lfsr u_lfsr (
      .clk   (clk),
      .rst_n (rst_n),
      .step  (deciding),
      .random(random)
  );

  pacer u_pacer (
      .clk       (clk),
      .new_game  (new_game),
      .tick      (tick),
      .level     (level),
      .cleared   (cleared),
      .beat      (beat),
      .level_up  (level_up),
      .unseen    (unseen),
      .spawning  (spawning),
      .scattering(scattering)
  );

  referee u_referee (
      .clk        (clk),
      .rst_n      (rst_n),
      .column     (column),
      .line       (line),
      .job        (job),
      .vsync      (vsync),
      .line_end   (line_end),
      .fire       (fire),
      .beat       (beat),
      .spawning   (spawning),
      .over       (over),
      .healthy    (healthy),
      .covering   (covering),
      .within_cell(within_cell),
      .restarting (restarting),
      .wound      (wound),
      .kill       (kill),
      .heal       (heal),
      .gone       (gone),
      .hurt       (hurt),
      .flashing   (flashing)
  );

  scoreboard u_scoreboard (
      .clk     (clk),
      .new_game(new_game),
      .wound   (wound),
      .heal    (heal),
      .kill    (kill),
      .level_up(level_up),
      .health  (health),
      .score   (score),
      .level   (level),
      .healthy (healthy),
      .over    (over)
  );
endmodule

`default_nettype wire
