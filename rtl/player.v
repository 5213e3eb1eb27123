// The player's position and angle. They change only in vsync: x on its first line, y on its second,
// and the angle last. On each of those lines the ray caster probes along that axis, and the step is
// taken unless the wall is nearer than a quarter of a cell.
//
// The position is two coordinates of 5 whole and 11 fraction bits, interleaved in a shift register
// that is closed into a ring and rotates once in every phase. It never stops, so its flops need no
// enable, and it is loaded a bit at a time during the line after reset, so they need no reset
// either.
//
// Budget: a step is added in the 32 clocks of SCALE_OUT, and a turn on the last clock of vsync.

`default_nettype none

module player (
    input wire       clk,       // the pixel clock
    input wire       rst_n,     // synchronous reset, active low
    input wire [9:0] column,    // hpos - 320
    input wire       line_end,  // the last clock of a line
    input wire       vsync,     // high during the pulse
    input wire       odd_row,   // bit 0 of the row

    input wire forward,  // step along the heading
    input wire back,     // step against it; wins over forward
    input wire left,     // turn left: angle + 1
    input wire right,    // turn right: angle - 1
    input wire demo,     // step in x alone, and turn round at a wall

    // The probe.
    output wire       reverse,       // probe behind the player
    input  wire       y_face,        // the ray's last step was in y
    input  wire [1:0] ray_negative,  // the ray's signs, {y, x}
    input  wire       near,          // the wall is under a quarter of a cell away
    input  wire       step_bit,      // in SCALE_OUT, of the length of the step

    output wire       position_bit,  // of the coordinate of this slot
    output wire       early_bit,     // the same, three bits sooner
    output reg  [5:0] angle,         // the heading, in 64ths of a circle from east
    output reg  [1:0] cell_bits      // {bit 3 of the cell's y, bit 1 of its x}, held steady
);
  `include "phases.vh"
  `include "map.vh"

  wire [15:0] start_x = START_X;
  wire [15:0] start_y = START_Y;
  wire [5:0] start_angle = START_ANGLE;

  wire [4:0] phase = column[9:5];
  wire [3:0] bit_index = column[4:1];
  wire y_slot = column[0];

  reg [31:0] ring;  // {y[15], x[15], ... y[0], x[0]} on the first clock of a phase
  reg starting, carry;
  assign position_bit = ring[0];
  assign early_bit = ring[6];
  assign reverse = vsync & back & !demo;

  always @(posedge clk) begin
    ring <= {position_bit, ring[31:1]};
    if (starting) ring[31] <= y_slot ? start_y[bit_index] : start_x[bit_index];

    if (!vsync || phase != SCALE_OUT) begin
      carry <= 1'b0;
    end else if (y_slot == y_face && !near && (demo ? !y_face : forward | back)) begin
      ring[31] <= position_bit ^ step_bit ^ carry;
      // The carry of an addition is the majority of position, step and carry. The borrow of a
      // subtraction is the same with the position inverted. Only a tie lets the position decide.
      if (step_bit != carry) carry <= position_bit ^ ray_negative[y_slot];
    end
  end

  // Adding zero on all other clocks saves the angle's flops their enables.
  wire [5:0] steering = {{5{right & !left}}, left ^ right};
  wire [5:0] turning_round = {demo && near && !y_face, 5'd0};
  wire [5:0] turn = !(vsync && line_end) ? 6'd0 : odd_row ? steering : turning_round;

  localparam X_BIT = FRACTION_BITS + 1;
  localparam Y_BIT = FRACTION_BITS + 3;

  always @(posedge clk) begin
    angle <= angle + turn;
    if (!rst_n) begin
      starting <= 1'b1;
      angle <= start_angle;
      cell_bits <= {start_y[Y_BIT], start_x[X_BIT]};
    end else if (line_end) begin
      starting <= 1'b0;
      cell_bits <= {ring[2*Y_BIT+2], ring[2*X_BIT+1]};  // one clock before the ring comes round
    end
  end
endmodule

`default_nettype wire
