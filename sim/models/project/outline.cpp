#include "sim/models/project/outline.h"

#include <algorithm>
#include <initializer_list>
#include <span>

namespace raycaster {
namespace {

using TokenSpan = std::span<const std::string_view>;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

// Whether the tokens start as `type #(`, `type name (`, `type name [` or `package ::` do. Some
// keywords pass too, which does no harm: no module has their names.
bool starts_use(TokenSpan tokens) {
  if (tokens.size() < 3 || !is_identifier(tokens[0])) return false;
  const bool named = is_identifier(tokens[1]) || tokens[1].starts_with('\\');
  return is_one_of(tokens[1], {"#", "::"}) || (named && is_one_of(tokens[2], {"(", "["}));
}

// `tokens` run from just after the unit's name to just before its end.
Outline::Unit read_unit(TokenSpan tokens) {
  constexpr size_t kDigestFactor = 31;
  Outline::Unit unit;
  bool in_outputs = false;
  bool has_logic = false;
  std::string_view statement;  // its first word; empty in the header
  for (size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    if (i > 0 && tokens[i - 1] == ";") {
      statement = token;
      has_logic |= !is_one_of(token, {"input", "output", "inout", "wire", "reg", "logic",
                                      "parameter", "localparam", "supply0", "supply1"});
    }
    in_outputs = token == "output" || (in_outputs && !is_one_of(token, {";", "input", "inout"}));
    if (in_outputs && is_identifier(token)) unit.outputs.emplace(token);
    has_logic |= token == "=" && !is_one_of(statement, {"parameter", "localparam"});
    if (token.starts_with("always") ||
        is_one_of(token, {"initial", "for", "if", "function", "parameter", "localparam"})) {
      unit.is_structural = false;
    }
    if (starts_use(tokens.subspan(i))) unit.uses.emplace(token);
    unit.digest = unit.digest * kDigestFactor + std::hash<std::string_view>()(token);
  }
  unit.is_stub = !unit.outputs.empty() && !has_logic;
  return unit;
}

}  // namespace

Outline::Outline(std::string_view verilog) {
  const Tokens tokens = tokens_of(verilog);
  for (const std::string_view token : tokens) {
    if (token.size() > 2 && token[0] == '"')
      strings.emplace_back(token.substr(1, token.size() - 2));
  }
  for (auto at = tokens.begin(); tokens.end() - at > 2; ++at) {
    if (at[1] == "::") imports.emplace(*at);
    if (!is_one_of(*at, {"module", "package", "interface"})) continue;
    const auto name = at + (is_one_of(at[1], {"automatic", "static"}) ? 2 : 1);
    const auto end = std::find(name + 1, tokens.end(), "end" + std::string(*at));
    Unit unit = read_unit({name + 1, end});
    unit.is_module = *at == "module";
    unit.begin = name->data() + name->size() - verilog.data();
    unit.end = end == tokens.end() ? verilog.size() : end->data() + end->size() - verilog.data();
    const auto [first, is_new] = units.emplace(*name, unit);
    if (first->second.digest != unit.digest) redefined.emplace(*name, unit);
    at = end - 1;
  }
}

Names Outline::reached_from(const std::string& top) const {
  Names reached;
  for (std::vector<std::string> pending = {top}; !pending.empty();) {
    const auto [name, is_new] = reached.insert(pending.back());
    pending.pop_back();
    const auto unit = units.find(*name);
    if (is_new && unit != units.end()) {
      pending.insert(pending.end(), unit->second.uses.begin(), unit->second.uses.end());
    }
  }
  return reached;
}

std::vector<std::string> Outline::likely_tops() const {
  const auto outermost = [this](const auto& may_be_top) {
    std::vector<std::string> tops;
    Names inner;
    for (const auto& [name, unit] : units) {
      if (!may_be_top(name, unit)) continue;
      tops.push_back(name);
      Names reached = reached_from(name);
      reached.erase(name);
      inner.merge(reached);
    }
    std::erase_if(tops, [&](const std::string& name) { return inner.contains(name); });
    return tops;
  };
  auto tops = outermost([](auto&, const Unit& unit) { return unit.outputs.contains("uo_out"); });
  if (tops.empty()) tops = outermost([](auto& name, auto&) { return name.starts_with("tt_um_"); });
  if (tops.empty()) {
    tops =
        outermost([](auto&, const Unit& unit) { return unit.is_module && !unit.outputs.empty(); });
  }
  return tops;
}

}  // namespace raycaster
