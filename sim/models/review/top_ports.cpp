#include "sim/models/review/top_ports.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>

#include "sim/models/board/signal_names.h"
#include "sim/models/review/usage.h"

namespace raycaster {
namespace {

const Node* declared_in(const Node& module, std::string_view name) {
  const auto found = std::ranges::find_if(
      module.children, [&](const Node& node) { return node.type == "var" && node.name == name; });
  return found == module.children.end() ? nullptr : &*found;
}

// A parameter of a model in fpga_cells.v.
std::optional<double> cell_figure(const Node& module, const std::string& name) {
  if (!module.place.starts_with(kFpgaCellsAlias)) return std::nullopt;
  const Node* parameter = declared_in(module, name);
  if (parameter == nullptr || parameter->children.empty()) return std::nullopt;
  return std::strtod(parameter->children[0].name.c_str(), nullptr);
}

// Whether a branch, or a value, gives constants and nothing else.
bool is_fixed(const Node& node) {
  if (node.type == "assign" || node.type == "assigndly") return is_fixed(node.children.at(0));
  if (node.type != "begin") return node.type == "const";
  return !node.children.empty() && std::ranges::all_of(node.children, is_fixed);
}

// Follows an input through wires, inverters, instances and PLLs, and notes its uses in the port.
class InputTracer {
 public:
  InputTracer(const Node& top, const std::vector<Node>& modules) : top_(top) {
    for (const Node& module : modules) modules_[module.name] = &module;
  }

  void trace(const Node& input, TopPort& port) {
    port_ = &port;
    seen_.clear();
    follow({.variable = &input});
  }

 private:
  struct Net {
    std::vector<const Node*> instances;  // from the top down to its module
    const Node* variable = nullptr;
    bool inverted = false;
    ClockRate rate;
  };

  const Node& module_of(const Net& net) const {
    return net.instances.empty() ? top_ : *modules_.at(net.instances.back()->module);
  }

  // If `value` is the net or its inverse, whether it is the inverse of the input.
  static std::optional<bool> inversion(const Node& value, const Net& net) {
    if (value.variable == net.variable) return net.inverted;
    if (value.type != "not" && value.type != "lognot") return std::nullopt;
    if (value.children.at(0).variable != net.variable) return std::nullopt;
    return !net.inverted;
  }

  void follow(const Net& net) {
    if (net.variable == nullptr || !seen_.emplace(net.instances, net.variable).second) return;
    if (is_low_reset_name(net.variable->name)) vote(!net.inverted);
    module_of(net).each([&](const Node& node) {
      if (node.type == "contassign") follow_assignment(node, net);
      if (node.type == "instance") follow_into(node, net);
      if (node.type == "sentree") note_edges(node, net);
      if (node.type == "if" || node.type == "cond") note_choice(node, net);
    });
    if (net.variable->direction == "output" && !net.instances.empty()) follow_out(net);
  }

  void follow_assignment(const Node& assignment, const Net& net) {
    const std::optional<bool> inverted = inversion(assignment.children.at(0), net);
    if (!inverted) return;
    const Node& target = assignment.children.at(1);
    Net next = {net.instances, target.variable, *inverted, net.rate};
    if (const auto ratio = cell_figure(module_of(net), "RATIO_" + target.name)) {
      const double input_hz = cell_figure(module_of(net), "INPUT_HZ").value_or(0);
      if (!net.rate.through_pll) port_->pll_hz = input_hz;
      next.rate = {net.rate.ratio * *ratio, true};
    }
    follow(next);
  }

  void follow_into(const Node& instance, const Net& net) {
    if (!modules_.contains(instance.module)) return;
    for (const Node& connection : instance.children) {
      if (connection.direction == "output" || connection.children.empty()) continue;
      const std::optional<bool> inverted = inversion(connection.children[0], net);
      if (!inverted) continue;
      Net next = {net.instances, nullptr, *inverted, net.rate};
      next.instances.push_back(&instance);
      next.variable = declared_in(module_of(next), connection.name);
      follow(next);
    }
  }

