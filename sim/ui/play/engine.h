// Runs a session on a thread of its own, paced to the design's clock. A slow machine gets a slower
// simulation: no clock is ever skipped, and time that was lost is not made up in a burst.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "sim/ui/play/session.h"

namespace raycaster {

// Any thread may call anything here. Each request is carried out later, on the engine's thread.
class Engine {
 public:
  enum class StepSize { kFrame, kLine, kClock };

  // A first build that ends the simulation fails the engine. A `rebuilt` one only halts it.
  Engine(Session& session, Notices& notices, View view, bool rebuilt = false);

  // Until this, nothing runs.
  void start();

  // If the action throws, the user is told and play goes on.
  void post(std::function<void(Session&)> action);

  // The same for an action that changes the picture, which is redrawn even during a pause.
  void edit(std::function<void(Session&)> action);

  void pause();
  void resume();
  void step(StepSize size);
  void set_speed(double share_of_real_time);
  void set_view(View view);

  void replace_design(Design design, Model model);

  // The newest snapshot, once it is not `seen` or a few milliseconds have passed. Never null.
  std::shared_ptr<const Snapshot> next_snapshot(const std::shared_ptr<const Snapshot>& seen);

  // Whether the session has run its frames, or has failed.
  bool ended() const { return ended_; }

  // Once it has stopped, how long it ran.
  double seconds() const { return seconds_; }

  // Ends the thread, after the frame in progress if that is quick. Rethrows what made it fail.
  void stop();

 private:
  using Clock = std::chrono::steady_clock;

  void run(const std::stop_token& stop);
  void carry_out_requests(const std::stop_token& stop);
  void simulate();
  void measure(uint64_t clocks, Clock::duration busy);
  void publish();
  bool idle() const { return !halt_.empty() || (paused_ && !step_clocks_); }

  Session& session_;
  Notices& notices_;

  // The engine's thread alone uses these.
  View view_;
  double speed_ = 1;
  bool paused_ = false;
  std::optional<uint64_t> step_clocks_;  // to run before a pause takes hold, or the frame ends
  bool rebuilt_;
  std::string halt_;  // how a rebuilt design has ended the simulation; the next may do better
  uint64_t changes_ = 0;
  uint64_t changes_at_rest_ = 0;
  Clock::time_point due_;     // when the next frame, or slice of one in slow motion, may start
  uint64_t clocks_owed_ = 0;  // run, but not yet waited for
  double seconds_ = 0;
  struct Meter {
    Stopwatch age;
    uint64_t clocks = 0;
    int64_t first_frame = 0;
    Clock::duration busy = {};
  } meter_;
  double mhz_ = 0;
  double flat_out_mhz_ = 0;
  double frames_per_second_ = 0;
  std::exception_ptr failure_;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::vector<std::function<void(Session&)>> requests_;
  std::shared_ptr<const Snapshot> snapshot_;
  std::atomic<bool> ended_ = false;
  std::jthread thread_;
};

}  // namespace raycaster
