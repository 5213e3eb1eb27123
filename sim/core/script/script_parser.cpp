// Reads the text of an input script.
#include <algorithm>
#include <cctype>
#include <optional>
#include <sstream>

#include "sim/base/error.h"
#include "sim/base/files.h"
#include "sim/base/text.h"
#include "sim/core/script/script.h"
#include "sim/core/script/words.h"

namespace raycaster {
namespace {

struct Token {
  std::string text;  // in lower case
  size_t column;
};
using Tokens = std::vector<Token>;

Tokens tokens_of(std::string_view line) {
  constexpr std::string_view kSeparators = " \t,;\"";
  line = line.substr(0, line.find('#'));
  Tokens tokens;
  for (size_t start = line.find_first_not_of(kSeparators); start < line.size();) {
    const size_t end = line.find_first_of(kSeparators, start);
    tokens.push_back({lower_case(line.substr(start, end - start)), start + 1});
    start = line.find_first_not_of(kSeparators, end);
  }
  return tokens;
}

const ButtonWord* word_named(const Token& token) {
  const auto found = std::ranges::find(button_words(), token.text, &ButtonWord::name);
  return found == button_words().end() ? nullptr : &*found;
}

bool is_number(const Token& token) {
  const Number number = number_in(token.text);
  return number.value || number.overflow;
}

// A "#:" line that has lost its mark, such as "chip arcade".
bool is_bare_setting(const Tokens& tokens) {
  const std::string& name = tokens[0].text;
  if (tokens.size() < 2) return false;
  if (name == "pose") return std::isdigit(static_cast<unsigned char>(tokens[1].text[0])) != 0;
  return (name == "chip" && tokens.size() == 2) ||
         (name == "map" && fs::path(tokens.back().text).has_extension());
}

// Whether the line could not be a step, even a mistyped one: "forward:12", "wait 30" and
// "ten forward" could.
bool is_title(std::string line) {
  constexpr size_t kMostWordsInStep = 3;
  std::ranges::replace_if(
      line, [](char c) { return c == ':' || c == '=' || c == '*'; }, ' ');
  const Tokens tokens = tokens_of(line);
  if (tokens.empty()) return true;
  const auto is_held = [](const Token& token) {
    return word_named(token) != nullptr || token.text.starts_with("0x") || token.text == "reset";
  };
  const std::string& first = tokens[0].text;
  const size_t digit = first.find_first_of("0123456789");
  if (digit < 2 || is_held({first.substr(0, digit)}) || is_bare_setting(tokens)) return false;
  if (std::ranges::any_of(tokens, is_number) &&
      (tokens.size() <= kMostWordsInStep || std::ranges::any_of(tokens, is_held))) {
    return false;
  }
  return tokens.size() == 1 || !std::all_of(tokens.begin() + 1, tokens.end(), is_held);
}

// Whether the first two tokens read as one number, such as "1,000".
bool has_thousands(const Tokens& tokens) {
  return tokens.size() > 1 && tokens[0].text.size() <= 3 && tokens[1].text.size() == 3 &&
         tokens[1].text.find_first_not_of("0123456789") == std::string::npos;
}

class Parser {
 public:
  explicit Parser(std::string_view source) : source_(source) {}

  ScriptFile parse(std::string_view text) {
    bool started = false;
    for (const std::string& line : split_lines(text, source_)) {
      ++line_;
      read_setting(line);
      const Tokens tokens = tokens_of(line);
      if (tokens.empty()) continue;
      if (!started && is_title(line)) {
        notes_.push_back(title_note(source_, line_, line));
        continue;
      }
      if (is_bare_setting(tokens)) {
        throw error(tokens[0], fmt::format("a setting starts with '#: {}'", tokens[0].text));
      }
      started = true;
      check_thousands(tokens, line);
      add_step(tokens);
    }
    if (!opening_.empty()) script_.append({.opening = opening_});
    if (script_.frames() == 0) {
      throw BadInput("{}: no frames; a step is a count and buttons, such as '12 forward'", source_);
    }
    return {std::move(script_), std::move(settings_), std::move(notes_), gamepad_line_};
  }

 private:
  BadInput error(const Token& token, const std::string& cause) const {
    return BadInput("{}: line {}, column {}: {}", source_, line_, token.column, cause);
  }

  void read_setting(const std::string& line) {
    const size_t mark = line.find("#:");
    if (mark == std::string::npos || mark != line.find_first_not_of(" \t")) return;
    std::istringstream words(line.substr(mark + 2, line.find_last_not_of(" \t") - mark - 1));
    std::string name;
    std::string value;
    std::getline(words >> name >> std::ws, value);
    settings_.push_back({lower_case(name.substr(0, name.find(':'))), value, line_});
  }

