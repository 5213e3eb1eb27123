#include "sim/ui/play/reloader.h"

#include <map>
#include <utility>

#include "sim/base/error.h"
#include "sim/models/project/project.h"

namespace raycaster {
namespace {

// Looking at the files' times works with every editor's way of saving, and on every file system.
class Watch {
 public:
  // A file that was watched before keeps its time, so a save since then still counts.
  void follow(const std::vector<fs::path>& files, const std::vector<fs::path>& suspects) {
    Times times;
    for (const fs::path& file : suspects) times[file] = time_of(file);
    for (const fs::path& file : files) {
      times[file] = times_.contains(file) ? times_.at(file) : time_of(file);
    }
    times_ = std::move(times);
  }

  // Counts a file of that folder as saved, if it has been since `start`.
  void look_back(const fs::path& folder, fs::file_time_type start) {
    for (auto& [file, time] : times_) {
      const bool fresh = time > start && time <= fs::file_time_type::clock::now();
      if (fresh && file.string().starts_with(folder.string())) time = start;
    }
  }

  // Returns once some have changed and are at rest again. False if `stop` came first.
  bool wait_for_save(const std::stop_token& stop) {
    for (bool saved = false; !stop.stop_requested();) {
      std::this_thread::sleep_for(std::chrono::milliseconds(15));
      bool changing = false;
      for (auto& [file, time] : times_) {
        const fs::file_time_type now = time_of(file);
        changing |= std::exchange(time, now) != now;
      }
      if (saved && !changing) return true;
      saved |= changing;
    }
    return false;
  }

 private:
  using Times = std::map<fs::path, fs::file_time_type>;

  static fs::file_time_type time_of(const fs::path& file) {
    std::error_code absent;
    return fs::last_write_time(file, absent);
  }

  Times times_;
};

// What mends a failed build may be a file that the design has not yet read, or a new one.
std::vector<fs::path> folder_and_its_files(const fs::path& folder) {
  std::error_code unreadable;
  std::vector<fs::path> files = {folder};
  for (const fs::path& file : fs::directory_iterator(folder, unreadable)) {
    if (!file.filename().string().starts_with('.')) files.push_back(file);
  }
  return files;
}

// Short paths leave room in the window for what is said about them.
BuildStatus status_after(const Reloader::Attempt& attempt) {
  const std::string folder = (attempt.design.data_folder / "").string();
  std::string error = attempt.error;
  for (size_t at = 0; folder.size() > 1 && (at = error.find(folder, at)) != std::string::npos;) {
    error.erase(at, folder.size());
  }
  return {.error = error};
}

}  // namespace

Reloader::Reloader(Attempt last, Hooks hooks, Notices& notices)
    : last_(std::move(last)),
      hooks_(std::move(hooks)),
      notices_(notices),
      status_(status_after(last_)),
      thread_([this](const std::stop_token& stop) {
        try {
          run(stop);
        } catch (const Interrupted&) {
          return;
        }
      }) {}

BuildStatus Reloader::status() const {
  const std::lock_guard lock(mutex_);
  return status_;
}

void Reloader::set_status(BuildStatus status) {
  const std::lock_guard lock(mutex_);
  status_ = std::move(status);
}

void Reloader::run(const std::stop_token& stop) {
  Watch watch;
  std::vector<fs::path> files = files_to_watch(last_.design);
  watch.follow(files, {});
  watch.look_back(last_.design.data_folder, last_.began);
  while (true) {
    const bool built = last_.error.empty();
    watch.follow(files,
                 built ? std::vector<fs::path>() : folder_and_its_files(last_.design.data_folder));
    std::jthread optimiser = built ? optimise_in_background(last_.design) : std::jthread();
    if (!watch.wait_for_save(stop)) return;
    optimiser.request_stop();
    rebuild(stop);
    if (last_.error.empty()) files = files_to_watch(last_.design);
  }
}

void Reloader::rebuild(const std::stop_token& stop) {
  const Stopwatch age;
  set_status({.working = age});
  notices_.show("");
  fmt::print(stderr, "Rebuilding...\n");
  try {
    Build build = hooks_.build({.stop = stop});
    last_ = {build.target.design};
    hooks_.deliver(std::move(build));
    notices_.tell(fmt::format("Rebuilt and restarted in {:.1f} s", age.seconds()));
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    last_.error = error.what();
    fmt::print(stderr, "{}\n", last_.error);
  }
  set_status(status_after(last_));
}

}  // namespace raycaster
