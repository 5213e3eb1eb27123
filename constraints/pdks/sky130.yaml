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
excluded_cells: [probe*, lpflow_*]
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

template:
  CELL_MODELS: sky130_fd_sc_hd/verilog/primitives.v sky130_fd_sc_hd/verilog/sky130_fd_sc_hd.v
  GATE_DEFINES: -DUSE_POWER_PINS -DUNIT_DELAY=\#1
