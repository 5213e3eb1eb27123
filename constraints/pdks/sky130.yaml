# SkyWater's 130 nm process. sim/gates/pdk.h says what each key means.
title: sky130
folder: sky130A
other_folders: [sky130B]
shuttles: ttsky.*|tt[0-9].*
default_shuttle: ttsky26d

library: sky130_fd_sc_hd
cell_prefixes: [sky130_fd_sc_, sky130_ef_sc_]
corners: [__tt_025C_1v80, __ss_100C_1v60, __ff_n40C_1v95]
physical_cells: [fill, tap, decap, diode, fakediode]
excluded_cells: ["*_0", a*_1, n*_1, o*_1, x*_1, inv_1, df*_1, x*or3_*, maj3_*, mux2i_*, mux4_4,
  buf_16, clk*, dly*, edf*, s*, lpflow_*, probe*]
power_pins: [VPWR, VGND, VPB, VNB]
power_ports: [VPWR, VGND]
buffer: [sky130_fd_sc_hd__buf_1, A, X]
tie_high: [sky130_fd_sc_hd__conb_1, HI]
tie_low: [sky130_fd_sc_hd__conb_1, LO]
latch: [sky130_fd_sc_hd__dlxtp_1, GATE, D, Q]
low_latch: [sky130_fd_sc_hd__dlxtn_1, GATE_N, D, Q]

site_um: [0.46, 2.72]
tiles_um:
  1x1: [161.00, 111.52]
  1x2: [161.00, 225.76]
  2x2: [334.88, 225.76]
  3x2: [508.76, 225.76]
  4x2: [682.64, 225.76]
  6x2: [1030.40, 225.76]
  3x4: [508.76, 511.36]
  8x2: [1378.16, 225.76]
  4x4: [682.64, 511.36]
  5x4: [856.52, 511.36]
  6x4: [1030.40, 511.36]
  8x4: [1378.16, 511.36]

layout:
  most_fill_percent: 90
  taps: 0.017
  repair_of_logic: 0
  busy_pin_um2: 1.5
  clock_per_flop_um2: 2.3
  least_two_level_flops: 145
  two_level_clock_um2: 1125
  hold_buffer_um2: 10.01
  hold_buffers: [1, 0.82, 0.11]
  hold_buffers_at_small_margin: [1, 0, 0]
  area_beside_sky130: 1
  flop_um2: 21.3
  generic_gate_um2: 5.95

template:
  TEMPLATE: https://github.com/TinyTapeout/ttsky-verilog-template
  CELL_MODELS: sky130_fd_sc_hd/verilog/primitives.v sky130_fd_sc_hd/verilog/sky130_fd_sc_hd.v
  GATE_DEFINES: -DGL_TEST -DFUNCTIONAL -DSIM -DUSE_POWER_PINS -DUNIT_DELAY=\#1
