// The colour of the pixel at (x, y). This is the place to start making changes.

`default_nettype none

module painter (
    input  wire [9:0] x,
    input  wire [9:0] y,
    input  wire [9:0] ball_x,
    input  wire [9:0] ball_y,
    input  wire [9:0] bat_x,
    input  wire [9:0] bat_y,
    output reg  [5:0] colour,   // two bits each of red, green and blue
    output wire       touching  // the pixel is in both the ball and the bat
);
  // The pixel's place inside a shape. Above or left of the shape the difference wraps round to a
  // large number, so one comparison finds both edges.
  wire [9:0] ball_u = x - ball_x, ball_v = y - ball_y;
  wire [9:0] bat_u = x - bat_x, bat_v = y - bat_y;

  // The ball's square, folded into four: how far the pixel is from the middle, 0 to 15 each way.
  wire [3:0] across = ball_u[4] ? ball_u[3:0] : ~ball_u[3:0];
  wire [3:0] along = ball_v[4] ? ball_v[3:0] : ~ball_v[3:0];
  wire [8:0] distance_squared = across * across + along * along;

  wire in_ball = ball_u < 32 && ball_v < 32 && distance_squared < 240;
  wire in_bat = bat_u < 128 && bat_v < 16;
  assign touching = in_ball && in_bat;

  // Patterns are cheap when they come straight from the bits of x and y.
  wire in_floor = y >= 384;
  wire light_tile = x[6] ^ y[5];
  wire [8:0] dithered_y = y[8:0] + {3'd0, x[0] ^ y[0], y[0], 4'd0};

  // The first that matches is in front.
  always @(*)
    if (in_ball) colour = distance_squared < 128 ? 6'b11_11_00 : 6'b11_01_00;
    else if (in_bat) colour = bat_v < 12 ? 6'b11_11_11 : 6'b10_10_10;
    else if (in_floor) colour = light_tile ? 6'b00_10_01 : 6'b00_01_01;
    else if (dithered_y < 128) colour = 6'b00_00_01;
    else if (dithered_y < 256) colour = 6'b00_00_10;
    else if (dithered_y < 352) colour = 6'b01_01_10;
    else colour = 6'b10_01_10;
endmodule
