#include "sim/core/monitor/sync_separator.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace raycaster {
namespace {

// Longer than any standard's vsync pulse, and shorter than any picture.
constexpr int kFewestIdleLines = 16;

// Pins are copied, then searched while they are still in the nearest cache.
constexpr size_t kPieceClocks = 4096;

Polarity direction_to(Sample level) {
  return level != 0 ? Polarity::kPositive : Polarity::kNegative;
}

}  // namespace

SyncSeparator::SyncSeparator(const PinMap& map)
    : hsync_mask_(1 << map.hsync),
      vsync_mask_(1 << map.vsync),
      frame_{.deep_colour = map.deep_colour} {}

int SyncSeparator::clocks_to_give_up() const {
  if (wait_.hsync_edges > 2 * kMaxFrameLines) return 0;
  return std::min(kMaxFrameClocks, wait_.last_hsync_edge + kMaxLineClocks) - wait_.clocks;
}

// The pulse is the shorter level, so an edge starts one if it ends the longer level. If the two are
// equally long, the pulse is the low one.
bool SyncSeparator::vsync_edge_starts_pulse() const {
  const bool high = (sync_.value_or(0) & vsync_mask_) != 0;
  return level_.hsync_edges >= 2 * kFewestIdleLines &&
         level_.clocks + int{high} > previous_level_clocks_;
}

// Returns the clock's place in the frame afterwards.
int SyncSeparator::note_edges(int clock, Sample sync) {
  const Sample changed = sync ^ sync_.value_or(sync);
  sync_ = sync;
  if ((changed & vsync_mask_) != 0) {
    if (!start_known_) {
      const int kept = static_cast<int>(std::min<int64_t>(level_.clocks, clock));
      frame_.drop_before(clock - kept);
      frame_.vsync_polarity = direction_to(~sync & vsync_mask_);
      frame_.vsync_clocks = clock = kept;
    } else if (clock == 0) {
      frame_.vsync_polarity = direction_to(sync & vsync_mask_);
    } else if (frame_.vsync_clocks == 0) {
      frame_.vsync_clocks = clock;
    } else if (frame_.second_vsync == 0) {
      frame_.second_vsync = clock;
    }
    previous_level_clocks_ = std::exchange(level_, {}).clocks;
    ++wait_.vsync_edges;
    if (start_known_) ++frame_.vsync_edges;
  }
  if ((changed & hsync_mask_) != 0) {
    frame_.hsync_edges.push_back({clock, direction_to(sync & hsync_mask_)});
    ++level_.hsync_edges;
    ++wait_.hsync_edges;
    wait_.last_hsync_edge = wait_.clocks;
  }
  return clock;
}

SyncSeparator::Stop SyncSeparator::consume(std::span<const Pins>& pins) {
  const Sample mask = hsync_mask_ | vsync_mask_;
  int clock = frame_.size();  // of `pins.front()`; the frame may hold a copy of some beyond it
  const auto advance = [&](int clocks) {
    pins = pins.subspan(clocks);
    clock += clocks;
    level_.clocks += clocks;
    wait_.clocks += clocks;
  };
  const auto stop = [&](Stop reason) {
    frame_.drop_from(clock);
    return reason;
  };
  while (clocks_to_give_up() > 0) {
    if (pins.empty()) return Stop::kPinsUsed;
    if (clock == frame_.size()) frame_.append(pins.first(std::min(pins.size(), kPieceClocks)));
    const Sample sync = frame_.samples[clock] & mask;
    if (sync != sync_) {
      const bool starts_frame = start_known_ && clock == 0;
      const bool vsync_edge = ((sync ^ sync_.value_or(sync)) & vsync_mask_) != 0;
      if (vsync_edge && !starts_frame && vsync_edge_starts_pulse()) return stop(Stop::kVsync);
      clock = note_edges(clock, sync);
    }
    const int limit = std::clamp(clocks_to_give_up(), 1, frame_.size() - clock);
    advance(find_change(std::span(frame_.samples).subspan(clock, limit), mask, sync));
  }
  return stop(Stop::kGaveUp);
}

void SyncSeparator::start_next(Stop stop, FrameSamples& spare) {
  std::swap(frame_, spare);
  start_known_ = stop == Stop::kVsync;
  frame_.deep_colour = spare.deep_colour;
  frame_.drop_from(0);
  frame_.hsync_edges.clear();
  if (start_known_) frame_.hsync_edges = spare.hsync_edges;
  frame_.drop_before(spare.size());
  frame_.vsync_clocks = frame_.second_vsync = frame_.vsync_edges = 0;
  wait_ = {};
}

std::string SyncSeparator::why_no_sync() const {
  const auto level = [&](Sample mask) { return (sync_.value_or(0) & mask) != 0 ? "high" : "low"; };
  const int lines = wait_.hsync_edges / 2;
  if (wait_.hsync_edges == 0 && wait_.vsync_edges == 0) {
    return fmt::format("neither hsync nor vsync toggles in {} clocks (they stay {} and {})",
                       wait_.clocks, level(hsync_mask_), level(vsync_mask_));
  }
  if (wait_.hsync_edges == 0) {
    return fmt::format("hsync never toggles in {} clocks (it stays {})", wait_.clocks,
                       level(hsync_mask_));
  }
  if (wait_.clocks - wait_.last_hsync_edge >= kMaxLineClocks) {
    return fmt::format("hsync stops after {} lines, and stays {} for {} clocks", lines,
                       level(hsync_mask_), kMaxLineClocks);
  }
  if (wait_.vsync_edges <= 2) {
    return fmt::format("vsync {} in {} lines (it stays {})",
                       wait_.vsync_edges == 0 ? "never toggles" : "starts no new frame", lines,
                       level(vsync_mask_));
  }
  return fmt::format("vsync pulses {} times in {} lines, too often for a frame{}",
                     wait_.vsync_edges / 2, lines,
                     wait_.vsync_edges > wait_.hsync_edges ? ", as if the syncs were swapped" : "");
}

}  // namespace raycaster
