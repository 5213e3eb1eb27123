// Finds the nearest sprite that has ink in each block of four pixels. It sees one actor on each
// clock of the block before, so one copy of the art and one comparator serve them all. Of two at
// the same depth, the earlier actor is in front.
//
// Budget: four clocks a block, one for each actor.

`default_nettype none

module sprite_painter (
    input wire       clk,    // the pixel clock
    input wire [1:0] actor,  // the one at the front of the sprite scaler
    input wire       dead,   // it is a dead monster or a used kit

    input wire       covering,       // the actor's sprite is on the ray, before the wall
    input wire [2:0] sprite_column,  // from the sprite's middle outwards
    input wire [3:0] sprite_row,     // from the horizon down
    input wire [7:0] depth,          // in 16ths of a cell

    input wire [23:0] earlier_depths,  // `depth` as it was one, two and three clocks ago

    output wire       opaque,  // this layer covers the pixel
    output wire [5:0] colour   // RR_GG_BB
);
  `include "timetable.vh"
  `include "art.vh"

  wire [2:0] x = ~sprite_column;
  wire [7:0] texel = {dead, x[2], sprite_row, x[1:0]};  // in strips: see art.vh
  wire [1:0] ink = !covering    ? 2'd0 :
                   actor == KIT ? {HEALTH_KIT_1[texel[6:0]], HEALTH_KIT_0[texel[6:0]]} :
                                  {MONSTER_1[texel], MONSTER_0[texel]};

  reg [1:0] was_in_front;  // {one, two} clocks ago
  reg [1:0] nearest_ink, block_ink;
  reg block_is_kit;

  // The scaler's ring still holds the depth of the nearest so far, which saves six flops here.
  wire [7:0] nearest_depth = {8{was_in_front[1]}} & earlier_depths[23:16] |
                             {8{was_in_front == 2'b01}} & earlier_depths[15:8] |
                             {8{was_in_front == 2'b00}} & earlier_depths[7:0];

  reg in_front;
  reg [1:0] front_ink;

  // Two tests in turn let the simulator skip the depths wherever there is no ink.
  always @* begin
    in_front  = 1'b0;
    front_ink = nearest_ink;
    if (ink != 2'd0) begin
      if (nearest_ink == 2'd0 || depth < nearest_depth) begin
        in_front  = 1'b1;
        front_ink = ink;
      end
    end
  end

  // The kit comes last, so nothing but the finished block needs to say whose ink it holds.
  always @(posedge clk) begin
    was_in_front <= {in_front, was_in_front[1]};
    nearest_ink  <= actor == KIT ? 2'd0 : front_ink;
    if (actor == KIT) {block_is_kit, block_ink} <= {in_front, front_ink};
  end

  assign opaque = block_ink != 2'd0;
  assign colour = block_is_kit ? HEALTH_KIT_COLOURS[6*block_ink+:6] : MONSTER_COLOURS[6*block_ink+:6];
endmodule

`default_nettype wire
