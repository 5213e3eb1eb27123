// The structure of a design that has no contract. Only what no flow would build is a fault.
#include <fmt/format.h>

#include <algorithm>

#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/tapeout/signoff/steps.h"

namespace raycaster {
namespace {

// Such as "a[0] and 2 more".
std::string first_of(const std::vector<std::string>& names) {
  return names[0] + (names.size() > 1 ? fmt::format(" and {} more", names.size() - 1) : "");
}

std::vector<std::string> advice_on(const Circuit& circuit) {
  std::vector<std::string> advice;
  if (const std::vector<std::string> outputs = outputs_from_logic(circuit); !outputs.empty()) {
    advice.push_back("outputs that come from logic can glitch: " + first_of(outputs));
  }
  const auto advise = [&](const std::string& text, const auto& applies) {
    const auto first = std::ranges::find_if(circuit.flops, applies);
    if (first == circuit.flops.end()) return;
    std::vector<std::string> names(std::ranges::count_if(circuit.flops, applies));
    names[0] = circuit.name_of(first->q);
    advice.push_back(text + ": " + first_of(names));
  };
  advise("see that these latches are meant", [](const Flop& flop) { return flop.is_latch; });
  advise("a gated or derived clock can glitch", [&](const Flop& flop) {
    return !flop.is_latch && flop.clock.node() != circuit.clock.node();
  });
  return advice;
}

// A loop of instantiated cells may be meant, as in a ring oscillator.
const Circuit& logic_of(Candidate& candidate) {
  try {
    return candidate.is_netlist() ? candidate.netlist_logic() : candidate.rtl_logic();
  } catch (const NoCircuit& refusal) {
    const std::string& reason = refusal.reason;
    if (reason.ends_with("more than one driver") ||
        (reason.ends_with("combinational loop") && candidate.flow.cells().empty())) {
      throw DesignFault("{}", reason);
    }
    throw;
  }
}

}  // namespace

std::vector<std::string> outputs_from_logic(const Circuit& circuit) {
  std::vector<std::string> names;
  for (const auto& [name, net] : bits_of(circuit.outputs)) {
    if (!net.is_constant() && std::ranges::count(circuit.flops, net, &Flop::q) == 0) {
      names.push_back(name);
    }
  }
  return names;
}

Findings lint_design(Candidate& candidate) {
  if (candidate.contract.check_structure != nullptr && !candidate.is_netlist()) {
    return candidate.contract.check_structure(candidate);
  }
  const Circuit& circuit = logic_of(candidate);
  std::vector<std::string> advice = advice_on(circuit);
  const std::vector<std::string>& warnings = candidate.target.design.warnings;
  advice.insert(advice.end(), warnings.begin(), warnings.end());
  std::string summary = "no loop, and no net with two drivers";
  for (const std::string& line : advice) summary += "\nadvice: " + line;
  return {.summary = summary,
          .figures = {{"rtl_flops", std::ssize(circuit.flops)}, {"advice", advice}}};
}

}  // namespace raycaster
