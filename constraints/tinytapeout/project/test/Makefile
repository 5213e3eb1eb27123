# `make` tests the RTL, and `make GATES=yes` tests gate_level_netlist.v with the cells in $PDK_ROOT.

PROJECT_SOURCES = @SOURCES@

SIM ?= icarus
TOPLEVEL_LANG = verilog
COCOTB_TOPLEVEL = tb
COCOTB_TEST_MODULES = test
COCOTB_PLUSARGS += -fst

# tb.v is first, so that its time scale holds for the rest.
VERILOG_SOURCES = tb.v

ifeq ($(GATES),yes)
CELL_MODELS = @CELL_MODELS@
SIM_BUILD = sim_build/gl
COMPILE_ARGS += @GATE_DEFINES@
VERILOG_SOURCES += $(addprefix $(PDK_ROOT)/@PDK@/libs.ref/,$(CELL_MODELS)) gate_level_netlist.v
else
SIM_BUILD = sim_build/rtl
VERILOG_SOURCES += $(addprefix ../src/,$(PROJECT_SOURCES))
endif

include $(shell cocotb-config --makefiles)/Makefile.sim