  // A spreadsheet saves a count and a value of ui_in as "1,108", so that form alone is read as two.
  void check_thousands(const Tokens& tokens, const std::string& line) {
    if (!has_thousands(tokens)) return;
    const std::string& count = tokens[0].text;
    const std::string& rest = tokens[1].text;
    if (tokens.size() > 2 || rest[0] == '0' || std::stoi(rest) > UINT8_MAX) {
      throw error(tokens[0],
                  fmt::format("write a count without a separator, as {}{}, and a value of "
                              "ui_in as 0x6c",
                              count, rest));
    }
    if (line.find(count + ',' + rest) == std::string::npos) return;
    notes_.push_back(fmt::format("{}: line {} is read as a count of {}, with ui_in = {}", source_,
                                 line_, count, rest));
  }

  void add_step(const Tokens& tokens) {
    const auto [count, overflow] = number_in(tokens[0].text);
    if (!count && !overflow) {
      throw error(tokens[0], fmt::format("'{}' is no count of frames; a step looks like '12 "
                                         "forward', and a comment starts with #",
                                         tokens[0].text));
    }
    if (!count || *count > uint64_t(kMaxFrames - script_.frames())) {
      throw error(tokens[0], fmt::format("the script is past the limit of {} frames", kMaxFrames));
    }
    const bool in_clocks = tokens.size() > 1 && tokens[1].text == "clocks";
    const auto words = std::span(tokens).subspan(in_clocks ? 2 : 1);
    FrameInput input = held(words);
    const bool reset = std::ranges::count(words, "reset", &Token::text) > 0;
    if (in_clocks) {
      if (input.pad != 0) throw error(tokens[1], "gamepad buttons are held for whole frames");
      add_clocks(tokens[0], {{input.ui_in, input.uio_in, !reset}, *count});
    } else if (*count > 0) {
      if (input.pad != 0 && gamepad_line_ == 0) gamepad_line_ = line_;
      if (reset) input.open_with_reset();
      input.opening.insert(input.opening.begin(), opening_.begin(), opening_.end());
      script_.append(input, int64_t(*count));
      opening_.clear();
      clocks_into_frame_ = 0;
    }
  }

  void add_clocks(const Token& count, const HeldInputs& held) {
    if (!held.inputs.rst_n && held.clocks < kLeastResetClocks) {
      throw error(count, fmt::format("a reset needs at least {} clocks", kLeastResetClocks));
    }
    clocks_into_frame_ = held.inputs.rst_n ? clocks_into_frame_ + held.clocks : 0;
    if (clocks_into_frame_ >= kVgaFrameClocks) {
      throw error(count, fmt::format("steps in clocks must end within their frame of {} clocks",
                                     kVgaFrameClocks));
    }
    if (held.clocks > 0) opening_.push_back(held);
  }

  uint8_t uio_value(const Token& token) const {
    const std::string& text = token.text;
    const bool named = text.starts_with("uio=") || text.starts_with("uio_in=");
    const std::optional<uint64_t> value = number_in(text.substr(text.find('=') + 1)).value;
    if (!named || !value || *value > UINT8_MAX) {
      throw error(token, fmt::format("'{}' gives uio_in no byte; write it as uio=0x05", text));
    }
    return uint8_t(*value);
  }

  FrameInput held(std::span<const Token> tokens) const {
    FrameInput input;
    const ButtonWord* colour = nullptr;
    for (const Token& token : tokens) {
      if (const ButtonWord* word = word_named(token)) {
        if (word->is_colour() && colour != nullptr && colour != word) {
          throw error(token, fmt::format("two colours, {} and {}", colour->name, word->name));
        }
        if (word->is_colour()) colour = word;
        input.ui_in |= word->ui_in;
        input.pad |= word->pad;
      } else if (token.text.starts_with("uio")) {
        input.uio_in |= uio_value(token);
      } else if (const std::optional<uint64_t> raw = number_in(token.text).value) {
        if (*raw > UINT8_MAX) throw error(token, token.text + " does not fit the 8 bits of ui_in");
        if (tokens.size() > 1 && !token.text.starts_with("0")) {
          throw error(token, "a second count; each step goes on a line of its own");
        }
        input.ui_in |= *raw;
      } else if (token.text != "reset") {
        throw error(
            token,
            fmt::format(
                "'{}' is no button; use forward, back, left, right, demo, "
                "fire, blue, red, green, xor, idle, reset, pad-a and the like, or a value such "
                "as 0x6c",
                token.text));
      }
    }
    return input;
  }

  std::string_view source_;
  int line_ = 0;
  Script script_;
  std::vector<ScriptSetting> settings_;
  std::vector<std::string> notes_;
  int gamepad_line_ = 0;
  std::vector<HeldInputs> opening_;
  uint64_t clocks_into_frame_ = 0;
};

}  // namespace

ScriptFile parse_script(std::string_view text, std::string_view source) {
  return Parser(source).parse(text);
}

ScriptFile read_script(const fs::path& path) {
  constexpr size_t kLimitBytes = 16 << 20;
  return parse_script(read_file(path, kLimitBytes), path.string());
}

fs::path folder_of_script(const fs::path& path) {
  std::error_code a_pipe;
  return fs::weakly_canonical(fs::absolute(path), a_pipe).parent_path();
}

}  // namespace raycaster
