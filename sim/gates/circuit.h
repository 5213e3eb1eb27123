// A flat design as logic between flops, with the names of its ports and nets.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "sim/base/error.h"
#include "sim/gates/aig.h"
#include "sim/models/builder.h"

namespace raycaster {

struct Flop {
  Net d;
  Net q;      // a free net
  Net clock;  // it acts on a rising edge, or if it is a latch, while this is high
  bool is_latch = false;
  Net reset = kLow;  // asynchronous, while it is high
  bool reset_value = false;
};

using Ports = std::map<std::string, Nets>;

// One entry for each bit, such as "rst_n" or "u_timing.row[3]". A net may have many names.
using NetNames = std::map<std::string, Net>;

NetNames bits_of(const Ports& ports);

struct Circuit {
  std::string top;
  Aig logic;
  Net clock = logic.free_net();  // the port clk
  Ports inputs;                  // all the others
  Ports outputs;
  std::vector<Flop> flops;  // those that can reach an output
  NetNames names;

  Nets state() const;       // each flop's q
  Nets next_state() const;  // each flop's d
  Nets pins() const;        // the bits of a `Pins` word

  // Its shortest name, for a message: the design's own, where synthesis has kept one.
  std::string name_of(Net net) const;

  // The same for each flop, or its number. A name in `preferred` comes before any other.
  std::vector<std::string> flop_names(const NetNames& preferred = {}) const;

  // Whether it takes d on each rising edge of clk, and does nothing else.
  bool is_plain(const Flop& flop) const;

  // Throws NoCircuit unless every flop is plain, and no logic reads clk.
  void require_plain() const;

  // Its logic in another graph, with these nets for its flops' outputs and for those of its inputs
  // that `ports` has.
  Copier copy_into(Aig& graph, const Nets& flop_outputs, const Ports& ports) const;

  // With these inputs gone, and zeros in their place. It has no names.
  Circuit with_tied_low(const std::set<std::string>& ports) const;
};

struct NoCircuit : BadInput {
  NoCircuit(const std::string& top, const std::string& why)
      : BadInput("{} is not plain logic between flops: {}. 'check --design' can simulate it", top,
                 why),
        reason(why) {}

  std::string reason;  // such as "held[3] is a latch"
};

// Reads what Yosys's write_json makes of a flat module of its single-bit cells. Throws NoCircuit,
// naming the net, for a loop, an x, a net without exactly one driver, or a cell of another kind.
Circuit parse_circuit(const std::string& json_text, const std::string& top);

// The same for Verilog: a library's cells, Yosys's generic gates, or RTL, inside its wrapper if
// it has one. No flop is optimised.
Circuit read_circuit(const Design& design, const BuildOptions& options = {});

// Yosys's number for each named bit of a module, whatever its cells are. 0 and 1 are the constants.
using NetNumbers = std::map<std::string, int>;
NetNumbers parse_net_numbers(const std::string& json_text, const std::string& top);

}  // namespace raycaster
