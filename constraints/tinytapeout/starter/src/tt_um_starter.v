// A ball, and a bat to hit it with. The arrows move the bat, and fire serves a new ball.
//
// There is no frame buffer. vga_timing says which pixel the monitor is drawing, and painter works
// out that pixel's colour on the same clock. Between two frames, game moves the ball and the bat.

`default_nettype none

module tt_um_starter (
    input  wire [7:0] ui_in,    // the buttons; info.yaml labels each pin
    output reg  [7:0] uo_out,   // a TinyVGA Pmod
    input  wire [7:0] uio_in,
    output wire [7:0] uio_out,  // sound on bit 7, for an audio Pmod
    output wire [7:0] uio_oe,   // 1 makes a uio pin an output
    input  wire       ena,      // high while the chip runs this project
    input  wire       clk,      // 25.175 MHz: one pixel a clock
    input  wire       rst_n     // low to reset
);
  wire [9:0] x, y, ball_x, ball_y, bat_x, bat_y;
  wire hsync_n, vsync_n, visible, line_end, picture_end;
  wire touching, bounce, hit, sound;
  wire [5:0] colour;

  vga_timing u_timing (
      .clk(clk), .rst_n(rst_n),
      .x(x), .y(y), .hsync_n(hsync_n), .vsync_n(vsync_n), .visible(visible),
      .line_end(line_end), .picture_end(picture_end)
  );

  game u_game (
      .clk(clk), .rst_n(rst_n), .step(picture_end), .touching(touching),
      .buttons({ui_in[7], ui_in[3:0]}),
      .ball_x(ball_x), .ball_y(ball_y), .bat_x(bat_x), .bat_y(bat_y), .bounce(bounce), .hit(hit)
  );

  painter u_painter (
      .x(x), .y(y), .ball_x(ball_x), .ball_y(ball_y), .bat_x(bat_x), .bat_y(bat_y),
      .colour(colour), .touching(touching)
  );

  beeper u_beeper (
      .clk(clk), .rst_n(rst_n), .line_end(line_end), .start(bounce || hit), .high(hit),
      .sound(sound)
  );

  // A monitor needs black outside the picture.
  wire [1:0] red, green, blue;
  assign {red, green, blue} = visible ? colour : 6'd0;

  // Flops on the pins keep the logic's glitches off the screen.
  always @(posedge clk)
    uo_out <= {hsync_n, blue[0], green[0], red[0], vsync_n, blue[1], green[1], red[1]};

  assign uio_out = {sound, 7'd0};
  assign uio_oe  = 8'b1000_0000;

  // Naming the spare inputs here keeps the linter quiet.
  wire _unused = &{ena, uio_in, ui_in[6:4]};
endmodule
