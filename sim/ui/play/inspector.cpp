#include "sim/ui/play/inspector.h"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <utility>

#include "sim/base/error.h"
#include "sim/base/text.h"

namespace raycaster {
namespace {

std::optional<PixelPlace> pixel_drawn_later(const PixelClocks& pixels, PixelPlace from,
                                            int64_t clocks) {
  const std::optional<int64_t> start = pixels.age(from.x, from.y);
  if (!start || clocks == 0) return from;
  const int clocks_each = pixels.width() > 1 ? pixels.columns[1] - pixels.columns[0] : 1;
  for (int y = 0; y < pixels.height(); ++y) {
    for (int x = 0; x < pixels.width(); ++x) {
      const std::optional<int64_t> age = pixels.age(x, y);
      const int64_t since = age ? *age - (*start - clocks) : -1;
      if (since >= 0 && since < clocks_each) return PixelPlace{x, y};
    }
  }
  return std::nullopt;
}

}  // namespace

Inspector::Inspector(Notices& notices)
    : notices_(notices), thread_([this](const std::stop_token& stop) { run(stop); }) {}

std::shared_ptr<const Inspector::Answer> Inspector::answer() const {
  const std::lock_guard lock(mutex_);
  return question_ ? answer_ : nullptr;
}

bool Inspector::busy() const {
  const std::shared_ptr<const Answer> newest = answer();
  return question_ && (!newest || newest->question != *question_);
}

void Inspector::choose(std::shared_ptr<const Snapshot> snapshot, PixelPlace pixel) {
  question_ = {std::move(snapshot), pixel, 0, question_ ? question_->painted : ""};
  ask();
}

void Inspector::close() {
  question_.reset();
  const std::lock_guard lock(mutex_);
  waiting_.reset();
  answer_.reset();
}

void Inspector::step(int64_t clocks) {
  if (!question_) return;
  question_->clocks_later += clocks;
  ask();
}

void Inspector::paint(std::string signal) {
  if (!question_) return;
  question_->painted = std::move(signal);
  ask();
}

void Inspector::save_waves(const fs::path& folder) {
  if (!question_) return;
  const std::lock_guard lock(mutex_);
  waves_ = {*question_, folder};
  asked_.notify_all();
}

void Inspector::ask() {
  beam_ = pixel_drawn_later(question_->snapshot->pixel_clocks, question_->pixel,
                            question_->clocks_later);
  const std::lock_guard lock(mutex_);
  waiting_ = question_;
  asked_.notify_all();
}

// Of questions that come faster than their answers, only the last is taken.
void Inspector::run(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (asked_.wait(lock, stop, [&] { return waiting_ || waves_; }) && !stop.stop_requested()) {
    const std::optional<Question> question = std::exchange(waiting_, {});
    const std::optional<WavesWanted> waves = std::exchange(waves_, {});
    lock.unlock();
    if (waves) write_waves(*waves, stop);
    std::shared_ptr<const Answer> found;
    if (question) found = std::make_shared<Answer>(work_out(*question, stop));
    lock.lock();
    if (found) answer_ = found;
  }
}

uint64_t Inspector::find_clock(const Question& question, const std::stop_token& stop) {
  const Snapshot& snapshot = *question.snapshot;
  if (!probe_ || last_.question.snapshot != question.snapshot) {
    probe_.emplace(*snapshot.target, snapshot.recording, BuildOptions{.stop = stop});
    last_ = {.question = {question.snapshot},
             .signals = std::make_shared<std::vector<DesignSignal>>(probe_->signals())};
  }
  const auto clock = probe_->clock_of(snapshot.pixel_clocks, question.pixel.x, question.pixel.y);
  if (!clock) throw BadInput("The design has not drawn this pixel.");
  return uint64_t(std::max<int64_t>(int64_t(*clock) + question.clocks_later, 0));
}

Inspector::Answer Inspector::work_out(const Question& question, const std::stop_token& stop) {
  try {
    Answer found = {.question = question, .clock = find_clock(question, stop)};
    found.signals = last_.signals;
    const auto painted = std::ranges::find(*found.signals, question.painted, &DesignSignal::path);
    if (question.painted == last_.question.painted) {
      found.painting = last_.painting;
    } else if (painted != found.signals->end()) {
      found.painting = std::make_shared<Image>(
          probe_->paint(painted - found.signals->begin(), question.snapshot->pixel_clocks));
    }
    found.values = probe_->values_at(found.clock);
    found.changed.resize(found.values.size());
    for (size_t index = 0; index < last_.values.size(); ++index) {
      found.changed[index] = found.values[index].hex != last_.values[index].hex;
    }
    return last_ = found;
  } catch (const std::exception& error) {
    return {.question = question, .error = error.what()};
  }
}

void Inspector::write_waves(const WavesWanted& wanted, const std::stop_token& stop) {
  try {
    const uint64_t clock = find_clock(wanted.question, stop);
    const fs::path file = unused_path(wanted.folder, "pixel", ".fst");
    probe_->save_waves(clock, file);
    notices_.tell(fmt::format(
        "Saved the waveforms round clock {}, at {:.0f} ns, as {}", clock,
        double(clock) / wanted.question.snapshot->target->design.clock_hz * 1e9, file.string()));
  } catch (const std::exception& error) {
    notices_.tell(fmt::format("No waveforms: {}", error.what()));
  }
}

std::vector<SignalRow> signal_rows(const std::vector<DesignSignal>& signals,
                                   const std::set<std::string>& pinned, const std::string& search,
                                   const std::set<std::string>& folded) {
  std::istringstream stream(lower_case(search));
  const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
  std::vector<SignalRow> rows;
  for (size_t index = 0; index < signals.size(); ++index) {
    if (!pinned.contains(signals[index].path)) continue;
    if (rows.empty()) rows.push_back({index, true, true});
    rows.push_back({index, false, true});
  }
  const std::string* module = nullptr;
  for (size_t index = 0; index < signals.size(); ++index) {
    const DesignSignal& signal = signals[index];
    const auto in_path = [&](const std::string& word) {
      return lower_case(signal.path).find(word) != std::string::npos;
    };
    if (!std::ranges::all_of(words, in_path)) continue;
    if (module == nullptr || *module != signal.module) rows.push_back({index, true});
    module = &signal.module;
    if (!words.empty() || !folded.contains(signal.module)) rows.push_back({index});
  }
  return rows;
}

}  // namespace raycaster
