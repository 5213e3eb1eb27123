// Models of the clock and pin cells of iCE40, ECP5 and Xilinx 7-series FPGAs. A design is given
// all up to the end of raycaster_lock, and the models that it uses.
//
// A PLL passes its input to every output. RATIO_<output> is how much faster the real output is, and
// INPUT_HZ what the parameters say of the input; sim/models/review/top_ports.cpp reads both.

// An output of a PLL.
`define RAYCASTER_OUTPUT(name, source, ratio) \
  localparam real RATIO_``name = ratio; \
  assign name = source;

// All of an iCE40 PLL but its clocks. With simple feedback the loop divides the oscillator's rate,
// and otherwise the output's.
`define RAYCASTER_ICE40_PORTS \
  input wire EXTFEEDBACK, BYPASS, LATCHINPUTVALUE, SDI, SCLK, input wire [7:0] DYNAMICDELAY, \
  input tri1 RESETB, output wire LOCK, SDO
`define RAYCASTER_ICE40_PLL(source) \
  parameter [8*16-1:0] FEEDBACK_PATH = "SIMPLE", PLLOUT_SELECT = "GENCLK", \
      PLLOUT_SELECT_PORTA = "GENCLK", PLLOUT_SELECT_PORTB = "GENCLK"; \
  parameter DIVR = 0, DIVF = 0, DIVQ = 0, FILTER_RANGE = 0, SHIFTREG_DIV_MODE = 0, \
      DELAY_ADJUSTMENT_MODE_FEEDBACK = 0, DELAY_ADJUSTMENT_MODE_RELATIVE = 0, FDA_FEEDBACK = 0, \
      FDA_RELATIVE = 0, ENABLE_ICEGATE = 0, ENABLE_ICEGATE_PORTA = 0, ENABLE_ICEGATE_PORTB = 0, \
      TEST_MODE = 0, EXTERNAL_DIVIDE_FACTOR = 1; \
  localparam real SHIFT = SHIFTREG_DIV_MODE == 0 ? 4.0 : SHIFTREG_DIV_MODE == 1 ? 7.0 : 5.0; \
  localparam real GENERATED = (DIVF + 1.0) / (DIVR + 1.0) * \
      (FEEDBACK_PATH == "SIMPLE" ? 1.0 / (1 << DIVQ) : \
       FEEDBACK_PATH == "PHASE_AND_DELAY" ? SHIFT : 1.0 * EXTERNAL_DIVIDE_FACTOR); \
  raycaster_lock lock (.clock(source), .restart(!RESETB), .locked(LOCK)); \
  assign SDO = 0;
`define RAYCASTER_ICE40_RATIO(select) \
  GENERATED / (select == "GENCLK" ? 1.0 : select == "GENCLK_HALF" ? 2.0 : SHIFT)
`define RAYCASTER_ICE40_OUTPUTS(core, global_, source, ratio) \
  `RAYCASTER_OUTPUT(core, source, ratio) \
  `RAYCASTER_OUTPUT(global_, source, ratio)

// An iCE40 pin. PIN_TYPE has two bits each for the enable, the output and the input.
`define RAYCASTER_ICE40_PIN_PORTS \
  input wire LATCH_INPUT_VALUE, input tri1 CLOCK_ENABLE, \
  input wire INPUT_CLK, OUTPUT_CLK, OUTPUT_ENABLE, D_OUT_0, D_OUT_1, output wire D_IN_0, D_IN_1
`define RAYCASTER_ICE40_PIN \
  parameter [5:0] PIN_TYPE = 0; \
  parameter PULLUP = 0, NEG_TRIGGER = 0, IO_STANDARD = 0; \
  reg [1:0] first_in = 0, first_out = 0; \
  reg second_in = 0, second_out = 0; \
  wire in_clock = NEG_TRIGGER ? !INPUT_CLK : INPUT_CLK; \
  wire out_clock = NEG_TRIGGER ? !OUTPUT_CLK : OUTPUT_CLK; \
  always @(posedge in_clock) if (CLOCK_ENABLE) first_in <= PACKAGE_PIN; \
  always @(negedge in_clock) if (CLOCK_ENABLE) second_in <= PACKAGE_PIN; \
  always @(posedge out_clock) if (CLOCK_ENABLE) first_out <= {OUTPUT_ENABLE, D_OUT_0}; \
  always @(negedge out_clock) if (CLOCK_ENABLE) second_out <= D_OUT_1; \
  wire level = PIN_TYPE[3:2] == 0 ? (out_clock ? first_out[0] : second_out) : \
               PIN_TYPE[3:2] == 2 ? D_OUT_0 : first_out[0] ^ PIN_TYPE[3]; \
  if (PIN_TYPE[5]) assign PACKAGE_PIN = (PIN_TYPE[4] ? first_out[1] : OUTPUT_ENABLE) ? level : 1'bz; \
  else if (PIN_TYPE[4]) assign PACKAGE_PIN = level; \
  assign D_IN_0 = PIN_TYPE[0] ? PACKAGE_PIN : first_in[0]; \
  assign D_IN_1 = second_in;

// What Xilinx's PLLs and clock managers share. Either of `multiply` and `divide0` may be a fraction.
`define RAYCASTER_XILINX_PORTS \
  input wire CLKIN1, CLKIN2, CLKINSEL, CLKFBIN, PWRDWN, RST, DCLK, DEN, DWE, PSCLK, PSEN, PSINCDEC, \
  input wire [6:0] DADDR, input wire [15:0] DI, output wire [15:0] DO, \
  output wire CLKOUT0, CLKOUT1, CLKOUT2, CLKOUT3, CLKOUT4, CLKOUT5, CLKOUT6, CLKOUT0B, CLKOUT1B, \
      CLKOUT2B, CLKOUT3B, CLKFBOUT, CLKFBOUTB, LOCKED, DRDY, PSDONE, CLKINSTOPPED, CLKFBSTOPPED
