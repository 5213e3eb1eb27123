# make DESIGN=path/to/export PREFIX=where/raycaster/is/installed
PREFIX ?= /usr

# The library needs the system's g++, and a Verilator from conda-forge would use its own.
test:
	verilator --binary -j 0 --top-module testbench -MAKEFLAGS "CXX=g++ LINK=g++" \
	  -LDFLAGS "-L$(PREFIX)/lib -Wl,-rpath,$(PREFIX)/lib -lraycaster" \
	  testbench.sv $(PREFIX)/share/raycaster/raycaster_checker.sv $(DESIGN)/src/*.v
	obj_dir/Vtestbench
