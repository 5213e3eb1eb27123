#include "sim/models/project/lexer.h"

#include <algorithm>
#include <cctype>

namespace raycaster {
namespace {

bool is_comment(std::string_view token) {
  return token.starts_with("//") || token.starts_with("/*");
}

bool is_code(std::string_view token) {
  return std::isspace(static_cast<unsigned char>(token[0])) == 0 && !is_comment(token) &&
         !token.starts_with("`line ");
}

// The length of the comment, directive, string, word or mark that `text` starts with.
size_t token_length(std::string_view text) {
  const auto through = [&](std::string_view end, size_t from) {
    return std::min(text.find(end, from), text.size() - end.size()) + end.size();
  };
  if (text[0] == ' ') return std::min(text.find_first_not_of(' '), text.size());
  if (text.starts_with("//") || text.starts_with("`line ")) return through("\n", 0);
  if (text.starts_with("/*")) return through("*/", 2);
  if (text.starts_with("::")) return 2;
  if (text[0] == '\\') return std::min(text.find_first_of(" \t\r\n"), text.size());
  size_t end = 1;
  if (text[0] == '"') {
    while (end < text.size() && text[end] != '"' && text[end] != '\n') {
      end += text[end] == '\\' ? 2 : 1;
    }
    return std::min(end + 1, text.size());
  }
  if (is_word_character(text[0]) || text[0] == '`' || text[0] == '$') {
    while (end < text.size() && (is_word_character(text[end]) || text[end] == '$')) ++end;
  }
  return end;
}

Tokens split(std::string_view text, bool (*wanted)(std::string_view)) {
  Tokens tokens;
  while (!text.empty()) {
    const std::string_view token = text.substr(0, token_length(text));
    text.remove_prefix(token.size());
    if (wanted(token)) tokens.push_back(token);
  }
  return tokens;
}

}  // namespace

Tokens tokens_of(std::string_view verilog) { return split(verilog, is_code); }

Tokens comments_of(std::string_view verilog) { return split(verilog, is_comment); }

bool is_identifier(std::string_view name) {
  return !name.empty() && std::isdigit(static_cast<unsigned char>(name[0])) == 0 &&
         std::ranges::all_of(name, is_word_character);
}

}  // namespace raycaster
