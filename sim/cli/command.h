// The commands. Each keeps its own options, in a file of its own.
#pragma once

#include <memory>
#include <nlohmann/json.hpp>

#include "sim/cli/options.h"
#include "sim/models/builder.h"

namespace raycaster {

using Json = nlohmann::ordered_json;

enum ExitStatus {
  kAllWell = 0,
  kDesignAtFault = 1,
  kBadInput = 2,
  kInterrupted = 130,  // as a shell reports Ctrl-C; an unfinished check must not look like a pass
};

// A command's result goes to standard output: as text, or with --json as one object.
struct Output {
  bool json = false;

  // With --json the text still goes to standard error, for whoever is watching.
  void print(const std::string& text, const Json& fields) const;
};

class Subcommand {
 public:
  virtual ~Subcommand() = default;

  // They store into this object. Groups with one title are shown as one.
  virtual OptionGroups options() = 0;

  // May throw an error of sim/base/error.h.
  virtual ExitStatus run(const Output& output) = 0;
};

std::unique_ptr<Subcommand> play_command();
std::unique_ptr<Subcommand> check_command();
std::unique_ptr<Subcommand> render_command();
std::unique_ptr<Subcommand> inspect_command();
std::unique_ptr<Subcommand> regress_command();
std::unique_ptr<Subcommand> new_command();
std::unique_ptr<Subcommand> export_command();
std::unique_ptr<Subcommand> signoff_command();
std::unique_ptr<Subcommand> mutate_command();
std::unique_ptr<Subcommand> bench_command();
std::unique_ptr<Subcommand> accuracy_command();

// Tells the user, on standard error, of something that was assumed or has no effect.
void note(const std::string& text);

// Says on standard error what it is doing, if it has anything to build.
BuildOptions talkative_build();

Option filter_option(std::vector<std::string>& filters);

// --out DIR, and the folder that it or its absence stands for.
Option out_folder_option(fs::path& given);
fs::path out_folder(const fs::path& given);

}  // namespace raycaster
