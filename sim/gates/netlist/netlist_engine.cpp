#include "sim/gates/netlist/netlist_engine.h"

#include "sim/gates/circuit.h"
#include "sim/gates/engine/assembler.h"
#include "sim/gates/netlist/block_device.h"

namespace raycaster {
namespace {

// The loops' operations on each clock, as a share of the circuit's gates, at which the engine is as
// fast as Verilator's profile-guided model on a Zen 3. On a Zen 5 it is still three times as fast.
constexpr double kBreakEven = 0.7;

// A short trial, of which the first half lets the loops group their gates.
bool is_too_busy(const std::shared_ptr<const Schedule>& schedule, int gates) {
  constexpr int kRuns = 16;
  std::vector<Pins> pins(3200);
  BlockDevice device(schedule, {});
  const auto operations_after = [&](int runs) {
    while (runs-- > 0) device.run({}, pins);
    return double(device.loop_operations());
  };
  device.run({.rst_n = false}, std::span(pins).first(16));
  const double before = operations_after(kRuns);
  return (operations_after(kRuns) - before) / double(kRuns * pins.size()) > kBreakEven * gates;
}

}  // namespace

std::optional<std::string> choose_netlist_engine(Design& design, const BuildOptions& options) {
  if (!design.is_netlist()) return std::nullopt;
  if (design.pmod) return "the bit-parallel engine has no QSPI Pmod";
  if (!can_assemble()) return "the bit-parallel engine needs an x86-64 processor with AVX2";
  try {
    const Circuit circuit = read_circuit(design, options);
    const auto schedule = std::make_shared<const Schedule>(unroll_clocking(circuit));
    if (is_too_busy(schedule, circuit.logic.size())) {
      return "most of its logic is in feedback loops that change on every clock";
    }
    design.make_device = [schedule](PowerUp power_up) {
      return std::make_unique<BlockDevice>(schedule, power_up);
    };
    return std::nullopt;
  } catch (const NoCircuit& refusal) {
    return refusal.reason;
  }
}

}  // namespace raycaster
