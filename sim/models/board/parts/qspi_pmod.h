// The memories of the QSPI Pmod, edge by edge: a W25Q128JV flash and two APS6404L PSRAMs.
//
// It is a value, and copies share the pages that neither has written since. The reference loop
// compiles it too, so it uses only the standard library.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace raycaster {

enum class QspiMode : uint8_t {
  kSpi,
  kQpi,         // commands too are on four lines
  kContinuous,  // for the flash: as after an EBh whose mode byte was A0h
};

struct QspiSetup {
  std::shared_ptr<const std::string> flash;  // its first bytes; the rest are erased
  QspiMode flash_mode = QspiMode::kSpi;      // at power-up and after each reset
  QspiMode psram_mode = QspiMode::kSpi;
};

// One memory's bytes.
class PagedMemory {
 public:
  // Past `image`, a byte that was never written is `blank`, or with a seed, random.
  PagedMemory(std::shared_ptr<const std::string> image, uint8_t blank, uint64_t seed)
      : image_(std::move(image)), blank_(blank), seed_(seed) {}

  uint8_t read(uint32_t address) const;
  void write(uint32_t address, uint8_t value);

 private:
  static constexpr uint32_t kPageBytes = 1 << 14;
  using Page = std::array<uint8_t, kPageBytes>;

  std::shared_ptr<const std::string> image_;
  uint8_t blank_;
  uint64_t seed_;
  std::vector<std::shared_ptr<Page>> pages_;  // null until written
};

// One memory's side of the bus.
class QspiChip {
 public:
  static constexpr uint32_t kFlashBytes = 16 << 20;
  static constexpr uint32_t kPsramBytes = 8 << 20;

  QspiChip(bool is_flash, QspiMode mode, PagedMemory memory);

  void restart();
  void select();
  void deselect();

  // `lines` is SD3 to SD0. False if they have just completed a command that it does not know.
  bool rise(unsigned lines);
  void fall(unsigned lines);

  // The lines that it drives in bits 7:4, and their levels in 3:0.
  uint8_t output() const { return output_; }
  uint8_t command() const { return state_.command.code; }
  bool in_qpi() const { return state_.qpi; }

 private:
  enum class Job : uint8_t { kRead, kWrite, kReadRegister, kWriteRegister, kErase, kOther };
  enum class Phase : uint8_t { kCommand, kAddress, kMode, kWait, kData, kDone };

  struct Command {
    uint8_t code = 0;
    Job job = Job::kOther;
    uint8_t address_lines = 0;  // 0 if it has no address
    uint8_t data_lines = 1;
    uint8_t wait_clocks = 0;  // after any mode byte
    bool has_mode = false;
    bool both_edges = false;
  };

  // What a reset puts back.
  struct State {
    Command command;
    bool qpi = false;
    bool continuous = false;
    bool write_enabled = false;
    bool reset_enabled = false;
    bool asleep = false;
    bool wraps = false;
    uint8_t qpi_wait_clocks = 2;
  };

  bool decode(uint8_t code);
  bool shift_in(unsigned lines, int count, int bits);
  void take(unsigned lines);
  void enter(Phase phase);
  void give();
  void store(uint8_t byte);
  uint8_t register_byte() const;
  uint32_t next_address() const;
  void finish_command();

  bool is_flash_;
  QspiMode first_mode_;
  PagedMemory memory_;
  State state_;
  Phase phase_ = Phase::kDone;
  int count_ = 0;  // of this phase's or this byte's bits, or of its clocks
  uint32_t shifted_ = 0;
  uint32_t address_ = 0;
  uint8_t output_ = 0;
};

class QspiPmod {
 public:
  // The bits of the word that `step` is given, above SD3 to SD0. parts/qspi_pmod.v makes it.
  enum Bit { kSck = 4, kFirstSelect = 5, kResetN = 8, kFirstClash = 9 };

  struct Fault {
    enum Kind { kUnknownCommand, kUnknownQpiCommand, kAgainstDesign, kAgainstMemory } kind;
    int chip;        // the flash, PSRAM A or PSRAM B
    int command;     // the first time
    int line;        // with two drivers
    uint64_t clock;  // the first
    uint64_t count;
  };

  // `power_up` is 0 for zeros in the PSRAMs, 1 for ones and 2 for random bytes.
  QspiPmod(const QspiSetup& setup, int power_up, uint64_t seed);

  // Call it at each edge of SCK, a chip select or the reset. Returns as `QspiChip::output`. With
  // any of the four bits from kFirstClash, it only notes that the design drives those lines too.
  unsigned step(unsigned pins, uint64_t clock);

  // The first of each kind on each chip.
  const std::vector<Fault>& faults() const { return faults_; }

 private:
  void note(Fault::Kind kind, int chip, unsigned lines, uint64_t clock);

  std::array<QspiChip, 3> chips_;
  unsigned pins_ = 7 << kFirstSelect | 1 << kResetN;
  std::vector<Fault> faults_;
};

}  // namespace raycaster
