// Which modules a text defines and which it uses. Verilator answers only for a whole design that
// compiles; this reads any one file, and never fails.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "sim/models/project/lexer.h"

namespace raycaster {

using Names = std::set<std::string, std::less<>>;

struct Outline {
  // A module, a package or an interface.
  struct Unit {
    Names uses;     // the modules it instantiates, and the packages it names
    Names outputs;  // the words of its output declarations, which include its ports' names
    bool is_module = false;
    bool is_stub = false;       // it has outputs, and nothing to drive them
    bool is_structural = true;  // only instances and continuous assignments, as in a netlist
    size_t begin = 0;           // in the text, just after its name
    size_t end = 0;             // just after its `endmodule`
    size_t digest = 0;          // the same for units that differ only in comments and spacing
  };

  std::map<std::string, Unit, std::less<>> units;
  std::map<std::string, Unit, std::less<>> redefined;  // second definitions that differ
  Names imports;                                       // packages named outside any unit
  std::vector<std::string> strings;                    // the string literals

  explicit Outline(std::string_view verilog = {});

  // `top` and all that it uses, directly or not, whether defined here or not.
  Names reached_from(const std::string& top) const;

  // The modules with Tiny Tapeout's ports that no other such module uses. If none has
  // those ports, then a name that starts with tt_um_ counts instead, or failing that any output.
  std::vector<std::string> likely_tops() const;
};

}  // namespace raycaster
