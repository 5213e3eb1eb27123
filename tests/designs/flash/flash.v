// Reads the QSPI Pmod's flash from address 0 with 03h, on a gated clock, and shows the last eight bits.
module tt_um_flash (
    input  wire       clk, rst_n,
    input  wire [7:0] ui_in,  // bit 0 drives SD1, against the flash
    input  wire [7:0] uio_in,
    output reg  [7:0] uo_out,
    output wire [7:0] uio_out, uio_oe
);
  reg selected;
  reg [8:0] command;
  always @(posedge clk) begin
    selected <= rst_n;
    command  <= rst_n ? command << 1 : 9'h003;
    uo_out   <= {uo_out[6:0], uio_in[2]};
  end
  assign uio_out = {4'b0, !clk && selected, 1'b0, command[8], !selected};
  assign uio_oe  = {5'b00001, ui_in[0], 2'b11};
endmodule
