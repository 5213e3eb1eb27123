#include "sim/models/generated/generated_code.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "sim/base/files.h"
#include "sim/models/generated/local_state.h"
#include "sim/models/generated/loop_guards.h"
#include "sim/models/generated/plain_counters.h"
#include "sim/models/generated/toggle_checks.h"

namespace raycaster {

// What Verilator's list of generated classes assigns to a variable.
Words GeneratedCode::listed(std::string_view variable) const {
  Words words;
  std::istringstream lines(read_file(folder_ / "Vmodel_classes.mk"));
  bool wanted = false;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream fields(line);
    std::string word;
    if (!(fields >> word) || word.starts_with('#')) continue;
    if (word.starts_with("VM_")) {
      wanted = word == variable;
      fields >> word;  // the operator
      if (!(fields >> word)) continue;
    }
    if (wanted && word != "\\") words.push_back(word);
  }
  return words;
}

Words GeneratedCode::runtime() const { return listed("VM_GLOBAL_FAST") + listed("VM_GLOBAL_SLOW"); }

std::string GeneratedCode::text_of(std::string_view variable) const {
  std::string code;
  for (const std::string& each : listed(variable)) {
    if (each != "Vmodel") code += read_file(folder_ / (each + ".cpp"));
  }
  return code;
}

Scheduling GeneratedCode::scheduling() const {
  const std::string code = read_file(folder_ / "Vmodel___024root.h") + text_of("VM_CLASSES_FAST");
  // A clock on which toggles are counted uses eval(), so the checks have no say.
  return scheduling_of(has_coverage() ? without_toggle_checks(code) : code);
}

Words GeneratedCode::rewrite() const {
  std::map<std::string, std::string> files;
  for (const fs::path& file : fs::directory_iterator(folder_)) {
    if (file.filename().string().starts_with("Vmodel")) files[file.filename()] = read_file(file);
  }
  const auto change = [&](const Words& classes, const auto& rewritten) {
    for (const std::string& each : classes) {
      files.at(each + ".cpp") = rewritten(files.at(each + ".cpp"));
    }
  };
  const auto present = [&](std::string_view text) {
    return std::ranges::any_of(files,
                               [&](auto& file) { return file.second.find(text) != text.npos; });
  };
  Words notes;
  const auto unknown = [&](std::string_view what, std::string_view consequence) {
    notes.push_back(fmt::format("{} writes {} in an unknown way, so {}",
                                Verilator::installed().banner, what, consequence));
  };

  if (has_coverage()) {
    const auto original = files;
    for (auto& [name, code] : files) code = with_plain_counters(code);
    if (present("std::atomic<") || present(".fetch_add(")) {
      files = original;
      unknown("coverage counters", "coverage is slower");
    }
    change(listed("VM_CLASSES_FAST"), with_optional_toggle_checks);
    if (present("__Vtogcov__") && !present("harness::counts_toggles")) {
      unknown("toggle checks", "coverage is slower");
    }
  }
  bool all_guarded = true;
  change(listed("VM_CLASSES_FAST") + listed("VM_CLASSES_SLOW"), [&](std::string_view code) {
    std::string guarded = with_guarded_loops(code);
    all_guarded &= !has_unguarded_loop(guarded);
    return guarded;
  });
  if (!all_guarded) unknown("loops", "an endless loop in the design would hang the run");
  for (const auto& [name, code] : files) write_file(folder_ / name, code);
  return notes;
}

Words GeneratedCode::prepare(bool direct_clock) const {
  const auto [needs_eval, clock_is_data, uses_falling_edge, is_large] = scheduling();
  Words notes = rewrite();

  const auto write = [&](const char* name, const Words& classes) {
    std::string text = "#include \"Vmodel__Syms.h\"\n";
    for (const std::string& each : classes) text += fmt::format("#include \"{}.cpp\"\n", each);
    write_file(folder_ / name, text);
  };
  write("model_hot.inc", listed("VM_CLASSES_FAST"));
  write("model_cold.inc",
        listed("VM_CLASSES_SLOW") + listed("VM_SUPPORT_FAST") + listed("VM_SUPPORT_SLOW"));

  const std::string header = read_file(folder_ / "Vmodel___024root.h");
  const std::string hot = text_of("VM_CLASSES_FAST");
  const bool direct = direct_clock && !needs_eval && Verilator::installed().is_known();
  // Toggles are counted out of line, which would keep the copy in memory.
  const bool has_state = direct && !has_coverage() && can_use_state(header + hot);
  if (has_state) {
    const std::string often = state_functions(hot);
    const std::string seldom = state_functions(text_of("VM_CLASSES_SLOW"));
    write_file(folder_ / "state_hot.inc", state_struct(header, often + seldom) + often);
    write_file(folder_ / "state_cold.inc", seldom);
  }

  std::string macros;
  for (const auto& [name, value] : {std::pair("RAYCASTER_DIRECT", direct),
                                    {"RAYCASTER_CLOCK_IS_DATA", clock_is_data},
                                    {"RAYCASTER_FALLING_EDGE", uses_falling_edge},
                                    {"RAYCASTER_LARGE", is_large},
                                    {"RAYCASTER_STATE", has_state},
                                    {"VM_TRACE", is_traced()},
                                    {"VM_COVERAGE", has_coverage()}}) {
    macros += fmt::format("#ifndef {0}\n#define {0} {1:d}\n#endif\n", name, value);
  }
  write_file(folder_ / "model_macros.h", macros);
  return notes;
}

}  // namespace raycaster
