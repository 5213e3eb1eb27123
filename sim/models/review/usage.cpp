#include "sim/models/review/usage.h"

#include <algorithm>
#include <optional>
#include <span>

namespace raycaster {
namespace {

// Follows one block's statements in order.
class Walk {
 public:
  explicit Walk(Block& block) : block_(block) {}

  void follow(const Node& node) {
    const std::vector<Node>& parts = node.children;
    const std::string& type = node.type;
    if (type == "varref") {
      if (node.variable != nullptr && !block_.always_written.contains(node.variable)) {
        block_.reads.push_back(&node);
      }
    } else if (type == "assign" || type == "assigndly" || type == "contassign" ||
               type == "readmem") {
      follow(parts.at(0));
      write(parts.at(1), parts[1], node);
    } else if (type == "port" && node.direction == "output") {
      for (const Node& part : parts) write(part, part, node);
    } else if (type == "taskref") {
      call(node);
    } else if (type == "if" || type == "case") {
      branch(node);
    } else if (type != "sentree" && type != "initialstaticstmt") {
      for (const Node& part : parts) follow(part);
    }
  }

 private:
  void write(const Node& part, const Node& target, const Node& statement) {
    if (part.type == "concat") {
      for (const Node& piece : part.children) write(piece, piece, statement);
    } else if (part.variable != nullptr) {
      block_.writes.push_back({part.variable, &target, &statement, conditions_});
      if (statement.type == "assign" || statement.type == "taskref") {
        block_.always_written.insert(part.variable);
      }
    } else if (!part.children.empty()) {
      for (const Node& index : std::span(part.children).subspan(1)) follow(index);
      write(part.children[0], target, statement);
    }
  }

  // Any argument of a task may be an input or an output.
  void call(const Node& task) {
    task.each([&](const Node& node) {
      if (node.variable != nullptr) write(node, node, task);
    });
  }

  void branch(const Node& node) {
    follow(node.children.at(0));
    conditions_.push_back(node.children.data());
    const VariableSet before = block_.always_written;
    std::optional<VariableSet> common;
    if (node.type == "if" && node.children.size() < 3) common = before;
    for (const Node& way : std::span(node.children).subspan(1)) {
      block_.always_written = before;
      follow(way);
      if (!common) common = block_.always_written;
      std::erase_if(*common, [&](auto* each) { return !block_.always_written.contains(each); });
    }
    block_.always_written = common.value_or(before);
    conditions_.pop_back();
  }

  Block& block_;
  std::vector<const Node*> conditions_;
};

void add_blocks(const Node& scope, Usage& usage) {
  for (const Node& item : scope.children) {
    if (item.type == "begin") {  // a generate block
      add_blocks(item, usage);
    } else if (item.type != "var") {
      Walk(usage.blocks.emplace_back(Block{&item})).follow(item);
    } else if (item.direction == "output" || item.direction == "inout") {
      usage.live.insert(&item);
    }
  }
}

}  // namespace

bool Block::is_clocked() const {
  return node->type == "always" && !node->children.empty() &&
         node->children[0].any([](auto& item) { return item.edge == "POS" || item.edge == "NEG"; });
}

Usage::Usage(const Node& unit) : module(&unit) {
  add_blocks(unit, *this);
  for (const Block& block : blocks) {
    if (block.is_initial()) continue;
    for (const Node* read : block.reads) live.insert(read->variable);
  }
}

}  // namespace raycaster
