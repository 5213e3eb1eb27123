// Messages for the user from any thread: printed at once, and kept a while for the window.
#pragma once

#include <fmt/core.h>

#include <mutex>
#include <string>

#include "sim/base/progress.h"

namespace raycaster {

class Notices {
 public:
  void tell(const std::string& text) {
    fmt::print(stderr, "{}\n", text);
    show(text);
  }

  // In the window alone.
  void show(const std::string& text) {
    const std::lock_guard lock(mutex_);
    latest_ = text;
    age_ = {};
  }

  // Empty once it is stale.
  std::string latest() const {
    constexpr double kShownSeconds = 5;
    const std::lock_guard lock(mutex_);
    return age_.seconds() < kShownSeconds ? latest_ : "";
  }

 private:
  mutable std::mutex mutex_;
  std::string latest_;
  Stopwatch age_;
};

}  // namespace raycaster
