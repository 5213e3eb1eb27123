#include "sim/core/monitor/memory_detector.h"

#include <fmt/core.h>

#include <algorithm>

namespace raycaster {
namespace {

// Bits of uio.
constexpr uint8_t kSd0Pin = 1 << 1;
constexpr uint8_t kSd1Pin = 1 << 2;
constexpr uint8_t kSckPin = 1 << 3;
constexpr uint8_t kDataPins = 0x36;
constexpr std::array kSelectPins = {0, 6, 7};

bool is_read_command(uint8_t command) {
  constexpr std::array<uint8_t, 9> kReads = {0x03, 0x0b, 0x3b, 0x6b, 0xbb, 0xeb, 0x0d, 0xbd, 0xed};
  return std::ranges::count(kReads, command) > 0;
}

bool listens(Pins pins) { return (pins.uio_oe() & (kSckPin | kSd1Pin)) == kSckPin; }

}  // namespace

// A read is a read command on SD0, or the design letting go of all four data lines as it does after
// a quad address. Either way SD1 ends as an input, which rules out a counter or a debug bus.
bool MemoryDetector::sees_read(Selection& now, int select_pin, Pins pins) const {
  constexpr int kAddressClocks = 6;
  constexpr int kSerialReadClocks = 8 + 24 + 4;
  constexpr int kLatestCommandEnd = 11;
  const uint8_t levels = pins.uio_out();
  const uint8_t driven = pins.uio_oe();
  if (((levels | ~driven) >> select_pin & 1) != 0 || (driven & kSckPin) == 0) {
    now = {.was_high = true};
    return false;
  }
  if (!now.was_high) return false;
  const int sd0 = (levels & driven & kSd0Pin) != 0 ? 1 : 0;
  now.by_clocks = now.by_clocks << 1 | sd0;
  if (++now.clocks >= 8 && now.clocks <= kLatestCommandEnd) {
    now.gated_read |= is_read_command(now.by_clocks);
  }
  if ((levels & ~last_.uio_out() & kSckPin) != 0 && now.edges++ < 8) {
    now.by_edges = now.by_edges << 1 | sd0;
  }
  now.sck_moved |= now.clocks > 2 && ((levels ^ last_.uio_out()) & kSckPin) != 0;
  now.drove_all |= (driven & kDataPins) == kDataPins;
  if (!listens(pins)) return false;
  const bool gated = !now.sck_moved;
  const int cycles = gated ? now.clocks : now.edges;
  if (now.drove_all && (driven & kDataPins) == 0) return cycles >= kAddressClocks;
  if (gated) return cycles >= kSerialReadClocks && now.gated_read;
  return cycles >= 8 + kAddressClocks && is_read_command(now.by_edges);
}

void MemoryDetector::feed(std::span<const Pins> pins) {
  constexpr uint64_t kMostClocks = 1 << 21;  // five frames of 640x480
  constexpr size_t kFewestClocks = 4096;
  if (clocks_ >= kMostClocks || !warning_.empty()) return;
  waiting_.insert(waiting_.end(), pins.begin(), pins.end());
  if (waiting_.size() < kFewestClocks) return;
  search(waiting_);
  waiting_.clear();
}

void MemoryDetector::search(std::span<const Pins> pins) {
  // Most designs keep uio_oe as it is, and are passed over at once.
  constexpr size_t kStride = 7;
  bool may_read = false;
  for (size_t at = 0; at < pins.size() && !may_read; at += kStride) may_read = listens(pins[at]);
  if (!may_read) selections_ = {};
  for (size_t at = 0; may_read && at < pins.size(); last_ = pins[at++]) {
    for (size_t chip = 0; chip < kSelectPins.size(); ++chip) {
      if (!sees_read(selections_[chip], kSelectPins[chip], pins[at])) continue;
      warning_ = fmt::format(
          "on clock {} the design reads {} of the QSPI Pmod, which is not there. Attach it with "
          "--flash FILE",
          clocks_ + at, std::array{"the flash", "PSRAM A", "PSRAM B"}[chip]);
      return;
    }
  }
  clocks_ += pins.size();
}

}  // namespace raycaster
