#include "sim/models/generated/scheduling.h"

#include <algorithm>
#include <array>

#include "sim/models/project/lexer.h"

namespace raycaster {
namespace {

constexpr auto kNotFound = std::string_view::npos;

constexpr size_t kLargeBytes = 300'000;  // about 1,500 gates

// Names that appear only when a design needs work that eval() does outside its main regions.
constexpr std::array kNeedEval = {"__Vsampled",  "__VobsTriggered", "__VreactTriggered",
                                  "postponed__", "VlEvent",         "VlAssignableEvent",
                                  "VlClassRef",  "Scheduler",       "__Vdpi"};

// The statement that holds the text at `position`, up to that point.
std::string_view statement_before(std::string_view code, size_t position) {
  const size_t start = code.find_last_of(";{}", position) + 1;
  return code.substr(start, position - start);
}

// An edge detector assigns to a trigger, or to the value that it remembers for next time.
bool detects_edges(std::string_view statement) {
  const size_t name = statement.find("vlSelf");
  if (name == kNotFound) return false;
  const std::string_view target =
      statement.substr(name, statement.find_first_of("=([", name) - name);
  const bool assigned = statement.substr(0, name).find_first_of("=(") == kNotFound;
  return assigned && (target.find("Triggered") != kNotFound || target.find("__Vtrig") != kNotFound);
}

bool reads_clock_as_data(std::string_view code) {
  for (const std::string_view use : {"->clk", ".clk"}) {
    for (size_t at = code.find(use); at != kNotFound; at = code.find(use, at + 1)) {
      if (at + use.size() < code.size() && is_word_character(code[at + use.size()])) continue;
      if (code.substr(at + use.size()).starts_with(" & 0xfeU")) continue;  // a debug width check
      if (!detects_edges(statement_before(code, at))) return true;
    }
  }
  return false;
}

}  // namespace

Scheduling scheduling_of(std::string_view code) {
  const auto present = [&](const char* name) { return code.find(name) != kNotFound; };
  const bool clock_is_data = reads_clock_as_data(code);
  return {.needs_eval = std::ranges::any_of(kNeedEval, present),
          .clock_is_data = clock_is_data,
          .uses_falling_edge = clock_is_data || present("(~ (IData)(vlSelf->clk))") ||
                               present("(~ (IData)(vlSelfRef.clk))"),
          .is_large = code.size() > kLargeBytes};
}

}  // namespace raycaster
