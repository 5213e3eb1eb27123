#include "sim/core/monitor/sync_finder.h"

#include <fmt/core.h>

#include <bit>
#include <optional>

namespace raycaster {

void SyncFinder::feed(std::span<const Pins> pins) {
  for (const Pins each : pins) {
    const auto levels = static_cast<uint16_t>(each.word);
    for (unsigned changed = levels ^ levels_; changed != 0; changed &= changed - 1) {
      const int pin = std::countr_zero(changed);
      PinHistory& history = pins_[pin];
      int64_t& clocks = history.clocks[levels_ >> pin & 1];
      history.repeats = clocks == clock_ - history.last_edge ? history.repeats + 1 : 0;
      clocks = clock_ - history.last_edge;
      history.last_edge = clock_;
    }
    levels_ = levels;
    ++clock_;
  }
}

// A colour may be as regular as hsync for a while, but not through a whole frame.
bool SyncFinder::are_syncs(const PinHistory& hsync, const PinHistory& vsync) {
  constexpr int kFewestLineClocks = 100;
  constexpr int kFewestLines = 100;
  constexpr int kMostVsyncLines = 16;
  const int64_t line = hsync.period();
  if (line < kFewestLineClocks || hsync.pulse() > line / 4 || vsync.repeats < 2) return false;
  const int64_t lines = vsync.period() / line;
  return vsync.period() == lines * line && lines >= kFewestLines && hsync.repeats >= 2 * lines &&
         vsync.pulse() >= line && vsync.pulse() <= kMostVsyncLines * line;
}

std::string SyncFinder::advice(const PinMap& map) const {
  std::optional<PinMap> found;
  for (int hsync = 0; hsync < std::ssize(pins_); ++hsync) {
    for (int vsync = 0; vsync < std::ssize(pins_); ++vsync) {
      // A blanking signal has the period of hsync, with a longer pulse.
      if (are_syncs(pins_[hsync], pins_[vsync]) &&
          (!found || pins_[hsync].pulse() < pins_[found->hsync].pulse())) {
        found = {.hsync = hsync, .vsync = vsync, .audio = map.audio, .gamepad = map.gamepad};
      }
    }
  }
  if (!found || (found->hsync == map.hsync && found->vsync == map.vsync)) return "";
  if (!map.ports.empty()) {
    const bool swapped = found->hsync == map.vsync && found->vsync == map.hsync;
    return swapped ? ". The syncs look swapped; name them with --pins" : "";
  }
  const bool tiny_vga = found->hsync == PinMap().hsync && found->vsync == PinMap().vsync;
  return fmt::format(". {} looks like hsync and {} like vsync{}", pin_name(found->hsync),
                     pin_name(found->vsync),
                     tiny_vga ? ", as on TinyVGA; try --pins " + to_string(*found)
                              : "; name them and the colours with --pins");
}

}  // namespace raycaster
