// From RTL to a netlist of a library's cells, or of Yosys's generic gates.
#pragma once

#include "sim/gates/synthesis/flow.h"

namespace raycaster {

struct SynthesisOptions {
  // No state machine is recoded, and no flop is merged into a memory, so a proof can pair them all.
  // An x in a literal or a data file is low, as it is in Verilator.
  bool as_simulated = false;
  bool for_speed = false;  // the cells are chosen, buffered and sized for delay, and not for area
};

// Writes netlist.v in the flow's folder, and gives it as a design with the RTL's name, top and
// ports. It is flat, every net but the ports is one bit wide, and it has the power pins that one
// from layout would. Generic gates are continuous assignments and plain D flops. Throws BadInput if
// Yosys refuses the RTL.
//
//     const Design netlist = synthesise(Flow(rtl, liberty, folder.path()));
Design synthesise(const Flow& flow, SynthesisOptions options = {});

// Leaves the same files for a design that is a netlist already. Its area leaves out the cells that
// have no logic.
Design adopt_netlist(const Flow& flow);

// The netlist that either left in the flow's folder.
Design netlist_of(const Flow& flow);

}  // namespace raycaster
