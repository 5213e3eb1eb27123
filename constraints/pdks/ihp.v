// The IHP cells that Yosys cannot take from a Liberty file. sky130.v says why.

// For the cells with no logic.
module physical(A, SH, VDD, VSS);
  input A, SH, VDD, VSS;
endmodule

module lgcp(CLK, GATE, GCLK, VDD, VSS);
  input CLK, GATE, VDD, VSS;
  output GCLK;
  reg enabled;
  always @* if (!CLK) enabled = GATE;
  assign GCLK = CLK & enabled;
endmodule

module slgcp(CLK, GATE, SCE, GCLK, VDD, VSS);
  input CLK, GATE, SCE, VDD, VSS;
  output GCLK;
  reg enabled;
  always @* if (!CLK) enabled = GATE | SCE;
  assign GCLK = CLK & enabled;
endmodule

module dlhrq(D, GATE, RESET_B, Q, VDD, VSS);
  input D, GATE, RESET_B, VDD, VSS;
  output reg Q;
  always @* if (GATE || !RESET_B) Q = D & RESET_B;
endmodule

module dllrq(D, GATE_N, RESET_B, Q, VDD, VSS);
  input D, GATE_N, RESET_B, VDD, VSS;
  output reg Q;
  always @* if (!GATE_N || !RESET_B) Q = D & RESET_B;
endmodule

module dlhr(D, GATE, RESET_B, Q, Q_N, VDD, VSS);
  input D, GATE, RESET_B, VDD, VSS;
  output reg Q;
  output Q_N;
  always @* if (GATE || !RESET_B) Q = D & RESET_B;
  assign Q_N = !Q;
endmodule

module dllr(D, GATE_N, RESET_B, Q, Q_N, VDD, VSS);
  input D, GATE_N, RESET_B, VDD, VSS;
  output reg Q;
  output Q_N;
  always @* if (!GATE_N || !RESET_B) Q = D & RESET_B;
  assign Q_N = !Q;
endmodule

module ebufn(A, TE_B, Z, VDD, VSS);
  input A, TE_B, VDD, VSS;
  output Z;
  assign Z = TE_B ? 1'bz : A;
endmodule

module einvn(A, TE_B, Z, VDD, VSS);
  input A, TE_B, VDD, VSS;
  output Z;
  assign Z = TE_B ? 1'bz : !A;
endmodule
