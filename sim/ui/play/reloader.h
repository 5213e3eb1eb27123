// Watches a design's files, and builds it again whenever one is saved.
#pragma once

#include <functional>
#include <mutex>
#include <thread>

#include "sim/models/run/target.h"
#include "sim/ui/play/notices.h"

namespace raycaster {

struct Build {
  Target target;
  Model model;
};

struct BuildStatus {
  std::optional<Stopwatch> working;  // since the build in progress began
  std::string error;                 // of the last, until another begins
};

// Dropping it stops the watch and any build.
class Reloader {
 public:
  // Both are called on the reloader's thread. `build` reads the design afresh, and may throw.
  struct Hooks {
    std::function<Build(const BuildOptions&)> build;
    std::function<void(Build)> deliver;
  };

  // The last attempt at a build, by which a save made during it is not missed.
  struct Attempt {
    Design design;
    fs::file_time_type began;
    std::string error;  // empty if it succeeded
  };

  Reloader(Attempt last, Hooks hooks, Notices& notices);

  BuildStatus status() const;

 private:
  void run(const std::stop_token& stop);
  void rebuild(const std::stop_token& stop);
  void set_status(BuildStatus status);

  Attempt last_;
  Hooks hooks_;
  Notices& notices_;
  mutable std::mutex mutex_;
  BuildStatus status_;
  std::jthread thread_;
};

}  // namespace raycaster
