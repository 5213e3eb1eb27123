// The one lexer of Verilog. It serves where Verilator cannot be asked: before the sources and the
// top module are known, and where a text is edited and must keep its comments and macros.
#pragma once

#include <string_view>
#include <vector>

namespace raycaster {

constexpr bool is_word_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

// Views into the text, in order.
using Tokens = std::vector<std::string_view>;

// Words, directives, strings with their quotes, and marks. Any text has tokens.
Tokens tokens_of(std::string_view verilog);

Tokens comments_of(std::string_view verilog);

// Whether `name` is a simple Verilog identifier.
bool is_identifier(std::string_view name);

}  // namespace raycaster
