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
excluded_cells: [lgcp_*, slgcp_*, sighold, sdfbbp_*]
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

template:
  CELL_MODELS: sg13g2_io/verilog/sg13g2_io.v sg13g2_stdcell/verilog/sg13g2_stdcell.v
  GATE_DEFINES: ""
