# IHP's 130 nm process. sim/gates/pdk.h says what each key means.
title: IHP SG13G2
folder: ihp-sg13g2
other_folders: []
shuttles: ttihp.*
default_shuttle: ttihp26b

library: sg13g2_stdcell
cell_prefixes: [sg13g2_]
corners: [_typ_1p20V_25C, _slow_1p08V_125C, _fast_1p32V_m40C]
physical_cells: [fill, decap, antenna, sighold]
excluded_cells: [sdf*, "*lgcp_1", sighold, dfrbp_2]
power_pins: [VDD, VSS]
power_ports: []
buffer: [sg13g2_buf_1, A, X]
tie_high: [sg13g2_tiehi, L_HI]
tie_low: [sg13g2_tielo, L_LO]
latch: [sg13g2_dlhq_1, GATE, D, Q]
low_latch: []

site_um: [0.48, 3.78]
tiles_um:
  1x1: [202.08, 154.98]
  1x2: [202.08, 313.74]
  2x2: [419.52, 313.74]
  3x2: [636.96, 313.74]
  4x2: [854.40, 313.74]
  6x2: [1289.28, 313.74]
  3x4: [636.96, 710.64]
  8x2: [1724.16, 313.74]
  4x4: [854.40, 710.64]
  5x4: [1071.84, 710.64]
  6x4: [1289.28, 710.64]
  8x4: [1724.16, 710.64]

layout:
  most_fill_percent: 90
  taps: 0
  repair_of_logic: 0
  busy_pin_um2: 1.33
  clock_per_flop_um2: 4.55
  least_two_level_flops: 128
  two_level_clock_um2: 1915
  hold_buffer_um2: 16.33
  hold_buffers: [1.46, 1.46, 1.46]
  hold_buffers_at_small_margin: [1.46, 1.46, 1.46]
  area_beside_sky130: 2.04
  flop_um2: 49
  generic_gate_um2: 8.5

template:
  TEMPLATE: https://github.com/TinyTapeout/ttihp-verilog-template
  CELL_MODELS: sg13g2_io/verilog/sg13g2_io.v sg13g2_stdcell/verilog/sg13g2_stdcell.v
  GATE_DEFINES: -DGL_TEST -DFUNCTIONAL -DSIM
