// The QSPI Pmod: its commands on the bus, and a design that reads it.
#include "sim/models/board/memory.h"

#include "sim/core/monitor/memory_detector.h"
#include "tests/models/designs.h"
#include "tests/support/catch.h"

namespace raycaster {
namespace {

enum QspiSelect { kFlash = 1, kRamA = 2, kRamB = 4 };

// The design's side of the bus.
struct QspiHost {
  explicit QspiHost(QspiMode flash = QspiMode::kSpi, QspiMode psram = QspiMode::kSpi)
      : pmod({std::make_shared<std::string>("\x12\x34\x56\x78"), flash, psram}, 0, 0) {}

  void set(bool sck, unsigned lines) {
    answer = pmod.step(1 << QspiPmod::kResetN | (~selected & 7) << QspiPmod::kFirstSelect |
                           unsigned{sck} << QspiPmod::kSck | lines,
                       ++clock);
  }
  QspiHost& select(int chips) {
    for (const int now : {0, chips}) {
      selected = now;
      set(false, 0);
    }
    return *this;
  }
  // `lines` at a time, on each rising edge or on both.
  QspiHost& send(uint32_t value, int bits, int lines, bool both_edges = false) {
    const auto next = [&] { return value >> (bits -= lines) & ((1 << lines) - 1); };
    while (bits > 0) {
      set(true, next());
      set(false, both_edges ? next() : 0);
    }
    return *this;
  }
  QspiHost& wait(int clocks) { return send(0, clocks, 1); }
  uint32_t read(int bits, int lines, bool both_edges = false) {
    uint32_t value = 0;
    for (bool sck = true; bits > 0; sck = !sck) {
      if (sck || both_edges) {
        REQUIRE(answer >> 4 == (lines == 1 ? 2 : (1U << lines) - 1));
        value = value << lines | (answer & 15) >> (lines == 1 ? 1 : 0);
        bits -= lines;
      }
      set(sck, 0);
    }
    return value;
  }
  QspiHost& command(int chips, uint8_t code, int lines = 1) {
    return select(chips).send(code, 8, lines);
  }

