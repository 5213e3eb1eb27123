// The chip's video signal: 640x480 timing, colours, and their places on uo_out.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace raycaster::golden {

inline constexpr double kClockHz = 25'175'000;

inline constexpr int kWidth = 640;
inline constexpr int kHsyncStart = 656;
inline constexpr int kHsyncEnd = 752;
inline constexpr int kLineClocks = 800;

inline constexpr int kHeight = 480;
inline constexpr int kVsyncStart = 490;
inline constexpr int kVsyncEnd = 492;
inline constexpr int kFrameLines = 525;

inline constexpr int kFrameClocks = kLineClocks * kFrameLines;

using Colour = uint8_t;  // RR_GG_BB
using Scanline = std::span<Colour, kWidth>;

inline constexpr uint8_t kVsyncPin = 1 << 3;
inline constexpr uint8_t kHsyncPin = 1 << 7;
inline constexpr std::array<std::string_view, 8> kVideoPinNames = {"R1", "G1", "B1", "vsync",
                                                                   "R0", "G0", "B0", "hsync"};

constexpr uint8_t colour_pins(Colour colour) {
  // With one shift and one mask, g++ works on a line of colours sixteen bytes at a time.
  const auto move = [colour](int from, int to) -> uint8_t {
    return (from > to ? colour >> (from - to) : colour << (to - from)) & 1 << to;
  };
  return move(5, 0) | move(3, 1) | move(1, 2) | move(4, 4) | move(2, 5) | move(0, 6);
}

}  // namespace raycaster::golden
