#include "sim/ui/play/engine.h"

#include <utility>

#include "sim/base/error.h"

namespace raycaster {
namespace {

using namespace std::chrono_literals;

constexpr uint64_t kSliceClocks = 51'200;  // between looks at the requests
constexpr uint64_t kRestOfFrame = UINT64_MAX;
constexpr double kSlowMotionPicturesPerSecond = 60;
constexpr auto kMostTimeMadeUp = 50ms;

}  // namespace

Engine::Engine(Session& session, Notices& notices, View view, bool rebuilt)
    : session_(session), notices_(notices), view_(view), rebuilt_(rebuilt) {
  publish();
}

void Engine::start() {
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void Engine::post(std::function<void(Session&)> action) {
  const std::lock_guard lock(mutex_);
  requests_.push_back(std::move(action));
  changed_.notify_all();
}

void Engine::edit(std::function<void(Session&)> action) {
  post([this, action = std::move(action)](Session& session) {
    action(session);
    ++changes_;
    if (paused_) step_clocks_ = kRestOfFrame;
  });
}

// At full speed a pause waits for the picture to be whole.
void Engine::pause() {
  post([this](Session& session) {
    if (std::exchange(paused_, true)) return;
    if (speed_ == 1 && session.in_frame()) step_clocks_ = kRestOfFrame;
  });
}

void Engine::resume() {
  post([this](Session& session) {
    paused_ = false;
    meter_ = {.first_frame = session.frames()};
    step_clocks_.reset();
  });
}

void Engine::step(StepSize size) {
  post([this, size](Session& session) {
    while (step_clocks_ && halt_.empty()) simulate();  // quick presses each count
    paused_ = true;
    ++changes_;
    step_clocks_ = size == StepSize::kFrame  ? kRestOfFrame
                   : size == StepSize::kLine ? session.clocks_to_line_end()
                                             : 1;
  });
}

void Engine::set_speed(double share_of_real_time) {
  post([this, share_of_real_time](Session&) {
    speed_ = share_of_real_time;
    due_ = Clock::now();
  });
}

void Engine::set_view(View view) {
  post([this, view](Session&) {
    view_ = view;
    ++changes_;
  });
}

void Engine::replace_design(Design design, Model model) {
  edit([this, design = std::move(design), model = std::move(model)](Session& session) {
    session.replace_design(design, model);
    rebuilt_ = true;
    halt_.clear();
    meter_ = {.first_frame = session.frames()};
    due_ = Clock::now();
  });
}

std::shared_ptr<const Snapshot> Engine::next_snapshot(const std::shared_ptr<const Snapshot>& seen) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, 20ms, [&] { return snapshot_ != seen; });
  return snapshot_;
}

void Engine::stop() {
  thread_.request_stop();
  if (thread_.joinable()) thread_.join();
  if (failure_) std::rethrow_exception(failure_);
}

void Engine::run(const std::stop_token& stop) {
  const Stopwatch age;
  due_ = Clock::now();
  meter_ = {};
  try {
    while (!stop.stop_requested() && !session_.done()) {
      carry_out_requests(stop);
      if (!idle() && (step_clocks_ || Clock::now() >= due_)) simulate();
    }
    if (session_.done() && speed_ == 1)
      std::this_thread::sleep_until(due_);  // the last frame's time
    for (const Stopwatch late; session_.in_frame() && halt_.empty() && late.seconds() < 0.1;) {
      session_.advance(kSliceClocks);
    }
  } catch (const std::exception&) {
    failure_ = std::current_exception();
  }
  seconds_ = age.seconds();
  ended_ = true;
}

// Waits until there is something to do.
void Engine::carry_out_requests(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  const auto asked = [&] { return !requests_.empty(); };
  if (idle()) {
    changed_.wait(lock, stop, asked);
  } else if (!step_clocks_) {
    changed_.wait_until(lock, stop, due_, asked);
  }
  const auto requests = std::exchange(requests_, {});
  lock.unlock();
  for (const auto& request : requests) {
    try {
      request(session_);
    } catch (const BadInput& error) {
      notices_.tell(error.what());
    } catch (const fs::filesystem_error& error) {
      notices_.tell(error.what());
    }
  }
  if (!requests.empty() && idle()) publish();
}

void Engine::simulate() {
  const bool slow_motion = speed_ < 1 && !step_clocks_;
  const double hz = session_.clock_hz() * speed_;
  const uint64_t wanted = slow_motion ? uint64_t(std::max(hz / kSlowMotionPicturesPerSecond, 1.0))
                                      : std::min(step_clocks_.value_or(kSliceClocks), kSliceClocks);
  const Clock::time_point start = Clock::now();
  uint64_t clocks = 0;
  try {
    clocks = session_.advance(wanted);
  } catch (const DesignFault& fault) {
    if (!rebuilt_) throw;
    notices_.tell(halt_ = fault.what());
  }
  const bool frame_ended = !session_.in_frame();
  if (step_clocks_ && ((*step_clocks_ -= clocks) == 0 || frame_ended)) step_clocks_.reset();
  if (frame_ended || slow_motion || idle()) publish();
  measure(clocks, Clock::now() - start);

  // A frame runs flat out and then waits, so the buttons are read as late as they can be.
  if (paused_) return;
  clocks_owed_ += clocks;
  if (frame_ended || slow_motion) {
    const std::chrono::duration<double> length(double(std::exchange(clocks_owed_, 0)) / hz);
    due_ = std::max(due_ + duration_cast<Clock::duration>(length), Clock::now() - kMostTimeMadeUp);
  }
}

void Engine::measure(uint64_t clocks, Clock::duration busy) {
  meter_.clocks += clocks;
  meter_.busy += busy;
  const double seconds = meter_.age.seconds();
  if (paused_ || seconds < 1 || session_.in_frame()) return;
  mhz_ = double(meter_.clocks) / seconds / 1e6;
  flat_out_mhz_ = double(meter_.clocks) / std::chrono::duration<double>(meter_.busy).count() / 1e6;
  frames_per_second_ = double(session_.frames() - meter_.first_frame) / seconds;
  meter_ = {.first_frame = session_.frames()};
}

void Engine::publish() {
  auto snapshot = std::make_shared<Snapshot>(session_.snapshot(view_));
  if (idle()) changes_at_rest_ = changes_;
  snapshot->changes = changes_at_rest_;
  snapshot->halt = halt_;
  snapshot->paused = paused_;
  snapshot->mhz = mhz_;
  snapshot->flat_out_mhz = flat_out_mhz_;
  snapshot->frames_per_second = frames_per_second_;
  const std::lock_guard lock(mutex_);
  snapshot_ = std::move(snapshot);
  changed_.notify_all();
}

}  // namespace raycaster
