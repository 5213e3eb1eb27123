// Answers "why is this pixel wrong?" on a thread of its own, so that the window never waits.
#pragma once

#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

#include "sim/models/probe/probe.h"
#include "sim/ui/play/notices.h"
#include "sim/ui/play/snapshot.h"

namespace raycaster {

// Only the window's thread may call it.
class Inspector {
 public:
  struct Question {
    std::shared_ptr<const Snapshot> snapshot;
    PixelPlace pixel;
    int64_t clocks_later = 0;  // than the clock that drew it
    std::string painted;       // the path of a signal, or empty

    bool operator==(const Question&) const = default;
  };

  struct Answer {
    Question question;
    std::string error;  // in place of the values
    std::shared_ptr<const std::vector<DesignSignal>> signals;
    uint64_t clock = 0;
    std::vector<SignalValue> values;
    std::vector<bool> changed;  // since the answer before, about the same snapshot
    std::shared_ptr<const Image> painting;
  };

  explicit Inspector(Notices& notices);

  // Empty unless a pixel is chosen.
  const std::optional<Question>& question() const { return question_; }

  // The newest, which is to an earlier question while it is `busy`. Null before the first.
  std::shared_ptr<const Answer> answer() const;
  bool busy() const;

  void choose(std::shared_ptr<const Snapshot> snapshot, PixelPlace pixel);
  void close();

  // These do nothing unless a pixel is chosen.
  void step(int64_t clocks);
  void paint(std::string signal);
  void save_waves(const fs::path& folder);

  // The pixel that is being drawn on the clock in question. Empty in the blanking.
  const std::optional<PixelPlace>& beam() const { return beam_; }

  std::set<std::string> pinned;  // paths, which outlast the question

 private:
  struct WavesWanted {
    Question question;
    fs::path folder;
  };

  void ask();
  void run(const std::stop_token& stop);
  uint64_t find_clock(const Question& question, const std::stop_token& stop);
  Answer work_out(const Question& question, const std::stop_token& stop);
  void write_waves(const WavesWanted& wanted, const std::stop_token& stop);

  Notices& notices_;
  std::optional<Question> question_;
  std::optional<PixelPlace> beam_;

  // The inspector's thread alone uses these.
  std::optional<Probe> probe_;
  Answer last_;  // from that probe

  mutable std::mutex mutex_;
  std::condition_variable_any asked_;
  std::optional<Question> waiting_;
  std::optional<WavesWanted> waves_;
  std::shared_ptr<const Answer> answer_;
  std::jthread thread_;
};

// A row of the list of signals: one of them, or with `heading` the title above the next.
struct SignalRow {
  size_t signal;
  bool heading = false;
  bool pinned = false;  // whether it is among the pinned ones at the top

  bool operator==(const SignalRow&) const = default;
};

// The pinned signals, and then by module those whose paths have each word of `search`, in any case.
// A `folded` module has only its heading, except during a search.
std::vector<SignalRow> signal_rows(const std::vector<DesignSignal>& signals,
                                   const std::set<std::string>& pinned, const std::string& search,
                                   const std::set<std::string>& folded);

}  // namespace raycaster
