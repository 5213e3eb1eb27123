#include "sim/models/review/pitfalls.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>

#include "sim/base/text.h"
#include "sim/models/project/lexer.h"
#include "sim/models/review/top_ports.h"

namespace raycaster {
namespace {

// Verilator keeps the value of a parameter, or of a constant wire, in its declaration.
bool has_fixed_value(const Node& variable) { return !variable.children.empty(); }

// The clocked writes to each register that has an initial value, in the order of the source.
std::vector<std::vector<Write>> initialised_in(const Usage& usage) {
  VariableSet initialised;
  for (const Block& block : usage.blocks) {
    if (!block.is_initial()) continue;
    for (const Write& write : block.writes) initialised.insert(write.variable);
  }
  std::vector<std::vector<Write>> registers;
  std::map<const Node*, size_t> indices;
  for (const Block& block : usage.blocks) {
    if (!block.is_clocked()) continue;
    for (const Write& write : block.writes) {
      const bool is_temporary =
          write.statement->type == "assign" && !usage.live.contains(write.variable);
      if (!initialised.contains(write.variable) || is_temporary ||
          write.statement->type == "taskref")
        continue;
      const auto [index, is_new] = indices.emplace(write.variable, registers.size());
      if (is_new) registers.emplace_back();
      registers[index->second].push_back(write);
    }
  }
  return registers;
}

bool may_be_constant(const Node& value) {
  if (value.type != "cond") return value.type == "const";
  return may_be_constant(value.children.at(1)) || may_be_constant(value.children.at(2));
}

void find_unreset_registers(const Usage& usage, SourceWarnings& warnings) {
  const auto names_reset = [](const Node& node) {
    const std::string name = lower_case(node.name);
    return name.find("rst") != name.npos || name.find("reset") != name.npos;
  };
  const auto resets = [&](const Write& write) {
    const Node& value = write.statement->children.at(0);
    return may_be_constant(value) || value.any(names_reset) ||
           std::ranges::any_of(write.conditions,
                               [&](auto* each) { return each->any(names_reset); });
  };
  // A stage of a pipeline loses its first value after one clock.
  const auto remembers = [](const Write& write) {
    return !write.conditions.empty() || write.statement->children.at(0).any([&](auto& node) {
      return node.variable == write.variable;
    });
  };
  for (const std::vector<Write>& writes : initialised_in(usage)) {
    const Node& variable = *writes[0].variable;
    if (std::ranges::any_of(writes, resets) || !std::ranges::all_of(writes, remembers)) continue;
    warnings.push_back({kInitialValueWarning, variable.place,
                        fmt::format("'{}' has an initial value and no reset; silicon ignores that "
                                    "value, as --power-up random shows",
                                    variable.name)});
  }
}

void find_static_variables(const Block& block, const std::set<std::string>& called,
                           SourceWarnings& warnings) {
  if (!block.is_routine() || !called.contains(block.node->name)) return;
  VariableSet locals;
  block.node->each([&](const Node& node) {
    if (node.type != "var" || has_fixed_value(node) || node.direction == "inout") return;
    if (node.direction != "input") locals.insert(&node);
    const bool is_result = block.node->type == "func" && node.name == block.node->name;
    if (is_result && !block.always_written.contains(&node)) {
      warnings.push_back({"static", node.place,
                          fmt::format("function '{}' does not always set its result; Icarus then "
                                      "gives the last call's, and synthesis any value",
                                      node.name)});
    }
  });
  for (const Node* read : block.reads) {
    if (locals.erase(read->variable) == 0) continue;
    warnings.push_back(
        {"static", read->place,
         fmt::format("'{}' is read before '{}' sets it; Icarus keeps a static variable "
                     "from call to call, and synthesis does not",
                     read->name, block.node->name)});
  }
}

void find_incomplete_list(const Block& block, SourceWarnings& warnings) {
  const Node& always = *block.node;
  if (always.type != "always" || always.children.empty() || block.is_clocked()) return;
  VariableSet covered;
  always.children[0].each([&](const Node& node) { covered.insert(node.variable); });
  covered.erase(nullptr);
  if (always.children[0].type != "sentree" || covered.empty()) return;
  for (const Write& write : block.writes) covered.insert(write.variable);
  for (const Node* read : block.reads) {
    if (covered.contains(read->variable) || has_fixed_value(*read->variable)) continue;
    warnings.push_back({"sensitivity", always.place,
                        fmt::format("the sensitivity list lacks '{}', so simulators and synthesis "
                                    "differ; write @*",
                                    read->name)});
    return;
  }
}

void find_simulation_only(const Node& node, SourceWarnings& warnings) {
  static const std::map<std::string, std::string> constructs = {
      {"time", "$time is always 0 here"},
      {"timed", "$realtime is always 0 here"},
      {"rand", "$random gives other numbers in each simulator"},
      {"urandomrange", "$urandom_range gives other numbers in each simulator"},
      {"assignforce", "force differs between simulators"}};
  if (node.type == "display" || node.type == "sformatf") return;  // a message reaches no pin
  if (const auto found = constructs.find(node.type); found != constructs.end()) {
    warnings.push_back({node.type, node.place, found->second + ", and cannot be synthesised"});
  }
  for (const Node& child : node.children) find_simulation_only(child, warnings);
}

// The first bit that a write sets and the one after its last, if they are fixed.
std::optional<std::pair<int64_t, int64_t>> bits_of(const Write& write) {
  const Node& target = *write.target;
  if (target.type == "varref") return {{0, INT64_MAX}};
  if (target.type != "sel" || target.children.at(0).type != "varref") return std::nullopt;
  const Node& lowest = target.children.at(1);
  if (lowest.type != "const") return std::nullopt;
  const int64_t first = std::strtoll(lowest.name.c_str() + lowest.name.find('h') + 1, nullptr, 16);
  return {{first, first + target.width}};
}

void find_multiple_drivers(const Usage& usage, bool has_three_state, SourceWarnings& warnings) {
  struct Driver {
    const Block* block;
    std::pair<int64_t, int64_t> bits;
  };
  std::map<const Node*, std::vector<Driver>> drivers;
  VariableSet reported;
  for (const Block& block : usage.blocks) {
    for (const Write& write : block.writes) {
      const std::string& how = write.statement->type;
      const bool is_net = how == "contassign" || how == "port";
      const auto bits = bits_of(write);
      if (!bits || block.is_routine() || how == "taskref" || (is_net && has_three_state) ||
          (block.is_initial() && !has_fixed_value(*write.variable)) ||
          !usage.live.contains(write.variable)) {
        continue;
      }
      const auto clashes = [&](const Driver& other) {
        return other.block != &block && other.bits.first < bits->second &&
               bits->first < other.bits.second;
      };
      std::vector<Driver>& earlier = drivers[write.variable];
      if (std::ranges::any_of(earlier, clashes) && reported.insert(write.variable).second) {
        warnings.push_back({"drivers", write.target->place,
                            fmt::format("'{}' has more than one driver", write.variable->name)});
      }
      earlier.push_back({&block, *bits});
    }
  }
}

// `inputs` has the module and the name of each input that is read.
void find_open_inputs(const Node& instance,
                      const std::set<std::pair<std::string, std::string>>& inputs,
                      SourceWarnings& warnings) {
  for (const Node& port : instance.children) {
    if (!port.children.empty() || !inputs.contains({instance.module, port.name})) continue;
    warnings.push_back(
        {"open input", instance.place,
         fmt::format("input '{}' of '{}' is not connected", port.name, instance.name)});
  }
}

bool drives_z(const Node& node) {
  if (node.type != "contassign" && node.type != "assign") return node.type == "bufif1";
  return node.children.at(0).any([](const Node& part) {
    return part.type == "const" && part.name.find('z') != std::string::npos;
  });
}

}  // namespace

SourceWarnings pitfalls_in(const std::vector<Usage>& modules) {
  std::set<std::string> called;
  std::set<std::pair<std::string, std::string>> inputs;
  bool has_three_state = false;
  for (const Usage& usage : modules) {
    usage.module->each([&](const Node& node) {
      if (node.type == "funcref" || node.type == "taskref") called.insert(node.name);
      has_three_state |= drives_z(node);
    });
    for (const Node* variable : usage.live) {
      if (variable->direction == "input" && !variable->place.starts_with(kFpgaCellsAlias))
        inputs.emplace(usage.module->name, variable->name);
    }
  }
  SourceWarnings warnings;
  for (const Usage& usage : modules) {
    find_multiple_drivers(usage, has_three_state, warnings);
    find_unreset_registers(usage, warnings);
    find_simulation_only(*usage.module, warnings);
    for (const Block& block : usage.blocks) {
      find_static_variables(block, called, warnings);
      find_incomplete_list(block, warnings);
      find_open_inputs(*block.node, inputs, warnings);
    }
  }
  return warnings;
}

std::vector<RegisterName> all_registers(const std::vector<Usage>& modules) {
  std::set<std::pair<std::string, std::string>> names;
  for (const Usage& usage : modules) {
    for (const Block& block : usage.blocks) {
      for (const Write& write : block.writes) {
        const bool is_latch =
            block.node->type == "always" && !block.always_written.contains(write.variable);
        if (block.is_clocked() || is_latch)
          names.emplace(usage.module->module, write.variable->name);
      }
    }
  }
  std::vector<RegisterName> registers;
  for (const auto& [module, name] : names) {
    if (is_identifier(module) && is_identifier(name)) registers.push_back({module, name});
  }
  return registers;
}

std::vector<RegisterName> initialised_registers(const std::vector<Usage>& modules) {
  std::vector<RegisterName> registers;
  for (const Usage& usage : modules) {
    for (const std::vector<Write>& writes : initialised_in(usage)) {
      const RegisterName each = {usage.module->module, writes[0].variable->name};
      if (is_identifier(each.module) && is_identifier(each.name)) registers.push_back(each);
    }
  }
  return registers;
}

}  // namespace raycaster
