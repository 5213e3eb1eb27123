// A design as Verilator has elaborated it, read from its XML or, since 5.022, from its JSON.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "sim/models/verilator.h"

namespace raycaster {

// The types and the order of children are those of the XML. An assignment has its value and then
// its target. An "if" has its condition and then a "begin" for each branch.
struct Node {
  std::string type;       // such as "module", "var", "always", "assigndly" or "varref"
  std::string name;       // a constant's is its value, such as 8'h3c
  std::string place;      // "ALIAS:LINE"
  std::string module;     // the one that an instance is of; a module's name in the source
  std::string direction;  // "input", "output" or "inout", for a port or a connection to one
  std::string edge;       // for an item of a sensitivity list, such as "POS" or "CHANGED"
  int width = 0;          // 0 unless it is a plain vector
  int left = 0;           // a plain vector's range
  int right = 0;
  const Node* variable = nullptr;  // the "var" that a "varref" names, if it is in the same module
  std::vector<Node> children;

  // Calls `visit` on this node and on all below it.
  template <typename Visit>
  void each(const Visit& visit) const {
    visit(*this);
    for (const Node& child : children) child.each(visit);
  }

  // Whether `test` holds for this node or for one below it.
  template <typename Test>
  bool any(const Test& test) const {
    bool found = false;
    each([&](const Node& node) { found = found || test(node); });
    return found;
  }
};

// The options that make Verilator write the tree in the folder that it runs in.
Words syntax_tree_options();

// The modules and packages. Their nodes point at each other, so they may be moved but not copied.
std::vector<Node> read_syntax_tree(const std::filesystem::path& folder);

}  // namespace raycaster
