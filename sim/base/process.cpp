#include "sim/base/process.h"

#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <map>
#include <sstream>
#include <utility>

#include "sim/base/error.h"
#include "sim/base/files.h"
#include "sim/base/interrupt.h"
#include "sim/base/progress.h"

namespace raycaster {
namespace {

// The Debian package of each program whose package has another name.
std::string_view package_of(std::string_view program) {
  static const std::map<std::string_view, std::string_view> packages = {
      {"fst2vcd", "gtkwave"}, {"icepack", "fpga-icestorm"}, {"sta", "opensta"},
      {"vvp", "iverilog"},    {"yosys-abc", "yosys"},
  };
  const auto found = packages.find(program);
  return found == packages.end() ? program : found->second;
}

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environment_with(const std::vector<std::string>& additions) {
  std::vector<std::string> merged = additions;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name(*entry, std::strcspn(*entry, "=") + 1);
    const auto replaces = [&](const std::string& added) { return added.starts_with(name); };
    if (std::ranges::none_of(additions, replaces)) merged.emplace_back(*entry);
  }
  return merged;
}

}  // namespace

// Input is a socket, so writing to a program that has gone raises no SIGPIPE. Output is a file in
// memory, so the program never blocks on it.
Process::Process(const Command& command) : timeout_seconds_(command.timeout_seconds) {
  const std::string& program = command.arguments.at(0);
  if (program.find('/') == std::string::npos) require_installed(program);
  std::array<int, 2> ends = {-1, -1};
  socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  input_ = ends[0];
  output_ = memfd_create("output", MFD_CLOEXEC);
  fcntl(output_, F_SETFL, O_APPEND);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output_, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output_, STDERR_FILENO);
  if (!command.standard_output.empty()) {
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, command.standard_output.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0666);
  }
  if (!command.folder.empty()) {
    posix_spawn_file_actions_addchdir_np(&actions, command.folder.c_str());
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int error = posix_spawnp(&pid_, program.c_str(), &actions, &attributes,
                                 pointers_to(command.arguments).data(),
                                 pointers_to(environment_with(command.environment)).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (error != 0) {
    close(input_);
    close(output_);
    throw BadInput("cannot run {}: {}", program, std::strerror(error));
  }
  if (rlimit stack; command.large_stack && getrlimit(RLIMIT_STACK, &stack) == 0) {
    stack.rlim_cur = stack.rlim_max;
    prlimit(pid_, RLIMIT_STACK, &stack, nullptr);
  }
}

Process::~Process() {
  if (pid_ > 0) {
    kill(-pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  if (input_ >= 0) close(input_);
  close(output_);
}

bool Process::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent = send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0) return false;
    bytes.remove_prefix(sent);
  }
  return true;
}

void Process::interrupt() const {
  if (pid_ > 0) kill(pid_, SIGINT);
}

Outcome Process::finish() { return collect(nullptr); }

Outcome Process::wait(const std::stop_token& stop) { return collect(&stop); }

Outcome Process::collect(const std::stop_token* stop) {
  constexpr int kPollMicroseconds = 1000;
  close(std::exchange(input_, -1));
  Outcome outcome;
  const Stopwatch stopwatch;
  int status = 0;
  while (waitpid(pid_, &status, WNOHANG) == 0) {
    if (stop != nullptr && (interrupted() || stop->stop_requested())) throw Interrupted();
    if (timeout_seconds_ > 0 && stopwatch.seconds() > timeout_seconds_) {
      outcome.timed_out = true;
      kill(-pid_, SIGKILL);
    }
    usleep(kPollMicroseconds);
  }
  pid_ = -1;
  outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  outcome.output = read_file(fmt::format("/proc/self/fd/{}", output_));
  return outcome;
}

fs::path find_program(std::string_view program) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path file = fs::path(folder) / program;
    if (access(file.c_str(), X_OK) == 0) return fs::absolute(file);
  }
  return {};
}

void require_installed(std::string_view program) {
  if (!is_installed(program)) {
    throw BadInput("{} is not installed; it is in the package '{}'", program, package_of(program));
  }
}

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

std::string shell_line(const std::vector<std::string>& arguments) {
  const auto plain = [](unsigned char c) { return std::isalnum(c) || std::strchr("_-+./,:=", c); };
  std::string line;
  for (const std::string& argument : arguments) {
    if (!line.empty()) line += ' ';
    if (!argument.empty() && std::ranges::all_of(argument, plain)) {
      line += argument;
      continue;
    }
    line += '\'';
    for (const char c : argument) line += c == '\'' ? std::string("'\\''") : std::string(1, c);
    line += '\'';
  }
  return line;
}

}  // namespace raycaster