`define RAYCASTER_XILINX_OUTPUT(name, divide) \
  parameter name``_DIVIDE = 1, name``_DUTY_CYCLE = 0.5, name``_PHASE = 0.0, name``_USE_FINE_PS = 0; \
  `RAYCASTER_OUTPUT(name, CLKIN1, OSCILLATOR / divide)
`define RAYCASTER_XILINX_PLL(multiply, divide0) \
  parameter CLKFBOUT_MULT = 5, CLKFBOUT_MULT_F = 5.0, CLKOUT0_DIVIDE_F = 1.0, DIVCLK_DIVIDE = 1, \
      CLKIN1_PERIOD = 0.0, CLKIN2_PERIOD = 0.0, CLKFBOUT_PHASE = 0.0, CLKFBOUT_USE_FINE_PS = 0, \
      BANDWIDTH = 0, COMPENSATION = 0, REF_JITTER1 = 0.0, REF_JITTER2 = 0.0, STARTUP_WAIT = 0, \
      CLKOUT4_CASCADE = 0, SS_EN = 0, SS_MODE = 0, SS_MOD_PERIOD = 0, IS_RST_INVERTED = 0, \
      IS_PWRDWN_INVERTED = 0, IS_CLKINSEL_INVERTED = 0, IS_PSEN_INVERTED = 0, \
      IS_PSINCDEC_INVERTED = 0; \
  localparam real INPUT_HZ = CLKIN1_PERIOD > 0.0 ? 1.0e9 / CLKIN1_PERIOD : 0.0; \
  localparam real OSCILLATOR = 1.0 * multiply / DIVCLK_DIVIDE; \
  `RAYCASTER_XILINX_OUTPUT(CLKOUT0, divide0) \
  `RAYCASTER_XILINX_OUTPUT(CLKOUT1, CLKOUT1_DIVIDE) \
  `RAYCASTER_XILINX_OUTPUT(CLKOUT2, CLKOUT2_DIVIDE) \
  `RAYCASTER_XILINX_OUTPUT(CLKOUT3, CLKOUT3_DIVIDE) \
  `RAYCASTER_XILINX_OUTPUT(CLKOUT4, CLKOUT4_DIVIDE) \
  `RAYCASTER_XILINX_OUTPUT(CLKOUT5, CLKOUT5_DIVIDE) \
  `RAYCASTER_XILINX_OUTPUT(CLKOUT6, CLKOUT6_DIVIDE) \
  `RAYCASTER_OUTPUT(CLKFBOUT, CLKIN1, 1.0 / DIVCLK_DIVIDE) \
  assign CLKOUT0B = !CLKOUT0, CLKOUT1B = !CLKOUT1, CLKOUT2B = !CLKOUT2, CLKOUT3B = !CLKOUT3; \
  assign CLKFBOUTB = !CLKFBOUT, {DO, DRDY, PSDONE, CLKINSTOPPED, CLKFBSTOPPED} = 0; \
  raycaster_lock lock (.clock(CLKIN1), .restart(IS_RST_INVERTED ? !RST : RST), .locked(LOCKED));

module raycaster_lock (input wire clock, restart, output wire locked);
  reg [3:0] clocks = 0;  // since its reset. Designs rely on a wait to reset the rest of their logic
  always @(posedge clock)
    if (restart) clocks <= 0;
    else if (!locked) clocks <= clocks + 1;
  assign locked = clocks[3];
endmodule

// iCE40

module SB_PLL40_CORE (input wire REFERENCECLK, output wire PLLOUTCORE, PLLOUTGLOBAL, `RAYCASTER_ICE40_PORTS);
  `RAYCASTER_ICE40_PLL(REFERENCECLK)
  `RAYCASTER_ICE40_OUTPUTS(PLLOUTCORE, PLLOUTGLOBAL, REFERENCECLK, `RAYCASTER_ICE40_RATIO(PLLOUT_SELECT))
endmodule

module SB_PLL40_PAD (input wire PACKAGEPIN, output wire PLLOUTCORE, PLLOUTGLOBAL, `RAYCASTER_ICE40_PORTS);
  `RAYCASTER_ICE40_PLL(PACKAGEPIN)
  `RAYCASTER_ICE40_OUTPUTS(PLLOUTCORE, PLLOUTGLOBAL, PACKAGEPIN, `RAYCASTER_ICE40_RATIO(PLLOUT_SELECT))
endmodule

module SB_PLL40_2_PAD (input wire PACKAGEPIN, `RAYCASTER_ICE40_PORTS,
                       output wire PLLOUTCOREA, PLLOUTGLOBALA, PLLOUTCOREB, PLLOUTGLOBALB);
  `RAYCASTER_ICE40_PLL(PACKAGEPIN)
  `RAYCASTER_ICE40_OUTPUTS(PLLOUTCOREA, PLLOUTGLOBALA, PACKAGEPIN, 1.0)
  `RAYCASTER_ICE40_OUTPUTS(PLLOUTCOREB, PLLOUTGLOBALB, PACKAGEPIN, `RAYCASTER_ICE40_RATIO(PLLOUT_SELECT_PORTB))
