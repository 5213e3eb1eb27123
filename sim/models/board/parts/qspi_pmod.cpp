#include "qspi_pmod.h"

#include <algorithm>
#include <bit>
#include <span>

namespace raycaster {

uint8_t PagedMemory::read(uint32_t address) const {
  const size_t page = address / kPageBytes;
  if (page < pages_.size() && pages_[page]) return (*pages_[page])[address % kPageBytes];
  if (image_ && address < image_->size()) return (*image_)[address];
  if (seed_ == 0) return blank_;
  constexpr uint64_t kOddMultiplier = 0x9e37'79b9'7f4a'7c15;
  const uint64_t mixed = (seed_ << 24 | address) * kOddMultiplier;
  return (mixed ^ mixed >> 29) * kOddMultiplier >> 56;
}

void PagedMemory::write(uint32_t address, uint8_t value) {
  const size_t index = address / kPageBytes;
  if (index >= pages_.size()) pages_.resize(index + 1);
  if (pages_[index].use_count() != 1) {
    auto page = std::make_shared<Page>();
    for (uint32_t at = index * kPageBytes; uint8_t & byte : *page) byte = read(at++);
    pages_[index] = std::move(page);
  }
  (*pages_[index])[address % kPageBytes] = value;
}

QspiChip::QspiChip(bool is_flash, QspiMode mode, PagedMemory memory)
    : is_flash_(is_flash), first_mode_(mode), memory_(std::move(memory)) {
  restart();
}

void QspiChip::restart() {
  constexpr uint8_t kQuadRead = 0xeb;
  state_ = {.qpi = first_mode_ == QspiMode::kQpi};
  if (first_mode_ == QspiMode::kContinuous) state_.continuous = decode(kQuadRead);
  phase_ = Phase::kDone;
  output_ = 0;
}

bool QspiChip::decode(uint8_t code) {
  using enum Job;
  enum Modes { kSpi = 1, kQpi = 2, kBoth = 3 };
  struct Row {
    Modes modes;
    Command command;  // in QPI mode, everything is on four lines
  };
  static constexpr Row kFlash[] = {{kSpi, {0x03, kRead, 1, 1}},
                                   {kSpi, {0x0b, kRead, 1, 1, 8}},
                                   {kSpi, {0x3b, kRead, 1, 2, 8}},
                                   {kSpi, {0x6b, kRead, 1, 4, 8}},
                                   {kSpi, {0xbb, kRead, 2, 2, 0, true}},
                                   {kBoth, {0xeb, kRead, 4, 4, 4, true}},
                                   {kQpi, {0x0b, kRead, 4}},
                                   {kSpi, {0x0d, kRead, 1, 1, 6, false, true}},
                                   {kQpi, {0x0d, kRead, 4, 4, 8, false, true}},
                                   {kSpi, {0xbd, kRead, 2, 2, 4, true, true}},
                                   {kBoth, {0xed, kRead, 4, 4, 7, true, true}},
                                   {kBoth, {0x02, kWrite, 1, 1}},
                                   {kSpi, {0x32, kWrite, 1, 4}},
                                   {kBoth, {0x20, kErase, 1}},
                                   {kBoth, {0x52, kErase, 1}},
                                   {kBoth, {0xd8, kErase, 1}},
                                   {kBoth, {0xc7, kErase}},
                                   {kBoth, {0x60, kErase}},
                                   {kBoth, {0x05, kReadRegister}},
                                   {kBoth, {0x35, kReadRegister}},
                                   {kBoth, {0x15, kReadRegister}},
                                   {kBoth, {0x9f, kReadRegister}},
                                   {kBoth, {0xab, kReadRegister, 1}},
                                   {kBoth, {0x01, kWriteRegister}},
                                   {kBoth, {0x31, kWriteRegister}},
                                   {kBoth, {0x11, kWriteRegister}},
                                   {kQpi, {0xc0, kWriteRegister}},
                                   {kBoth, {0x04}},
                                   {kBoth, {0x06}},
                                   {kBoth, {0x50}},
                                   {kSpi, {0x38}},
                                   {kBoth, {0xff}},
                                   {kBoth, {0xb9}},
                                   {kBoth, {0x66}},
                                   {kBoth, {0x99}}};
  static constexpr Row kPsram[] = {{kSpi, {0x03, kRead, 1, 1}},
                                   {kSpi, {0x0b, kRead, 1, 1, 8}},
                                   {kQpi, {0x0b, kRead, 4, 4, 4}},
                                   {kBoth, {0xeb, kRead, 4, 4, 6}},
                                   {kBoth, {0x02, kWrite, 1, 1}},
                                   {kBoth, {0x38, kWrite, 4, 4}},
                                   {kSpi, {0x9f, kReadRegister, 1}},
                                   {kSpi, {0x35}},
                                   {kQpi, {0xf5}},
                                   {kBoth, {0xc0}},
                                   {kBoth, {0x66}},
                                   {kBoth, {0x99}}};
  Command& command = state_.command = {code};
  const std::span<const Row> rows = is_flash_ ? std::span<const Row>(kFlash) : kPsram;
  const auto row = std::ranges::find_if(rows, [&](const Row& each) {
    return each.command.code == code && (each.modes & (state_.qpi ? kQpi : kSpi)) != 0;
  });
  if (row == rows.end()) return false;
  command = row->command;
  if (!state_.qpi) return true;
  command.data_lines = 4;
  if (command.address_lines != 0) command.address_lines = 4;
  if (is_flash_ && command.job == kRead && !command.both_edges) {
    command.wait_clocks = state_.qpi_wait_clocks - (command.has_mode ? 2 : 0);
  }
  return true;
}

void QspiChip::select() { enter(state_.continuous ? Phase::kAddress : Phase::kCommand); }

void QspiChip::deselect() {
  if (phase_ == Phase::kData) finish_command();
  phase_ = Phase::kDone;
  output_ = 0;
}

// Goes on to the first phase from `phase` that the command has.
void QspiChip::enter(Phase phase) {
  const Command& command = state_.command;
  if (phase == Phase::kAddress && command.address_lines == 0) phase = Phase::kMode;
  if (phase == Phase::kMode && !command.has_mode) phase = Phase::kWait;
  if (phase == Phase::kWait && command.wait_clocks == 0) phase = Phase::kData;
  phase_ = phase;
  count_ = 0;
  shifted_ = 0;
}

// True once `bits` have come.
bool QspiChip::shift_in(unsigned lines, int count, int bits) {
  shifted_ = shifted_ << count | (lines & ((1 << count) - 1));
  return (count_ += count) == bits;
}

bool QspiChip::rise(unsigned lines) {
  constexpr uint8_t kWake = 0xab;
  const Command& command = state_.command;
  if (phase_ == Phase::kData) {
    if (command.job == Job::kWrite || command.job == Job::kWriteRegister) {
      if (shift_in(lines, command.data_lines, 8)) store(shifted_);
    } else if (command.both_edges) {
      give();
    }
  } else if (phase_ == Phase::kWait) {
    if (++count_ == command.wait_clocks) enter(Phase::kData);
  } else if (phase_ != Phase::kCommand) {
    take(lines);
  } else if (shift_in(lines, state_.qpi ? 4 : 1, 8)) {
    const bool is_known = decode(shifted_);
    if (command.code == kWake) state_.asleep = false;
    if (command.code != 0x99) state_.reset_enabled = false;
    address_ = 0;
    enter(is_known && !state_.asleep ? Phase::kAddress : Phase::kDone);
    return is_known;
  }
  return true;
}

// On both edges, an address or a mode byte still starts with a rising one.
void QspiChip::fall(unsigned lines) {
  const Command& command = state_.command;
  if (phase_ == Phase::kData) {
    if (command.job == Job::kRead || command.job == Job::kReadRegister) give();
  } else if (command.both_edges && count_ != 0) {
    take(lines);
  }
}

void QspiChip::take(unsigned lines) {
  const Command& command = state_.command;
  if (phase_ == Phase::kAddress && shift_in(lines, command.address_lines, 24)) {
    address_ =
        command.job == Job::kReadRegister ? 0 : shifted_ % (is_flash_ ? kFlashBytes : kPsramBytes);
    enter(Phase::kMode);
  } else if (phase_ == Phase::kMode && shift_in(lines, command.address_lines, 8)) {
    state_.continuous = (shifted_ & 0x30) == 0x20;
    enter(Phase::kWait);
  }
}

// One line of data is SD1.
void QspiChip::give() {
  const Command& command = state_.command;
  if (count_ == 0) {
    shifted_ = command.job == Job::kRead ? memory_.read(address_) : register_byte();
    address_ = next_address();
    count_ = 8;
  }
  count_ -= command.data_lines;
  const unsigned mask = (1 << command.data_lines) - 1;
  output_ = (mask << 4 | (shifted_ >> count_ & mask)) << (command.data_lines == 1 ? 1 : 0);
}

// Programming can only clear bits. Writes to the status registers change nothing.
void QspiChip::store(uint8_t byte) {
  count_ = 0;
  if (state_.command.code == 0xc0) state_.qpi_wait_clocks = 2 + 2 * (byte >> 4 & 3);
  if (state_.command.job != Job::kWrite || (is_flash_ && !state_.write_enabled)) return;
  memory_.write(address_, is_flash_ ? byte & memory_.read(address_) : byte);
  address_ = next_address();
}

uint32_t QspiChip::next_address() const {
  constexpr uint32_t kFlashPageBytes = 256;
  constexpr uint32_t kWrapBytes = 32;
  uint32_t block = state_.wraps ? kWrapBytes : kPsramBytes;
  if (is_flash_) block = state_.command.job == Job::kWrite ? kFlashPageBytes : kFlashBytes;
  return (address_ & ~(block - 1)) | ((address_ + 1) & (block - 1));
}

// The flash is never busy, and its quad enable bit is set.
uint8_t QspiChip::register_byte() const {
  constexpr std::array<uint8_t, 3> kFlashId = {0xef, 0x70, 0x18};
  constexpr std::array<uint8_t, 8> kPsramId = {0x0d, 0x5d};
  if (!is_flash_) return kPsramId[address_ % kPsramId.size()];
  switch (state_.command.code) {
    case 0x05:
      return state_.write_enabled ? 0x02 : 0;
    case 0x35:
      return 0x02;
    case 0x15:
      return 0x60;
    case 0xab:
      return 0x17;
    default:
      return kFlashId[address_ % kFlashId.size()];
  }
}

// These take effect as the chip select rises.
void QspiChip::finish_command() {
  const auto [code, job] = std::pair(state_.command.code, state_.command.job);
  if (job == Job::kErase && state_.write_enabled) {
    uint32_t bytes = kFlashBytes;
    if (code == 0x20) bytes = 4 << 10;
    if (code == 0x52) bytes = 32 << 10;
    if (code == 0xd8) bytes = 64 << 10;
    for (uint32_t at = address_ & ~(bytes - 1); bytes-- > 0; ++at) {
      if (memory_.read(at) != 0xff) memory_.write(at, 0xff);
    }
  }
  if (job == Job::kErase || job == Job::kWrite || job == Job::kWriteRegister) {
    state_.write_enabled = false;
  }
  if (job != Job::kOther) return;
  if (code == 0x04 || code == 0x06) state_.write_enabled = code == 0x06;
  if (code == 0x35 || code == 0x38) state_.qpi = true;
  if (code == 0xf5 || code == 0xff) state_.qpi = false;
  if (code == 0xc0) state_.wraps = !state_.wraps;
  if (code == 0xb9) state_.asleep = true;
  if (code == 0x66) state_.reset_enabled = true;
  if (code == 0x99 && state_.reset_enabled) state_ = {};
}

namespace {

QspiChip psram(const QspiSetup& setup, int power_up, uint64_t seed) {
  return {false, setup.psram_mode, {nullptr, uint8_t(0xff * power_up), power_up == 2 ? seed : 0}};
}

}  // namespace

QspiPmod::QspiPmod(const QspiSetup& setup, int power_up, uint64_t seed)
    : chips_{QspiChip(true, setup.flash_mode, {setup.flash, 0xff, 0}),
             psram(setup, power_up, 4 * seed + 1), psram(setup, power_up, 4 * seed + 2)} {}

unsigned QspiPmod::step(unsigned pins, uint64_t clock) {
  if (const unsigned clash = pins >> kFirstClash; clash != 0) {
    for (int index = 0; index < 3; ++index) {
      const unsigned lines = clash & chips_[index].output() >> 4;
      if (lines != 0) note(Fault::kAgainstDesign, index, lines, clock);
    }
    return 0;
  }
  if ((pins >> kResetN & 1) == 0) {
    for (QspiChip& chip : chips_) chip.restart();
    pins |= 7 << kFirstSelect;
  }
  const unsigned changed = pins ^ pins_;
  pins_ = pins;
  unsigned output = 0;
  for (unsigned busy = (~pins | changed) >> kFirstSelect & 7; busy != 0; busy &= busy - 1) {
    const int index = std::countr_zero(busy);
    QspiChip& chip = chips_[index];
    if ((pins >> (kFirstSelect + index) & 1) != 0) {
      chip.deselect();
      continue;
    }
    if ((changed >> (kFirstSelect + index) & 1) != 0) chip.select();
    if ((changed & ~pins & 1 << kSck) != 0) chip.fall(pins);
    if ((changed & pins & 1 << kSck) != 0 && !chip.rise(pins)) {
      note(chip.in_qpi() ? Fault::kUnknownQpiCommand : Fault::kUnknownCommand, index, 1, clock);
    }
    const unsigned shared = (output & chip.output()) >> 4;
    if (shared != 0) note(Fault::kAgainstMemory, index, shared, clock);
    output |= chip.output();
  }
  return output;
}

void QspiPmod::note(Fault::Kind kind, int chip, unsigned lines, uint64_t clock) {
  for (Fault& fault : faults_) {
    if (fault.kind != kind || fault.chip != chip) continue;
    ++fault.count;
    return;
  }
  faults_.push_back({kind, chip, chips_[chip].command(), std::countr_zero(lines), clock, 1});
}

}  // namespace raycaster
