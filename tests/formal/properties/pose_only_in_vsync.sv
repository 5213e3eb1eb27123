// The position, the angle and uio_out differ from the clock before only while the vsync pin is low.
// The position counts from 32 clocks after reset, when it has been loaded.
//
// uio_out takes two bits of the position at the end of every line, so a lemma says that outside
// vsync it has them already.
//
// depth: 5
// fault: uio_out_steady | player.v | vsync && line_end | line_end
// fault: position_steady | player.v | !vsync || phase != SCALE_OUT | phase != SCALE_OUT

module pose_only_in_vsync (input wire clk);
  `include "testbench.vh"

  assign wall = $anyseq;

  reg was_running = 0, was_placed = 0;
  reg [31:0] last_position;
  reg [5:0] last_angle;
  reg [7:0] last_uio_out;

  always @(posedge clk) begin
    {was_running, was_placed} <= {running, placed};
    {last_position, last_angle, last_uio_out} <= {x, y, angle, uio_out};
  end

  // While loading, the bits taken in so far are the low ones.
  wire [15:0] loaded_x = placed ? 16'hffff : ~(16'hffff << column[4:1] + 5'(column[0]));
  wire [15:0] loaded_y = placed ? 16'hffff : ~(16'hffff << column[4:1]);

  always @* begin
    if (running && was_running && uo_out[3]) begin
      angle_steady: assert (angle == last_angle);
      uio_out_steady: assert (uio_out == last_uio_out);
      if (was_placed) position_steady: assert ({x, y} == last_position);
    end

    if (running && starting) begin
      if (!unloaded)
        lemma_loading: assert (((x ^ start_x) & loaded_x) == 0 && ((y ^ start_y) & loaded_y) == 0);
      lemma_start_shown: assert (uio_out[7:6] == {start_y[14], start_x[12]});
    end
    if (placed && !probing) lemma_cell_shown: assert (uio_out[7:6] == {y[14], x[12]});
  end
endmodule