  QspiPmod pmod;
  int selected = 0;
  unsigned answer = 0;
  uint64_t clock = 0;
};

TEST_CASE("memory: each of the flash's reads has its own lines and waits", "[design]") {
  struct Read {
    uint8_t code;
    int address_lines, clocks_between, data_lines;
    bool both_edges;
  };
  QspiHost host;
  for (const Read read : {Read{0x03, 1, 0, 1, false},
                          {0x0b, 1, 8, 1, false},
                          {0x3b, 1, 8, 2, false},
                          {0x6b, 1, 8, 4, false},
                          {0xbb, 2, 4, 2, false},
                          {0xeb, 4, 6, 4, false},
                          {0x0d, 1, 6, 1, true},
                          {0xbd, 2, 6, 2, true},
                          {0xed, 4, 8, 4, true}}) {
    CAPTURE(read.code);
    host.command(kFlash, read.code).send(2, 24, read.address_lines, read.both_edges);
    CHECK(host.wait(read.clocks_between).read(24, read.data_lines, read.both_edges) == 0x5678ff);
  }
  CHECK(host.command(kFlash, 0x9f).read(24, 1) == 0xef7018);
  CHECK(host.command(kFlash, 0x03).send(0xffffff, 24, 1).read(16, 1) == 0xff12);
  CHECK(host.select(0).answer == 0);
  CHECK(host.pmod.faults().empty());
}

TEST_CASE("memory: modes are entered and left, and a reset brings back the first", "[design]") {
  QspiHost host(QspiMode::kContinuous, QspiMode::kQpi);
  const auto go_on = [&](uint8_t mode) {
    return host.select(kFlash).send(0x100 | mode, 32, 4).wait(4).read(8, 4);
  };
  CHECK(go_on(0xa0) == 0x34);
  CHECK(go_on(0xff) == 0x34);
  host.command(kFlash, 0x38);
  CHECK(host.command(kFlash, 0xeb, 4).send(0x2ff, 32, 4).read(8, 4) == 0x56);
  host.command(kFlash, 0xc0, 4).send(0x20, 8, 4);
  CHECK(host.command(kFlash, 0x0b, 4).send(3, 24, 4).wait(6).read(8, 4) == 0x78);
  host.command(kFlash, 0xff, 4);
  CHECK(host.command(kFlash, 0x03).send(0, 24, 1).read(8, 1) == 0x12);

  host.command(kRamA, 0x38, 4).send(7, 24, 4).send(0xabcd, 16, 4);
  CHECK(host.command(kRamA, 0x0b, 4).send(7, 24, 4).wait(4).read(16, 4) == 0xabcd);
  CHECK(host.command(kRamB, 0xeb, 4).send(7, 24, 4).wait(6).read(16, 4) == 0);
  host.command(kRamA | kRamB, 0xf5, 4);
  CHECK(host.command(kRamA, 0x03).send(8, 24, 1).read(8, 1) == 0xcd);

  host.pmod.step(0, 0);
  CHECK(go_on(0xa0) == 0x34);
  CHECK(host.command(kRamA, 0xeb, 4).send(7, 24, 4).wait(6).read(8, 4) == 0xab);
  CHECK(host.pmod.faults().empty());
}

TEST_CASE("memory: writes follow each part's rules, and leave a copy as it was", "[design]") {
  QspiHost host;
  const auto write = [&](int chip, uint16_t bytes) {
    host.command(chip, 0x02).send(0xff, 24, 1).send(bytes, 16, 1);
  };
  const auto read = [](QspiHost& from, int chip, uint32_t address) {
    return from.command(chip, 0x03).send(address, 24, 1).read(8, 1);
  };
  write(kFlash, 0);
  CHECK(read(host, kFlash, 0xff) == 0xff);
  host.command(kFlash, 0x06);
  write(kFlash, 0x5af0);
  CHECK(read(host, kFlash, 0xff) == 0x5a);
  CHECK(read(host, kFlash, 0) == 0x10);
  write(kRamB, 0x1122);

  QspiHost copy = host;
  write(kRamB, 0x3344);
  host.command(kFlash, 0x06).command(kFlash, 0x20).send(0x123, 24, 1);
  CHECK(read(host, kFlash, 0) == 0xff);
  CHECK(read(host, kRamB, 0x100) == 0x44);
  CHECK(read(copy, kFlash, 0) == 0x10);
  CHECK(read(copy, kRamB, 0x100) == 0x22);
}

TEST_CASE("memory: an unknown command and two memories at once are told with their clocks",
          "[design]") {
  QspiHost host;
  host.command(kFlash, 0x5e).command(kFlash | kRamA, 0x03).send(0, 24, 1);
  const std::vector<std::string> faults = describe_faults(host.pmod);
  REQUIRE(faults.size() == 2);
  CHECK_THAT(faults[0], ContainsSubstring("on clock 17, the flash gets the unknown command 5Eh"));
  CHECK_THAT(faults[1], ContainsSubstring("on clock 84, SD1 has two drivers: PSRAM A"));
}

TEST_CASE("memory: a design reads the flash, as late as the latency says", "[design]") {
  constexpr int kFirstByteClock = 1 + 32 + 8;
  const TempDir folder;
  const auto start = [&](const FlashOptions& flash) {
    auto instance =
        load_model(load_design(test_design("flash"), {.flash = flash}), Flavour::kQuick).create();
    after(*instance, 10, kReset);
    return instance;
  };
  for (const auto& [nanoseconds, late] : {std::pair{0, 0}, {45, 1}}) {
    write_file(folder / "flash.bin", "\xa5\x3c");
    const auto device = start({folder / "flash.bin", nanoseconds});
    CHECK(after(*device, kFirstByteClock + late).uo_out() == 0xa5);
    CHECK(after(*device, 8).uo_out() == 0x3c);
    CHECK(device->faults().empty());
    after(*device, 3, {.ui_in = 1});
    CHECK_THAT(device->faults().at(0), ContainsSubstring(fmt::format(
                                           "on clock {}, SD1 has two drivers: the flash, answering "
                                           "03h, and the design (and 2 more",
                                           10 + kFirstByteClock + late + 8)));
  }
  CHECK_THROWS_WITH(start({.file = folder / "flash.bin", .pins = "sd4=uio1"}),
                    ContainsSubstring("'sd4=uio1'"));
  CHECK_THROWS_WITH(start({folder / "flash.hex"}), ContainsSubstring("raw bytes"));

  MemoryDetector detector;
  for (const Pins clock : pins_of(*start({}), {{{}, 5000}})) detector.feed({&clock, 1});
  CHECK_THAT(detector.warning(), ContainsSubstring("reads the flash"));
}

TEST_CASE("memory: a counter on uio is not taken for a read", "[design]") {
  for (const int enables : {0xff, 0xfb, 0xcb, 0xc9, 0x0b}) {
    for (int shift = 0; shift < 5; ++shift) {
      std::vector<Pins> pins(1 << 14);
      for (int clock = 0; Pins & each : pins) each = Pins::of(0, clock++ >> shift, enables);
      MemoryDetector detector;
      detector.feed(pins);
      CHECK(detector.warning().empty());
    }
  }
}

}  // namespace
}  // namespace raycaster
