// A game on the chip's pins: what every output must be on every clock.
#pragma once

#include <array>
#include <memory>
#include <span>

#include "golden/game.h"
#include "sim/base/pins.h"

namespace raycaster::golden {

inline constexpr int kResetClocks = 4;              // the least that the chip needs
inline constexpr int kResetLine = kVsyncStart - 1;  // the first line after reset
inline constexpr int kSampleHpos = 31;              // ui_in is read here, in vsync's first line

inline constexpr std::array<std::string_view, 8> kDebugPinNames = {
    "angle[0]", "angle[1]", "angle[2]",  "angle[3]",
    "angle[4]", "angle[5]", "cell_x[1]", "cell_y[3]"};

struct BeamPlace {
  int vpos = 0;
  int hpos = 0;
};

class Chip {
 public:
  using Line = std::array<Pins, kLineClocks>;

  struct Expected {
    BeamPlace beam;              // of the first of these clocks
    std::span<const Pins> pins;  // valid until the next call
    uint32_t defined;            // the bits of each word that the contract fixes
  };

  // It starts as reset leaves it.
  explicit Chip(std::unique_ptr<Game> game);

  // Runs at least one clock and at most `clocks`, and never past the end of a line.
  Expected run(Inputs inputs, size_t clocks);

  // Any line of the frame in progress.
  void draw(int vpos, Line& line) const;

  BeamPlace beam() const { return beam_; }  // of the next clock
  Game& game() { return *game_; }
  const Game& game() const { return *game_; }

 private:
  void reset();

  std::unique_ptr<Game> game_;
  BeamPlace beam_;
  Line line_ = {};
};

}  // namespace raycaster::golden
