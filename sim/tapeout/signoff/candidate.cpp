#include "sim/tapeout/signoff/candidate.h"

#include "sim/base/error.h"
#include "sim/gates/cells.h"
#include "sim/gates/synthesis/synthesis.h"

namespace raycaster {
namespace {

// Synthesis drops the address bits that a memory is too small for and the bits of a product that
// nothing reads, and divides by shifting. A proof is slow or fails unless the RTL does so too.
constexpr const char* kReduceWidths =
    "opt_expr -keepdc; opt_expr t:$mul t:$div t:$mod; opt_clean; wreduce -keepdc";

Circuit circuit_from(const Flow& flow, const std::string& name, bool strict) {
  try {
    Circuit circuit = parse_circuit(read_file(flow / (name + ".json")), flow.rtl().top);
    if (strict) circuit.require_plain();
    return circuit;
  } catch (const NoCircuit& refusal) {
    if (strict) throw DesignFault("{}", refusal.reason);
    throw;
  }
}

}  // namespace

template <typename Product>
template <typename Make>
const Product& Candidate::Shared<Product>::get(const Make& make) {
  const std::scoped_lock lock(mutex);
  if (failure) std::rethrow_exception(failure);
  try {
    return product ? *product : product.emplace(make());
  } catch (...) {
    failure = std::current_exception();
    throw;
  }
}

Circuit read_rtl(const Flow& flow, bool strict) {
  flow.yosys("rtl_logic", {{"REDUCE_WIDTHS", strict ? "" : kReduceWidths}});
  return circuit_from(flow, "rtl_logic", strict);
}

const Circuit& Candidate::rtl_logic() {
  return rtl_logic_.get([&] { return read_rtl(flow, contract.is_strict); });
}

const Design& Candidate::netlist() {
  return netlist_.get([&] {
    Design made = is_netlist() ? adopt_netlist(flow)
                               : synthesise(flow, {.as_simulated = !contract.is_strict});
    const Names cells = cells_used(Outline(read_file(made.sources[0])), made.top);
    write_file(flow / "models/netlist_cells.v",
               cells.empty() ? "" : cell_models(cells, made.liberty, flow.options()));
    return made;
  });
}

Circuit Candidate::read_netlist(const std::string& name) {
  netlist();
  flow.yosys(name, {{"UNNAMED_CELLS", is_netlist() ? "*" : "_*_"}});
  return circuit_from(flow, name, contract.is_strict);
}

const Circuit& Candidate::netlist_logic() {
  return netlist_logic_.get([&] { return read_netlist("netlist_logic"); });
}

const NetNumbers& Candidate::aliases() {
  const std::string& top = netlist().top;
  return aliases_.get([&] { return parse_net_numbers(read_file(flow / "names.json"), top); });
}

}  // namespace raycaster
