// The sky130 cells that Yosys cannot take from a Liberty file: it skips clock gates, ignores
// three-state outputs, and (in 0.23) miswires the reset of a latch. Each module serves every drive
// strength of its family. sim/gates/cells.cpp gives it the cell's full name.

// For the cells with no logic: fill, taps, decoupling capacitors and antenna diodes.
module physical(DIODE, VPWR, VGND, VPB, VNB);
  input DIODE, VPWR, VGND, VPB, VNB;
endmodule

module dlclkp(CLK, GATE, GCLK, VPWR, VGND, VPB, VNB);
  input CLK, GATE, VPWR, VGND, VPB, VNB;
  output GCLK;
  reg enabled;
  always @* if (!CLK) enabled = GATE;
  assign GCLK = CLK & enabled;
endmodule

module sdlclkp(CLK, GATE, SCE, GCLK, VPWR, VGND, VPB, VNB);
  input CLK, GATE, SCE, VPWR, VGND, VPB, VNB;
  output GCLK;
  reg enabled;
  always @* if (!CLK) enabled = GATE | SCE;
  assign GCLK = CLK & enabled;
endmodule

module dlrtp(D, GATE, RESET_B, Q, VPWR, VGND, VPB, VNB);
  input D, GATE, RESET_B, VPWR, VGND, VPB, VNB;
  output reg Q;
  always @* if (GATE || !RESET_B) Q = D & RESET_B;
endmodule

module dlrtn(D, GATE_N, RESET_B, Q, VPWR, VGND, VPB, VNB);
  input D, GATE_N, RESET_B, VPWR, VGND, VPB, VNB;
  output reg Q;
  always @* if (!GATE_N || !RESET_B) Q = D & RESET_B;
endmodule

module dlrbp(D, GATE, RESET_B, Q, Q_N, VPWR, VGND, VPB, VNB);
  input D, GATE, RESET_B, VPWR, VGND, VPB, VNB;
  output reg Q;
  output Q_N;
  always @* if (GATE || !RESET_B) Q = D & RESET_B;
  assign Q_N = !Q;
endmodule

module dlrbn(D, GATE_N, RESET_B, Q, Q_N, VPWR, VGND, VPB, VNB);
  input D, GATE_N, RESET_B, VPWR, VGND, VPB, VNB;
  output reg Q;
  output Q_N;
  always @* if (!GATE_N || !RESET_B) Q = D & RESET_B;
  assign Q_N = !Q;
endmodule

module ebufn(A, TE_B, Z, VPWR, VGND, VPB, VNB);
  input A, TE_B, VPWR, VGND, VPB, VNB;
  output Z;
  assign Z = TE_B ? 1'bz : A;
endmodule

module einvn(A, TE_B, Z, VPWR, VGND, VPB, VNB);
  input A, TE_B, VPWR, VGND, VPB, VNB;
  output Z;
  assign Z = TE_B ? 1'bz : !A;
endmodule

module einvp(A, TE, Z, VPWR, VGND, VPB, VNB);
  input A, TE, VPWR, VGND, VPB, VNB;
  output Z;
  assign Z = TE ? !A : 1'bz;
endmodule
