// A Wolfenstein-style game on VGA, with no frame buffer: textured walls, monsters, a gun and a
// score. It has the classic chip's pins, timing, camera and controls. docs/arcade.md is its
// contract.
//
// Budget: timetable.vh accounts for all 800 clocks of a line.

`default_nettype none

module tt_um_raycaster_arcade (
    input  wire [7:0] ui_in,    // {fire, colour[1:0], demo, right, left, back, forward}
    output wire [7:0] uo_out,   // TinyVGA
    input  wire [7:0] uio_in,   // unused
    output wire [7:0] uio_out,  // {bit 3 of the cell's y, bit 1 of its x, angle}
    output wire [7:0] uio_oe,   // all outputs
    input  wire       ena,      // unused
    input  wire       clk,      // 25.175 MHz
    input  wire       rst_n     // synchronous reset, active low
);
  // The beam and the timetable.
  wire [9:0] column, row, classic_column;
  wire [7:0] buttons;
  wire [5:0] camera_angle, colour;
  wire [1:0] job;
  wire line_end, visible, hsync, vsync, depth_line, straight;

  // The player and the ray.
  wire [12:0] span;
  wire [5:0] angle;
  wire [4:0] cell_x, cell_y;
  wire [3:0] quotient, texture_column;
  wire [1:0] cell_bits, ray_negative;
  wire position_bit, early_bit, wall, dark, reverse, y_face, near, step_bit, texture, corner;

  // The multiplier's two borrowers.
  wire [14:0] accumulator;
  wire dividing, divider_a, divider_b, divider_minus, twice;
  wire projecting, projector_a, projector_b, projector_minus, halve, clear;

  // The actors and the game.
  wire [23:0] earlier_depths;
  wire [7:0] depth, score;
  wire [5:0] random;
  wire [3:0] sprite_row, health, level;
  wire [2:0] sprite_column;
  wire [1:0] way, borrows;
  wire actor_bit, late_bit, patrolling, close, covering, dead, absent;
  wire restarting, over, hurt, flashing;

  wire [4:0] controls = over ? 5'd0 : buttons[4:0];
  wire within_cell = depth[7:4] == 4'd0;

  wire _unused = &{ena, uio_in, accumulator[13], accumulator[1:0]};
  assign uio_out = {cell_bits, angle};
  assign uio_oe  = 8'hff;

  vga_timing u_timing (
      .clk     (clk),
      .rst_n   (rst_n),
      .column  (column),
      .row     (row),
      .line_end(line_end),
      .visible (visible),
      .hsync   (hsync),
      .vsync   (vsync)
  );

  button_sampler #(
      .WIDTH(8)
  ) u_buttons (
      .clk    (clk),
      .vsync  (vsync),
      .odd_row(row[0]),
      .column (column),
      .pins   (ui_in),
      .held   (buttons)
  );

  director u_director (
      .column        (column),
      .row           (row[7:0]),
      .row_negative  (row[9]),
      .angle         (angle),
      .random_angle  (random),
      .way           (way),
      .job           (job),
      .depth_line    (depth_line),
      .classic_column(classic_column),
      .straight      (straight),
      .camera_angle  (camera_angle)
  );

  player u_player (
      .clk         (clk),
      .rst_n       (rst_n && !restarting),
      .column      (classic_column),
      .line_end    (line_end),
      .vsync       (vsync),
      .odd_row     (row[0]),
      .forward     (controls[0]),
      .back        (controls[1]),
      .left        (controls[2]),
      .right       (controls[3]),
      .demo        (controls[4]),
      .reverse     (reverse),
      .y_face      (y_face),
      .ray_negative(ray_negative),
      .near        (near),
      .step_bit    (step_bit),
      .position_bit(position_bit),
      .early_bit   (early_bit),
      .angle       (angle),
      .cell_bits   (cell_bits)
  );

  map_rom u_map (
      .x   (cell_x),
      .y   (cell_y),
      .wall(wall)
  );

  shared_caster u_caster (
      .clk         (clk),
      .column      (classic_column),
      .row         (row[7:0]),
      .row_negative(row[9]),
      .straight    (straight),
      .position_bit(patrolling ? late_bit : position_bit),
      .angle       (camera_angle),
      .cell_x      (cell_x),
      .cell_y      (cell_y),
      .wall        (wall),
      .span        (span),
      .dark        (dark),
      .probing     (vsync),
      .reverse     (reverse),
      .y_face      (y_face),
      .ray_negative(ray_negative),
      .near        (near),
      .product_bit (step_bit),
      .lent        (dividing || projecting),
      .use_a       (divider_a || projector_a),
      .use_b       (divider_b || projector_b),
      .twice       (twice),
      .minus       (dividing ? divider_minus : projector_minus),
      .lent_halve  (halve),
      .lent_clear  (clear),
      .accumulator (accumulator)
  );

  texture_divider u_divider (
      .clk               (clk),
      .column            (column),
      .y_face            (y_face),
      .ray_negative      (ray_negative),
      .remainder_negative(accumulator[14]),
      .dividing          (dividing),
      .use_a             (divider_a),
      .use_b             (divider_b),
      .twice             (twice),
      .minus             (divider_minus),
      .quotient          (quotient)
  );

  wall_slice u_slice (
      .clk           (clk),
      .column        (column),
      .y_face        (y_face),
      .cell_x        (cell_x[2:0]),
      .cell_y        (cell_y[1:0]),
      .quotient      (quotient),
      .dark          (dark),
      .texture       (texture),
      .texture_column(texture_column),
      .corner        (corner)
  );

  projector u_projector (
      .clk         (clk),
      .column      (column),
      .actor_bit   (actor_bit),
      .early_bit   (early_bit),
      .ray_negative(ray_negative),
      .projecting  (projecting),
      .use_a       (projector_a),
      .use_b       (projector_b),
      .minus       (projector_minus),
      .halve       (halve),
      .clear       (clear),
      .borrows     (borrows),
      .close       (close)
  );

  sprite_scaler u_sprites (
      .clk           (clk),
      .column        (column),
      .span          (span),
      .depth_line    (depth_line),
      .projection    (accumulator[12:2]),
      .absent        (absent),
      .covering      (covering),
      .sprite_column (sprite_column),
      .sprite_row    (sprite_row),
      .depth         (depth),
      .earlier_depths(earlier_depths)
  );

  game u_game (
      .clk        (clk),
      .rst_n      (rst_n),
      .column     (column),
      .line       (row[1:0]),
      .line_end   (line_end),
      .vsync      (vsync),
      .job        (job),
      .fire       (buttons[7]),
      .early_bit  (early_bit),
      .actor_bit  (actor_bit),
      .late_bit   (late_bit),
      .patrolling (patrolling),
      .way        (way),
      .wall       (wall),
      .close      (close),
      .borrows    (borrows),
      .covering   (covering),
      .within_cell(within_cell),
      .dead       (dead),
      .absent     (absent),
      .random     (random),
      .restarting (restarting),
      .over       (over),
      .hurt       (hurt),
      .flashing   (flashing),
      .health     (health),
      .score      (score),
      .level      (level)
  );

  picture u_picture (
      .clk           (clk),
      .column        (column),
      .row           (row[8:3]),
      .odd_row       (row[0]),
      .select        (buttons[6:5]),
      .span          (span[12:1]),
      .dark          (dark),
      .corner        (corner),
      .texture       (texture),
      .texture_column(texture_column),
      .covering      (covering),
      .dead          (dead),
      .sprite_column (sprite_column),
      .sprite_row    (sprite_row),
      .depth         (depth),
      .earlier_depths(earlier_depths),
      .over          (over),
      .hurt          (hurt),
      .flashing      (flashing),
      .health        (health),
      .score         (score),
      .level         (level),
      .colour        (colour)
  );

  vga_output u_output (
      .clk    (clk),
      .visible(visible),
      .hsync  (hsync),
      .vsync  (vsync),
      .colour (colour),
      .pins   (uo_out)
  );
endmodule

`default_nettype wire
