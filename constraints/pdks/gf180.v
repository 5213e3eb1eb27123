// The GF180 cells that Yosys cannot take from a Liberty file. sky130.v says why.

// For the cells with no logic.
module physical(I, Z, VDD, VSS, VNW, VPW);
  input I, Z, VDD, VSS, VNW, VPW;
endmodule

module icgtp(CLK, E, TE, Q, VDD, VSS, VNW, VPW);
  input CLK, E, TE, VDD, VSS, VNW, VPW;
  output Q;
  reg enabled;
  always @* if (!CLK) enabled = E | TE;
  assign Q = CLK & enabled;
endmodule

module icgtn(CLKN, E, TE, Q, VDD, VSS, VNW, VPW);
  input CLKN, E, TE, VDD, VSS, VNW, VPW;
  output Q;
  reg enabled;
  always @* if (CLKN) enabled = E | TE;
  assign Q = CLKN | !enabled;
endmodule

module latrnq(D, E, RN, Q, VDD, VSS, VNW, VPW);
  input D, E, RN, VDD, VSS, VNW, VPW;
  output reg Q;
  always @* if (E || !RN) Q = D & RN;
endmodule

module latsnq(D, E, SETN, Q, VDD, VSS, VNW, VPW);
  input D, E, SETN, VDD, VSS, VNW, VPW;
  output reg Q;
  always @* if (E || !SETN) Q = D | !SETN;
endmodule

module latrsnq(D, E, RN, SETN, Q, VDD, VSS, VNW, VPW);
  input D, E, RN, SETN, VDD, VSS, VNW, VPW;
  output reg Q;
  always @* if (E || !RN || !SETN) Q = (D & RN) | !SETN;
endmodule

module bufz(EN, I, Z, VDD, VSS, VNW, VPW);
  input EN, I, VDD, VSS, VNW, VPW;
  output Z;
  assign Z = EN ? I : 1'bz;
endmodule

module invz(EN, I, ZN, VDD, VSS, VNW, VPW);
  input EN, I, VDD, VSS, VNW, VPW;
  output ZN;
  assign ZN = EN ? !I : 1'bz;
endmodule
