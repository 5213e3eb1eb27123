// Moves the ball and the bat, once a frame. A place is that of a shape's top left corner.

`default_nettype none

module game (
    input  wire       clk,
    input  wire       rst_n,
    input  wire       step,      // for one clock between two pictures
    input  wire       touching,  // the pixel now being drawn is in both the ball and the bat
    input  wire [4:0] buttons,   // fire, right, left, down and up
    output reg  [9:0] ball_x,
    output reg  [9:0] ball_y,
    output reg  [9:0] bat_x,
    output reg  [9:0] bat_y,
    output wire       bounce,    // with `step`: the ball turns at an edge
    output wire       hit        // with `step`: the bat sends it up
);
  // In pixels a frame. Try others: any that divide 8 meet the edges exactly.
  localparam [9:0] BALL_SPEED = 4, BAT_SPEED = 8;

  // The ball is 32 pixels across, and the bat is 128 by 16.
  localparam [9:0] BALL_MOST_X = 640 - 32, BALL_MOST_Y = 480 - 32;
  localparam [9:0] BAT_MOST_X = 640 - 128, BAT_MOST_Y = 480 - 16;

  // A button can change at any moment. Two flops in a row give it time to settle.
  reg [4:0] settling;
  reg fire, right, left, down, up;
  always @(posedge clk) begin
    settling <= buttons;
    {fire, right, left, down, up} <= settling;
  end

  always @(posedge clk)
    if (!rst_n) begin
      bat_x <= 256;
      bat_y <= 416;
    end else if (step) begin
      if (left && bat_x != 0) bat_x <= bat_x - BAT_SPEED;
      else if (right && bat_x != BAT_MOST_X) bat_x <= bat_x + BAT_SPEED;
      if (up && bat_y != 0) bat_y <= bat_y - BAT_SPEED;
      else if (down && bat_y != BAT_MOST_Y) bat_y <= bat_y + BAT_SPEED;
    end

  // Finding a collision takes no arithmetic: the shapes have met if they shared a pixel.
  reg touched;
  always @(posedge clk) touched <= rst_n && !step && (touched || touching);

  reg going_right, going_down;
  wire at_side = ball_x == (going_right ? BALL_MOST_X : 10'd0);
  wire at_end = ball_y == (going_down ? BALL_MOST_Y : 10'd0);
  assign bounce = step && (at_side || at_end);
  assign hit = step && touched && going_down;

  always @(posedge clk)
    if (!rst_n || step && fire) begin
      ball_x <= 88;
      ball_y <= 136;
      going_right <= 1;
      going_down <= 1;
    end else if (step) begin
      if (at_side) going_right <= !going_right;
      else ball_x <= going_right ? ball_x + BALL_SPEED : ball_x - BALL_SPEED;
      if (at_end || hit) going_down <= !going_down;
      else ball_y <= going_down ? ball_y + BALL_SPEED : ball_y - BALL_SPEED;
    end
endmodule