endmodule

module SB_PLL40_2F_CORE (input wire REFERENCECLK, `RAYCASTER_ICE40_PORTS,
                         output wire PLLOUTCOREA, PLLOUTGLOBALA, PLLOUTCOREB, PLLOUTGLOBALB);
  `RAYCASTER_ICE40_PLL(REFERENCECLK)
  `RAYCASTER_ICE40_OUTPUTS(PLLOUTCOREA, PLLOUTGLOBALA, REFERENCECLK, `RAYCASTER_ICE40_RATIO(PLLOUT_SELECT_PORTA))
  `RAYCASTER_ICE40_OUTPUTS(PLLOUTCOREB, PLLOUTGLOBALB, REFERENCECLK, `RAYCASTER_ICE40_RATIO(PLLOUT_SELECT_PORTB))
endmodule

module SB_PLL40_2F_PAD (input wire PACKAGEPIN, `RAYCASTER_ICE40_PORTS,
                        output wire PLLOUTCOREA, PLLOUTGLOBALA, PLLOUTCOREB, PLLOUTGLOBALB);
  `RAYCASTER_ICE40_PLL(PACKAGEPIN)
  `RAYCASTER_ICE40_OUTPUTS(PLLOUTCOREA, PLLOUTGLOBALA, PACKAGEPIN, `RAYCASTER_ICE40_RATIO(PLLOUT_SELECT_PORTA))
  `RAYCASTER_ICE40_OUTPUTS(PLLOUTCOREB, PLLOUTGLOBALB, PACKAGEPIN, `RAYCASTER_ICE40_RATIO(PLLOUT_SELECT_PORTB))
endmodule

module SB_GB (input wire USER_SIGNAL_TO_GLOBAL_BUFFER, output wire GLOBAL_BUFFER_OUTPUT);
  assign GLOBAL_BUFFER_OUTPUT = USER_SIGNAL_TO_GLOBAL_BUFFER;
endmodule

