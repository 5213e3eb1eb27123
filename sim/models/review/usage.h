// Which variables each part of a module reads and writes.
#pragma once

#include <set>
#include <vector>

#include "sim/models/review/syntax_tree.h"

namespace raycaster {

using VariableSet = std::set<const Node*>;

struct Write {
  const Node* variable;
  const Node* target;     // the variable's "varref", or a selection from it
  const Node* statement;  // an assignment, an instance's port, a task call or a $readmem
  std::vector<const Node*> conditions;  // of the "if"s and "case"s round it
};

// An always or initial block, a continuous assignment, an instance, a function or a task.
struct Block {
  bool is_initial() const { return node->type.starts_with("initial"); }
  bool is_routine() const { return node->type == "func" || node->type == "task"; }
  bool is_clocked() const;

  const Node* node;
  std::vector<Write> writes;
  std::vector<const Node*> reads;  // each "varref" that may see a value from before this run of it
  VariableSet always_written;      // a "case" is taken to cover every value, and a loop to run
};

struct Usage {
  explicit Usage(const Node& unit);

  const Node* module;
  std::vector<Block> blocks;
  VariableSet live;  // the outputs, and all that a block other than an initial one reads
};

}  // namespace raycaster
