#include "golden/chip.h"

#include <algorithm>

namespace raycaster::golden {
namespace {

bool in_vsync(int vpos) { return vpos >= kVsyncStart && vpos < kVsyncEnd; }

uint8_t debug_pins(const Pose& pose) {
  return pose.angle | (pose.cell()[kX] >> 1 & 1) << 6 | (pose.cell()[kY] >> 3 & 1) << 7;
}

}  // namespace

Chip::Chip(std::unique_ptr<Game> game) : game_(std::move(game)) { reset(); }

void Chip::reset() {
  game_->reset();
  beam_ = {kResetLine, 0};
}

Chip::Expected Chip::run(Inputs inputs, size_t clocks) {
  if (!inputs.rst_n) {
    reset();
    return {beam_, std::span(line_).first(std::min(clocks, line_.size())), 0};
  }
  const BeamPlace from = beam_;
  const int count = int(std::min<size_t>(clocks, kLineClocks - from.hpos));
  if (from.hpos == 0) draw(from.vpos, line_);
  beam_.hpos += count;
  if (from.vpos == kVsyncStart && from.hpos <= kSampleHpos && beam_.hpos > kSampleHpos) {
    game_->advance(inputs.ui_in);
  }
  if (beam_.hpos == kLineClocks) beam_ = {(from.vpos + 1) % kFrameLines, 0};
  const Pins defined = Pins::of(0xff, in_vsync(from.vpos) ? 0 : 0xff, 0xff);
  return {from, std::span(line_).subspan(from.hpos, count), defined.word};
}

void Chip::draw(int vpos, Line& line) const {
  const uint8_t syncs = kHsyncPin | (in_vsync(vpos) ? 0 : kVsyncPin);
  const Pins blank = Pins::of(syncs, debug_pins(game_->pose()), 0xff);
  for (Pins& pins : line) pins.word = blank.word;  // unlike fill(), g++ vectorises this
  for (int hpos = kHsyncStart; hpos < kHsyncEnd; ++hpos) line[hpos].word ^= kHsyncPin;
  if (vpos >= kHeight) return;

  std::array<Colour, kWidth> colours;
  game_->paint(vpos, colours);
  for (Colour& colour : colours) colour = colour_pins(colour);
  for (int hpos = 0; hpos < kWidth; ++hpos) line[hpos].word |= colours[hpos];
}

}  // namespace raycaster::golden
