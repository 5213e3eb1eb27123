// Notices from the pins of its first frames that a design tries to read the QSPI Pmod.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sim/base/pins.h"

namespace raycaster {

class MemoryDetector {
 public:
  void feed(std::span<const Pins> pins);

  // Empty unless it has seen a read.
  const std::string& warning() const { return warning_; }

 private:
  // Since a chip select fell. A gated SCK looks still, since pins are seen once a clock.
  struct Selection {
    bool was_high = false;
    int clocks = 0;
    int edges = 0;            // rising ones of SCK
    uint8_t by_edges = 0;     // SD0 on the first eight of those
    uint8_t by_clocks = 0;    // SD0 on the last eight clocks
    bool gated_read = false;  // one of the first of those bytes was a read command
    bool sck_moved = false;
    bool drove_all = false;  // the design has driven all four data lines
  };

  bool sees_read(Selection& now, int select_pin, Pins pins) const;
  void search(std::span<const Pins> pins);

  std::array<Selection, 3> selections_ = {{{true}, {true}, {true}}};
  std::vector<Pins> waiting_;  // too few to tell whether they are worth a search
  Pins last_;
  uint64_t clocks_ = 0;
  std::string warning_;
};

}  // namespace raycaster
