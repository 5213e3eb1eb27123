# Static timing and power of the netlist at one corner, with the library's wire-load model. A line
# that starts with "figure" goes into the report.

read_liberty @LIBRARY@
read_verilog netlist.v
link_design @TOP@

set period_ns @PERIOD_NS@
source chip.sdc
if {@HAS_CLOCK_TREE@} {
  set_propagated_clock [get_clocks clk]
}
report_checks -path_delay max -fields {slew cap} -digits 3
report_checks -path_delay min -fields {slew cap} -digits 3
puts "figure setup_slack_ns [sta::worst_slack -max]"
puts "figure hold_slack_ns [sta::worst_slack -min]"
puts "figure flops [llength [all_registers]]"
puts "figure untimed_flops [expr {[llength [all_registers]] - [llength [all_registers -clock clk]]}]"

set_power_activity -global -activity @ACTIVITY@
report_power -digits 6 > @LIBRARY@.power.txt
regexp {\nTotal +(\S+) +(\S+) +(\S+)} [read [open @LIBRARY@.power.txt]] row internal switching leakage
# OpenSTA 2.0 charges every transition with the internal energy of both a rise and a fall.
if {[string match 2.0.* [sta::version]]} {
  set internal [expr {$internal / 2}]
}
puts "figure power_w [expr {$internal + $switching + $leakage}]"
