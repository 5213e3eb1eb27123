#include "sim/core/monitor/frame_samples.h"

#include <algorithm>
#include <cstring>

namespace raycaster {
namespace {

int median(std::vector<int>& values) {
  const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

void convert(std::span<const Pins> pins, Sample* to, const auto& sample_of) {
  constexpr size_t kBlock = 32;  // a loop of fixed length is vectorised even at -O2
  for (; pins.size() >= kBlock; pins = pins.subspan(kBlock), to += kBlock) {
    for (size_t index = 0; index < kBlock; ++index) to[index] = sample_of(pins[index]);
  }
  for (const Pins clock : pins) *to++ = sample_of(clock);
}

}  // namespace

// Every clock passes through here, so it tests sixteen samples at a time, four to a word.
size_t find_change(std::span<const Sample> samples, Sample mask, Sample level) {
  constexpr uint64_t kEachLane = 0x0001'0001'0001'0001;
  constexpr size_t kBlock = 16;
  const uint64_t masks = mask * kEachLane;
  const uint64_t levels = level * kEachLane;
  size_t index = 0;
  const auto changes = [&](size_t offset) {
    uint64_t word = 0;
    std::memcpy(&word, &samples[index + offset], sizeof word);
    return word ^ levels;
  };
  for (; index + kBlock <= samples.size(); index += kBlock) {
    if (((changes(0) | changes(4) | changes(8) | changes(12)) & masks) != 0) break;
  }
  while (index < samples.size() && (samples[index] & mask) == level) ++index;
  return index;
}

void FrameSamples::append(std::span<const Pins> pins) {
  samples.resize(samples.size() + pins.size());
  Sample* to = samples.data() + samples.size() - pins.size();
  if (deep_colour) {
    deep_pins.insert(deep_pins.end(), pins.begin(), pins.end());
    convert(pins, to, [](Pins each) { return each.uo_out() | (each.word > 0xff ? kLit : 0); });
  } else {
    convert(pins, to, [](Pins each) { return each.driven(); });
  }
}

void FrameSamples::drop_from(int clock) {
  samples.resize(clock);
  if (deep_colour) deep_pins.resize(clock);
}

void FrameSamples::drop_before(int clock) {
  const int count = std::min(clock, size());
  samples.erase(samples.begin(), samples.begin() + count);
  if (deep_colour) deep_pins.erase(deep_pins.begin(), deep_pins.begin() + count);
  const auto kept = std::ranges::lower_bound(hsync_edges, clock, {}, &Edge::clock);
  hsync_edges.erase(hsync_edges.begin(), kept - std::min<ptrdiff_t>(2, kept - hsync_edges.begin()));
  for (Edge& edge : hsync_edges) edge.clock -= clock;
}

std::optional<Timing> FrameSamples::measure() const {
  constexpr size_t kFewestEdges = 4;
  if (hsync_edges.size() < kFewestEdges) return std::nullopt;
  std::vector<int> lows;
  std::vector<int> highs;
  for (size_t index = 1; index < hsync_edges.size(); ++index) {
    const Edge& from = hsync_edges[index - 1];
    (from.direction == Polarity::kPositive ? highs : lows)
        .push_back(hsync_edges[index].clock - from.clock);
  }
  const int low = median(lows);
  const int high = median(highs);
  Timing timing = {.hsync_clocks = std::min(low, high),
                   .clocks_per_frame = size(),
                   .hsync_polarity = high < low ? Polarity::kPositive : Polarity::kNegative,
                   .vsync_polarity = vsync_polarity,
                   .vsync_clocks = vsync_clocks};

  std::vector<int> lengths;
  for (size_t index = 0; index < hsync_edges.size(); ++index) {
    const Edge& edge = hsync_edges[index];
    if (edge.direction != timing.hsync_polarity) continue;
    if (edge.clock >= 0) ++timing.lines_per_frame;
    if (index >= 2) lengths.push_back(edge.clock - hsync_edges[index - 2].clock);
  }
  timing.clocks_per_line = median(lengths);
  timing.vsync_lines = (vsync_clocks + timing.clocks_per_line / 2) / timing.clocks_per_line;
  return timing;
}

Lines::Lines(const FrameSamples& frame, const Timing& timing) : frame_(&frame) {
  for (const FrameSamples::Edge& edge : frame.hsync_edges) {
    if (edge.direction != timing.hsync_polarity) continue;
    if (edge.clock <= 0) starts_.clear();
    starts_.push_back(edge.clock);
  }
  if (starts_.empty()) starts_.push_back(0);
  if (starts_[0] > 0) {  // the edge before the frame was not seen, so it is taken to be on time
    starts_.insert(starts_.begin(), std::min(0, starts_[0] - timing.clocks_per_line));
  }
  if (-starts_[0] > timing.clocks_per_line / 2) first_ = -1;
}

Lines::Part Lines::part(int line) const {
  if (line < first() || line > last()) return {{}, 0};
  const int from = std::max(0, start(line));
  return {std::span(frame_->samples).subspan(from, end(line) - from), from - start(line)};
}

}  // namespace raycaster
