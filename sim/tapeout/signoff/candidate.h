// What is signed off, what it is held to, and the products that several steps share.
#pragma once

#include <mutex>
#include <optional>
#include <variant>

#include "sim/gates/circuit.h"
#include "sim/gates/synthesis/area.h"
#include "sim/gates/synthesis/flow.h"
#include "sim/models/run/target.h"
#include "sim/tapeout/fill.h"

namespace raycaster {

struct Findings {
  using Figure = std::variant<int64_t, double, std::string, std::vector<std::string>>;
  using Figures = std::vector<std::pair<std::string, Figure>>;
  enum Skip { kNotSkipped, kDoesNotApply, kUnfinished };

  bool passed = true;
  Skip skip = kNotSkipped;  // a step that is skipped has neither passed nor failed
  std::string summary;      // a line or a few
  Figures figures;
  std::vector<Area> modules;
};

class Candidate;

// A script for each lane of the gate-level run, and what they reach between them.
struct Walks {
  std::vector<Script> scripts;
  std::string summary;
  Findings::Figures figures;
};

// What a design promises beyond its RTL. The default promises nothing, and such a design is held
// only to itself.
struct Contract {
  Findings (*check_structure)(Candidate&) = nullptr;
  Walks (*plan_walks)(const Target&, int count, std::optional<int64_t> frames) = nullptr;
  uint8_t busy_ui_in = 0;  // with these buttons, a frame depends on all of the state

  // Its logic is plain and has no x, no pin is x after the shortest reset, it has time in hand for
  // layout, and it runs on the FPGA.
  bool is_strict = false;

  // For a copy of a design that was checked elsewhere: that it is still that design.
  Findings (*check_export)(Candidate&) = nullptr;
};

struct Demands {
  std::optional<double> max_area_um2;
  std::optional<int64_t> frames;  // of a gate-level run
  CellLibrary library;            // the flow has its typical corner, and all are timed
  RoutedLayout routed;            // for a design that has no project to give its settings
};

// Each product is made once, by the first thread to ask, and a failure to make it is thrown to all
// that ask.
class Candidate {
 public:
  // `target.design` is RTL or a netlist, and the flow is of that design.
  Candidate(Target its_target, Contract its_contract, Flow its_flow, Demands its_demands = {})
      : target(std::move(its_target)),
        contract(its_contract),
        flow(std::move(its_flow)),
        demands(std::move(its_demands)) {}

  // Whether the design was given as a netlist of cells, and so has no RTL.
  bool is_netlist() const { return target.design.is_netlist(); }

  const Circuit& rtl_logic();
  const Design& netlist();
  const Circuit& netlist_logic();

  // Runs NAME.ys on the netlist, and reads the NAME.json that it writes.
  Circuit read_netlist(const std::string& name);

  // By every name that the RTL had for a net. The netlist keeps only one of them.
  const NetNumbers& aliases();

  const Target target;
  const Contract contract;
  const Flow flow;
  const Demands demands;

 private:
  template <typename Product>
  struct Shared {
    std::mutex mutex;
    std::optional<Product> product;
    std::exception_ptr failure;

    template <typename Make>
    const Product& get(const Make& make);
  };

  Shared<Circuit> rtl_logic_;
  Shared<Design> netlist_;
  Shared<Circuit> netlist_logic_;
  Shared<NetNumbers> aliases_;
};

// The flow's RTL as it is written. Throws NoCircuit if it is no circuit. If `strict`, that is a
// DesignFault, as is anything but plain logic between flops on the rising edge of clk.
Circuit read_rtl(const Flow& flow, bool strict);

}  // namespace raycaster
