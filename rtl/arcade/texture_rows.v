// Finds whether each pixel is on the wall, and in which of the texture's 16 rows.
//
// A row is height / 8 pixels tall. The boundary starts at the wall's top, however far off the
// screen that is, and moves down a row whenever the beam has reached it. On a wall taller than the
// screen it catches up with the beam behind the status bar, so that is no special case. It moves
// once a clock at most, so a wall more than 32 cells away is still 16 pixels tall.
//
// Budget: it loads in LINE_START, and then moves at most one row a clock.

`default_nettype none

module texture_rows (
    input wire        clk,     // the pixel clock
    input wire [ 9:0] column,  // hpos - 320
    input wire [11:0] height,  // pixels from the horizon to the wall's top

    output wire       on_wall,     // the pixel is on the wall
    output wire       rim,         // the wall's first pixel, or the first below it
    output wire [3:0] texture_row  // from the top
);
  `include "timetable.vh"

  localparam [4:0] ABOVE = 5'd31;

  // Both count from 4096 pixels above the horizon, and the boundary in eighths of a pixel.
  wire [12:0] beam = {!column[9], {2{column[9]}}, column};
  reg [15:0] boundary;
  reg [4:0] row;  // ABOVE, then 0 to 15, then 16 to the end of the line
  reg was_on_wall;

  // The borrow of a subtraction takes fewer gates than Yosys gives to `>=`.
  /* verilator lint_off UNUSEDSIGNAL */
  wire [13:0] lead = {1'b0, beam} - {1'b0, boundary[15:3]};
  /* verilator lint_on UNUSEDSIGNAL */
  wire crossing = !lead[13] && (on_wall || row[0]);

  always @(posedge clk) begin
    was_on_wall <= on_wall;
    if (column[9:5] == LINE_START) begin
      // Five eighths above the top: a pixel early for these flops, less the way to a pixel's
      // centre. It also makes the negation a mere inversion.
      boundary <= {1'b0, ~height, 3'd3};
      row <= ABOVE;
    end else begin  // with an enable here, the gates often keep an x through the load
      boundary <= boundary + {4'd0, height & {12{crossing}}};
      row <= row + {4'd0, crossing};
    end
  end

  assign on_wall = !row[4];
  assign rim = on_wall != was_on_wall;
  assign texture_row = row[3:0];
endmodule

`default_nettype wire