  void follow_out(const Net& net) {
    for (const Node& connection : net.instances.back()->children) {
      if (connection.name != net.variable->name || connection.children.empty()) continue;
      Net next = {net.instances, connection.children[0].variable, net.inverted, net.rate};
      next.instances.pop_back();
      follow(next);
    }
  }

  void note_edges(const Node& list, const Net& net) {
    for (const Node& item : list.children) {
      if ((item.edge != "POS" && item.edge != "NEG") || item.children.empty()) continue;
      const std::optional<bool> inverted = inversion(item.children[0], net);
      if (!inverted) continue;
      if (list.children.size() > 1) vote((item.edge == "NEG") != *inverted);
      if (!list.place.starts_with(kFpgaCellsAlias)) note_clocked_block(net);
    }
  }

  void note_clocked_block(const Net& net) {
    auto rate = std::ranges::find_if(port_->rates, [&](const ClockRate& each) {
      return std::abs(each.ratio / net.rate.ratio - 1) < 1e-6;
    });
    if (rate == port_->rates.end()) rate = port_->rates.insert(rate, net.rate);
    ++rate->blocks;
    if (rate->times_video || !net.rate.through_pll) return;
    rate->times_video = std::ranges::any_of(module_of(net).children, [](const Node& node) {
      return node.type == "var" && is_hsync_name(node.name);
    });
  }

  // Of the two ways, the reset is the one that gives only constants.
  void note_choice(const Node& choice, const Net& net) {
    const std::vector<Node>& parts = choice.children;
    const std::optional<bool> inverted = inversion(parts.at(0), net);
    if (!inverted || parts.size() < 2) return;
    const bool when_false = parts.size() > 2 && is_fixed(parts[2]);
    if (is_fixed(parts[1]) != when_false) vote(when_false != *inverted);
  }

  void vote(bool resets_when_low) { port_->resets_when_low += resets_when_low ? 1 : -1; }

  const Node& top_;
  std::map<std::string, const Node*> modules_;
  TopPort* port_ = nullptr;
  std::set<std::pair<std::vector<const Node*>, const Node*>> seen_;
};

}  // namespace

TopPorts ports_of(const Node& top, const std::vector<Node>& modules) {
  // Tiny Tapeout's ports are known, so only a PLL leaves anything to find out.
  const auto is_cell = [](const Node& module) { return module.place.starts_with(kFpgaCellsAlias); };
  const bool is_known =
      declared_in(top, "uo_out") != nullptr && std::ranges::none_of(modules, is_cell);
  InputTracer tracer(top, modules);
  TopPorts ports;
  for (const Node& node : top.children) {
    if (node.type != "var" || node.direction.empty()) continue;
    ports.push_back({node.name, node.place, node.direction, node.width, node.left, node.right});
    if (!is_known && node.direction == "input" && node.width == 1) tracer.trace(node, ports.back());
  }
  return ports;
}

const TopPort* find_port(const TopPorts& ports, std::string_view name) {
  const auto found = std::ranges::find(ports, name, &TopPort::name);
  return found == ports.end() ? nullptr : &*found;
}

bool reads_uio_back(const Usage& top) {
  const Node* input = declared_in(*top.module, "uio_in");
  const Node* enables = declared_in(*top.module, "uio_oe");
  if (input == nullptr || enables == nullptr) return false;
  if (!enables->children.empty() && enables->children[0].name.ends_with("'h0")) return false;
  return std::ranges::any_of(top.blocks, [&](const Block& block) {
    const auto is_unused = [&](const Write& write) {
      return write.statement->type == "contassign" && !top.live.contains(write.variable);
    };
    return block.node->any([&](const Node& node) { return node.variable == input; }) &&
           (block.writes.empty() || !std::ranges::all_of(block.writes, is_unused));
  });
}

}  // namespace raycaster
