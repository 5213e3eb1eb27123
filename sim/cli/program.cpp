#include "sim/cli/program.h"

#include <algorithm>
#include <cstdio>
#include <system_error>

#include "sim/base/error.h"
#include "sim/base/interrupt.h"
#include "sim/cli/command.h"
#include "sim/cli/command_line.h"

namespace raycaster {
namespace {

ExitStatus run_command(int argc, char** argv) {
  Output output;
  std::vector<std::unique_ptr<Subcommand>> commands;
  std::vector<CommandHelp> helps;
  const auto add = [&](const char* name, std::unique_ptr<Subcommand> command, const char* help) {
    OptionGroups groups = command->options();
    groups.insert(
        groups.begin(),
        {"Options", {{"--json", "", "Print the result as one JSON object", flag(output.json)}}});
    helps.push_back({name, help, groups});
    commands.push_back(std::move(command));
  };
  add("play", play_command(), "Show the design in a window (the default command)");
  add("check", check_command(), "Compare every pin with the golden model");
  add("render", render_command(), "Save the last frame as PNG, or the run as GIF or MP4");
  add("inspect", inspect_command(), "Report a design's video timing");
  add("regress", regress_command(), "Run the regression suite");
  add("new", new_command(), "Write a small Tiny Tapeout VGA project to start from");
  add("export", export_command(), "Write a Tiny Tapeout project");
  add("signoff", signoff_command(), "Check gates, area and timing; make a bitstream");
  add("mutate", mutate_command(), "Count the random faults that the tests catch");
  add("accuracy", accuracy_command(), "Count a raycaster's wrong pixels against exact geometry");
  add("bench", bench_command(), "Measure speed beside the reference loop");

  const std::optional<size_t> chosen = parse_command_line(argc, argv, helps);
  return chosen ? commands[*chosen]->run(output) : kAllWell;
}

// Buffered output may fail only now.
ExitStatus flushed(ExitStatus status) {
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
  std::perror("raycaster: cannot write standard output");
  return kBadInput;
}

}  // namespace

int run_program(int argc, char** argv) {
  catch_interrupts();
  survive_failed_writes();
  const auto fail = [&](const std::exception& error, ExitStatus status) {
    // The options themselves may be what is wrong, so they cannot be asked.
    const Output output = {std::count(argv, argv + argc, std::string_view("--json")) > 0};
    try {
      fmt::print(stderr, "raycaster: {}\n", error.what());
      output.print("", {{"error", error.what()}});
    } catch (const std::system_error&) {
      status = kBadInput;  // there is nowhere to say so
    }
    return flushed(status);
  };
  try {
    return flushed(run_command(argc, argv));
  } catch (const DesignFault& error) {
    return fail(error, kDesignAtFault);
  } catch (const Interrupted& error) {
    return fail(error, kInterrupted);
  } catch (const std::exception& error) {
    return fail(error, kBadInput);
  }
}

}  // namespace raycaster
