// The picture: from the wall that the ray found, the sprites and the state of the game to the
// colour of the pixel under the beam.
//
// Budget: the colour belongs to the same clock as `column`.

`default_nettype none

module picture (
    input wire       clk,      // the pixel clock
    input wire [9:0] column,   // hpos - 320
    input wire [8:3] row,      // vpos - 240
    input wire       odd_row,  // bit 0 of the row
    input wire [1:0] select,   // the wall's tint: blue, red, green or gold

    input wire [12:1] span,            // the wall's whole height, in pixels
    input wire        dark,            // the wall is a Y face
    input wire        corner,          // a vertical edge runs down this line
    input wire        texture,         // which of the two the wall has
    input wire [ 3:0] texture_column,  // from the viewer's left

    // Actor column[1:0].
    input wire       covering,       // the actor's sprite is on the ray, before the wall
    input wire       dead,           // it is a dead monster or a used kit
    input wire [2:0] sprite_column,  // from the sprite's middle outwards
    input wire [3:0] sprite_row,     // from the horizon down
    input wire [7:0] depth,          // in 16ths of a cell

    input wire [23:0] earlier_depths,  // `depth` as it was one, two and three clocks ago

    input wire       over,      // health is zero
    input wire       hurt,      // from a wound until the next beat
    input wire       flashing,  // on the frame of a shot and the next
    input wire [3:0] health,    // 0 to 9
    input wire [7:0] score,     // kills, as two decimal digits
    input wire [3:0] level,     // 1 to 9

    output wire [5:0] colour  // RR_GG_BB
);
  wire [5:0] scenery_colour, sprite_colour, weapon_colour, status_colour;
  wire [3:0] texture_row;
  wire on_wall, rim, sprite_opaque, weapon_opaque, status_opaque;

  texture_rows u_rows (
      .clk        (clk),
      .column     (column),
      .height     (span[12:1]),
      .on_wall    (on_wall),
      .rim        (rim),
      .texture_row(texture_row)
  );

  scenery_painter u_scenery (
      .column        (column),
      .odd_row       (odd_row),
      .span          (span[12:4]),
      .dark          (dark),
      .select        (select),
      .on_wall       (on_wall),
      .outline       (rim || on_wall && corner),
      .texture       (texture),
      .texture_column(texture_column),
      .texture_row   (texture_row),
      .colour        (scenery_colour)
  );

  sprite_painter u_sprites (
      .clk           (clk),
      .actor         (column[1:0]),
      .dead          (dead),
      .covering      (covering),
      .sprite_column (sprite_column),
      .sprite_row    (sprite_row),
      .depth         (depth),
      .earlier_depths(earlier_depths),
      .opaque        (sprite_opaque),
      .colour        (sprite_colour)
  );

  weapon_painter u_weapon (
      .column  (column[9:3]),
      .row     (row),
      .holding (!over),
      .flashing(flashing),
      .opaque  (weapon_opaque),
      .colour  (weapon_colour)
  );

  status_painter u_status (
      .column(column[9:3]),
      .row   (row),
      .health(health),
      .score (score),
      .level (level),
      .opaque(status_opaque),
      .colour(status_colour)
  );

  compositor u_compositor (
      .status_opaque (status_opaque),
      .status_colour (status_colour),
      .weapon_opaque (weapon_opaque),
      .weapon_colour (weapon_colour),
      .sprite_opaque (sprite_opaque),
      .sprite_colour (sprite_colour),
      .scenery_colour(scenery_colour),
      .red           (hurt || over),
      .colour        (colour)
  );
endmodule

`default_nettype wire
