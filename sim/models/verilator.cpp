#include "sim/models/verilator.h"

#include <algorithm>
#include <sstream>

#include "sim/base/error.h"
#include "sim/base/files.h"
#include "sim/models/project/lexer.h"
#include "sim/models/project/workarounds.h"

namespace raycaster {

std::string first_line_of(const Words& arguments) {
  const Outcome outcome = run_process({.arguments = arguments});
  if (!outcome.ok()) throw BadInput("{} failed:\n{}", shell_line(arguments), outcome.output);
  // Some builds of Verilator pad their paths with zero bytes.
  return outcome.output.substr(0, std::min(outcome.output.find('\n'), outcome.output.find('\0')));
}

namespace {

fs::path include_folder_of(const std::string& program) {
  return fs::path(first_line_of({program, "--getenv", "VERILATOR_ROOT"})) / "include";
}

// `verilator` is a Perl script that takes longer to start than a small design takes to verilate.
// The binary beside it serves alone, unless it has been moved from where it was installed.
fs::path quickest_program() {
  require_installed("verilator");
  const fs::path binary = find_program("verilator").string() + "_bin";
  return fs::exists(binary) && fs::exists(include_folder_of(binary)) ? binary : "verilator";
}

}  // namespace

Command Verilator::command(const Words& arguments) const {
  return {.arguments = Words{program} + arguments, .large_stack = true};
}

const Verilator& Verilator::installed() {
  static const Verilator found = [] {
    constexpr int kOldestVersion = 5'006;
    const fs::path program = quickest_program();
    const std::string banner = first_line_of({program, "--version"});
    std::istringstream words(banner);
    std::string name;
    int major = 0;
    char point = 0;
    int minor = 0;
    words >> name >> major >> point >> minor;
    const int version = major * 1000 + minor;
    if (version < kOldestVersion) {
      throw BadInput(
          "Verilator 5.006 or later is needed, and this is '{}'. Debian 12 and Ubuntu 24.04 have "
          "one; elsewhere use 'conda install -c conda-forge verilator' or the OSS CAD Suite, and "
          "put it first on the PATH",
          banner);
    }
    return Verilator{program, include_folder_of(program), banner, version};
  }();
  return found;
}

Outcome run_verilator(const fs::path& folder, const std::string& text, const std::string& top,
                      const Words& options, const std::stop_token& stop) {
  if (!is_identifier(top)) throw BadInput("'{}' is not the name of a module", top);
  write_file(folder / "all-sources.sv", text);
  // Delays mean nothing on a chip. Synthesis accepts the two errors that are switched off.
  Command command = Verilator::installed().command(
      Words{"--top-module", top, "--prefix", "Vmodel", "--Mdir", ".", "--no-MMD", "--no-timing",
            "-Wno-fatal", "-Wno-BLKANDNBLK", "-Wno-PROCASSWIRE", "-Werror-INFINITELOOP"} +
      allow_lint_codes(text) + options + Words{"all-sources.sv"});
  command.folder = folder;
  Outcome outcome = run_process(command, stop);
  // A loop that assigns to an array with <= has to be unrolled. Others are faster left alone.
  if (outcome.output.find("%Error-BLKLOOPINIT") != std::string::npos) {
    command.arguments =
        command.arguments + Words{"--unroll-count", "16384", "--unroll-stmts", "1000000"};
    outcome = run_process(command, stop);
  }
  require_room(folder);
  return outcome;
}

void require_room(const fs::path& folder) {
  constexpr uintmax_t kLeastBytes = 64 << 10;
  std::error_code unknown;
  const fs::space_info space = fs::space(folder, unknown);
  if (space.capacity > 0 && space.available < kLeastBytes) {
    throw BadInput("cannot write in {}: the disk is full", folder.string());
  }
}

}  // namespace raycaster
