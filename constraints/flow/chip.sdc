# The chip's timing constraints, in ns and pF. Set period_ns before reading this file.

create_clock -name clk -period $period_ns [get_ports clk]

# There is no clock tree before layout. These stand for its skew, jitter and edge rate.
set_clock_uncertainty @UNCERTAINTY_NS@ [get_clocks clk]
set_clock_transition 0.15 [get_clocks clk]

# Each way through Tiny Tapeout's multiplexer is allowed a fifth of the clock, and at most of one
# of 50 MHz. ui_in is asynchronous, and is timed all the same, so that its way to a flop stays short.
set outside_ns [expr {min($period_ns / 5, 4.0)}]
set inputs [get_ports {ui_in* uio_in* ena rst_n}]
set_input_delay $outside_ns -clock clk $inputs
set_input_transition 0.15 $inputs
set_output_delay $outside_ns -clock clk [all_outputs]
set_load 0.035 [all_outputs]
