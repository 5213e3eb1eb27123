# GlobalFoundries' 180 nm process, at the 3.3 V that Tiny Tapeout runs it on. sim/gates/pdk.h says
# what each key means.
title: GF180MCU
folder: gf180mcuD
other_folders: []
shuttles: ttgf.*
default_shuttle: ttgf26b

library: gf180mcu_fd_sc_mcu7t5v0
cell_prefixes: [gf180mcu_fd_sc_]
corners: [__tt_025C_3v30, __ss_125C_3v00, __ff_n40C_3v60]
physical_cells: [fill, endcap, antenna, hold]
excluded_cells: [sdff*, mux2_1, oai33_2]
power_pins: [VDD, VSS, VNW, VPW]
power_ports: [VPWR, VGND]
buffer: [gf180mcu_fd_sc_mcu7t5v0__buf_1, I, Z]
tie_high: [gf180mcu_fd_sc_mcu7t5v0__tieh, Z]
tie_low: [gf180mcu_fd_sc_mcu7t5v0__tiel, ZN]
latch: [gf180mcu_fd_sc_mcu7t5v0__latq_1, E, D, Q]
low_latch: []

site_um: [0.56, 3.92]
tiles_um:
  1x1: [346.64, 160.72]
  1x2: [346.64, 325.36]
  2x2: [711.20, 325.36]
  3x2: [1075.76, 325.36]
  4x2: [1440.32, 325.36]
  3x4: [1075.76, 736.96]
  4x4: [1440.32, 736.96]

layout:
  most_fill_percent: 79
  taps: 0.035
  repair_of_logic: 0.29
  busy_pin_um2: 2.5
  clock_per_flop_um2: 7.4
  least_two_level_flops: 145
  two_level_clock_um2: 4700
  hold_buffer_um2: 0
  hold_buffers: [0, 0, 0]
  hold_buffers_at_small_margin: [0, 0, 0]
  area_beside_sky130: 3.11
  flop_um2: 63.7
  generic_gate_um2: 13.2

template:
  TEMPLATE: https://github.com/TinyTapeout/ttgf-verilog-template
  CELL_MODELS: gf180mcu_fd_sc_mcu7t5v0/verilog/primitives.v gf180mcu_fd_sc_mcu7t5v0/verilog/gf180mcu_fd_sc_mcu7t5v0.v
  GATE_DEFINES: -DGL_TEST -DFUNCTIONAL -DSIM -DUSE_POWER_PINS -DUNIT_DELAY=\#1
