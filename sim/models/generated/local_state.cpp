#include "sim/models/generated/local_state.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <set>
#include <sstream>

#include "sim/models/project/lexer.h"

namespace raycaster {
namespace {

constexpr std::string_view kSelfParameter = "(Vmodel___024root* vlSelf";

// The root seen from another module, and what may take a signal by reference at its declared size.
constexpr std::array kNeedRoot = {"vlSymsp->TOP.", "vlSymsp->TOP)", "__VnoInFunc",
                                  "VlAssocArray",  "VlQueue",       "vlSelf->name("};

std::string name_at(std::string_view code, size_t at) {
  return {code.begin() + at, std::find_if_not(code.begin() + at, code.end(), is_word_character)};
}

// The type that a line declares, as a whole word if Verilator masks the signal itself. One of
// exactly 8 or 16 bits could rely on its type to cut it. Empty if the line declares no scalar.
std::string scalar_type(const std::string& line) {
  char size = 0;
  int high = 0;
  int low = 0;
  char after = 0;
  // NOLINTNEXTLINE(cert-err34-c): Verilator wrote the numbers
  if (std::sscanf(line.c_str(), " %cData/*%d:%d*/%c", &size, &high, &low, &after) != 4) return "";
  const int bits = std::abs(high - low) + 1;
  if (after != ' ' || std::string_view("CSIQ").find(size) == std::string_view::npos) return "";
  return size == 'Q' || bits == 8 || bits == 16 ? size + std::string("Data") : "IData";
}

}  // namespace

bool can_use_state(std::string_view logic) {
  return std::ranges::none_of(kNeedRoot,
                              [&](const char* text) { return logic.find(text) != logic.npos; });
}

// Verilator escapes a double underscore in a signal's name, so none can be `root__`.
std::string state_struct(std::string_view header, std::string_view functions) {
  std::map<std::string, std::string> scalars;  // their types, by name
  std::set<std::string> names;
  const auto as_declared = [](const std::string& name) {
    return "decltype(Vmodel___024root::" + name + ")";
  };
  // The design's own structs may come before the class.
  std::istringstream lines{std::string(header.substr(header.rfind("\nclass ")))};
  for (std::string line; std::getline(lines, line);) {
    if (const std::string type = scalar_type(line); !type.empty()) {
      scalars[name_at(line, line.find("*/ ") + 3)] = type;
    } else if (line.find(" VL_IN") != line.npos || line.find(" VL_OUT") != line.npos) {
      const std::string port = name_at(line, line.find_first_not_of("(&", line.find('(')));
      if (line.find("W(") == line.npos && line.find('[') == line.npos) {
        scalars[port] = as_declared(port);
      }
      names.insert(port);
    }
  }
  for (const std::string_view use : {"vlSelf->", "vlSelfRef."}) {
    for (size_t at = functions.find(use); at != functions.npos; at = functions.find(use, at + 1)) {
      const std::string name = name_at(functions, at + use.size());
      if (!functions.substr(at + use.size() + name.size()).starts_with('(')) names.insert(name);
    }
  }

  std::string members;
  std::string stores;
  for (const std::string& name : names) {
    // The triggers are arrays, but every index is a constant.
    const bool is_trigger = name.starts_with("__V") && name.ends_with("Triggered");
    const std::string type =
        scalars.contains(name) ? scalars[name] : as_declared(name) + (is_trigger ? "" : "&");
    members += fmt::format("  {0} {1} = root__.{1};\n", type, name);
    if (!type.ends_with('&')) stores += fmt::format("  state.root__.{0} = state.{0};\n", name);
  }
  return fmt::format(
      "namespace harness {{\nstruct State {{\n  Vmodel___024root& root__;\n{}}};\n"
      "inline void store(const State& state) {{\n{}}}\n}}\n",
      members, stores);
}

// Verilator starts and ends each function in the first column, and declares a variable a line.
std::string state_functions(std::string_view code) {
  std::string declarations;
  std::string definitions;
  bool copying = false;
  std::istringstream lines{std::string(code)};
  for (std::string line; std::getline(lines, line);) {
    const size_t self = line.find(kSelfParameter);
    if (self != line.npos && line.ends_with('{')) {
      line = "static " + line.replace(self, kSelfParameter.size(), "(auto* vlSelf");
      if (constexpr std::string_view kCold = "VL_ATTR_COLD "; line.find(kCold) != line.npos) {
        line.erase(line.find(kCold), kCold.size());
      }
      declarations += line.substr(0, line.size() - 1) + ";\n";
      copying = true;
    } else if (line.starts_with("extern const ") && line.find('=') == line.npos) {
      declarations += line + '\n';
    } else if (const std::string type = scalar_type(line); !type.empty()) {
      line.replace(line.find_first_not_of(' '), type.size(), type);
    }
    if (copying) definitions += line + '\n';
    if (line == "}") copying = false;
  }
  return declarations + definitions;
}

}  // namespace raycaster