module SB_IO (inout wire PACKAGE_PIN, `RAYCASTER_ICE40_PIN_PORTS);
  `RAYCASTER_ICE40_PIN
endmodule

module SB_GB_IO (inout wire PACKAGE_PIN, output wire GLOBAL_BUFFER_OUTPUT, `RAYCASTER_ICE40_PIN_PORTS);
  `RAYCASTER_ICE40_PIN
  assign GLOBAL_BUFFER_OUTPUT = PACKAGE_PIN;
endmodule

// ECP5

module EHXPLLL (input wire CLKI, CLKFB, PHASESEL1, PHASESEL0, PHASEDIR, PHASESTEP, PHASELOADREG, STDBY,
                           PLLWAKESYNC, RST, ENCLKOP, ENCLKOS, ENCLKOS2, ENCLKOS3,
                output wire CLKOP, CLKOS, CLKOS2, CLKOS3, LOCK, INTLOCK, REFCLK, CLKINTFB);
  parameter [8*8-1:0] FEEDBK_PATH = "CLKOP", PLLRST_ENA = "DISABLED";
  parameter CLKI_DIV = 1, CLKFB_DIV = 1, CLKOP_DIV = 8, CLKOS_DIV = 8, CLKOS2_DIV = 8, CLKOS3_DIV = 8,
      CLKOP_ENABLE = 0, CLKOS_ENABLE = 0, CLKOS2_ENABLE = 0, CLKOS3_ENABLE = 0,
      CLKOP_CPHASE = 0, CLKOS_CPHASE = 0, CLKOS2_CPHASE = 0, CLKOS3_CPHASE = 0,
      CLKOP_FPHASE = 0, CLKOS_FPHASE = 0, CLKOS2_FPHASE = 0, CLKOS3_FPHASE = 0,
      CLKOP_TRIM_POL = 0, CLKOP_TRIM_DELAY = 0, CLKOS_TRIM_POL = 0, CLKOS_TRIM_DELAY = 0,
      OUTDIVIDER_MUXA = 0, OUTDIVIDER_MUXB = 0, OUTDIVIDER_MUXC = 0, OUTDIVIDER_MUXD = 0,
      PLL_LOCK_MODE = 0, PLL_LOCK_DELAY = 0, STDBY_ENABLE = 0, REFIN_RESET = 0, SYNC_ENABLE = 0,
      INT_LOCK_STICKY = 0, DPHASE_SOURCE = 0, INTFB_WAKE = 0;
  // The output that is fed back runs at CLKFB_DIV / CLKI_DIV. Its name ends in P, S, S2 or S3.
  localparam [7:0] FED_BACK = FEEDBK_PATH[7:0];
  localparam real OSCILLATOR = 1.0 * CLKFB_DIV / CLKI_DIV *
      (FED_BACK == "S" ? CLKOS_DIV : FED_BACK == "2" ? CLKOS2_DIV : FED_BACK == "3" ? CLKOS3_DIV : CLKOP_DIV);
  `RAYCASTER_OUTPUT(CLKOP, CLKI, OSCILLATOR / CLKOP_DIV)
  `RAYCASTER_OUTPUT(CLKOS, CLKI, OSCILLATOR / CLKOS_DIV)
  `RAYCASTER_OUTPUT(CLKOS2, CLKI, OSCILLATOR / CLKOS2_DIV)
  `RAYCASTER_OUTPUT(CLKOS3, CLKI, OSCILLATOR / CLKOS3_DIV)
  assign REFCLK = CLKI, CLKINTFB = CLKI, INTLOCK = LOCK;
  raycaster_lock lock (.clock(CLKI), .restart(PLLRST_ENA == "ENABLED" && RST), .locked(LOCK));
endmodule

module ODDRX1F (input wire SCLK, RST, D0, D1, output wire Q);
  parameter GSR = 0;
  reg [1:0] pair = 0;
  always @(posedge SCLK) pair <= RST ? 0 : {D1, D0};
  assign Q = SCLK ? pair[0] : pair[1];
endmodule

// Xilinx

module MMCME2_BASE (`RAYCASTER_XILINX_PORTS);
  `RAYCASTER_XILINX_PLL(CLKFBOUT_MULT_F, CLKOUT0_DIVIDE_F)
endmodule

module MMCME2_ADV (`RAYCASTER_XILINX_PORTS);
  `RAYCASTER_XILINX_PLL(CLKFBOUT_MULT_F, CLKOUT0_DIVIDE_F)
endmodule

module PLLE2_BASE (`RAYCASTER_XILINX_PORTS);
  `RAYCASTER_XILINX_PLL(CLKFBOUT_MULT, CLKOUT0_DIVIDE)
endmodule

module PLLE2_ADV (`RAYCASTER_XILINX_PORTS);
  `RAYCASTER_XILINX_PLL(CLKFBOUT_MULT, CLKOUT0_DIVIDE)
endmodule

module BUFG (output wire O, input wire I);
  assign O = I;
endmodule

module BUFH (output wire O, input wire I);
  assign O = I;
endmodule

module IBUF (output wire O, input wire I);
  parameter IOSTANDARD = 0, IBUF_LOW_PWR = 0;
  assign O = I;
endmodule

module IBUFG (output wire O, input wire I);
  parameter IOSTANDARD = 0, IBUF_LOW_PWR = 0;
  assign O = I;
endmodule

module OBUF (output wire O, input wire I);
  parameter IOSTANDARD = 0, DRIVE = 0, SLEW = 0;
  assign O = I;
endmodule

module ODDR (output wire Q, input wire C, input tri1 CE, input wire D1, D2, R, S);
  parameter [8*13-1:0] DDR_CLK_EDGE = "OPPOSITE_EDGE";
  parameter INIT = 0, SRTYPE = 0;
  reg [1:0] pair = {2{INIT != 0}};
  reg late = INIT != 0;
  always @(posedge C) pair <= R ? 0 : S ? 3 : CE ? {D2, D1} : pair;
  always @(negedge C) late <= R ? 0 : S ? 1 : CE ? D2 : late;
  assign Q = C ? pair[0] : DDR_CLK_EDGE == "SAME_EDGE" ? pair[1] : late;
endmodule
