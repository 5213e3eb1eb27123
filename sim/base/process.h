// Other programs, started from an argument list. No shell is involved, so text stays text.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace raycaster {

struct Command {
  std::vector<std::string> arguments;     // the program, then its arguments
  std::filesystem::path folder;           // where it runs; empty for here
  std::vector<std::string> environment;   // NAME=value, on top of ours
  double timeout_seconds = 0;             // 0 for none
  std::filesystem::path standard_output;  // a file for it; if empty, it goes into the outcome
  bool large_stack = false;               // for a program that recurses as deep as its input is
};

struct Outcome {
  int status = 0;  // the exit status, or 128 + the signal that ended it
  bool timed_out = false;
  std::string output;  // standard output and standard error, interleaved

  bool ok() const { return status == 0; }
};

// A running program. It has a process group of its own, which is killed when this goes.
class Process {
 public:
  // Throws BadInput, naming the package, if the program is not installed.
  explicit Process(const Command& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Sends bytes to its standard input. False if it no longer reads.
  bool write(std::string_view bytes) const;

  // As Ctrl-C would.
  void interrupt() const;

  // Closes its input and waits for its end, whatever else happens.
  Outcome finish();

  // The same, but throws Interrupted on Ctrl-C or when `stop` is requested.
  Outcome wait(const std::stop_token& stop = {});

 private:
  Outcome collect(const std::stop_token* stop);

  pid_t pid_ = -1;
  int input_ = -1;
  int output_ = -1;
  double timeout_seconds_;
};

inline Outcome run_process(const Command& command, const std::stop_token& stop = {}) {
  return Process(command).wait(stop);
}

// Where it is on the PATH. Empty if it is not.
std::filesystem::path find_program(std::string_view program);

inline bool is_installed(std::string_view program) { return !find_program(program).empty(); }

// Throws BadInput, naming the package, if the program is not on the PATH.
void require_installed(std::string_view program);

// The cores that this process may use, which under a job scheduler are fewer than the machine's.
int usable_cores();

// The arguments as one line that a user can paste into a shell.
std::string shell_line(const std::vector<std::string>& arguments);

}  // namespace raycaster
