#include "sim/models/capture/capture.h"

#include <algorithm>
#include <bit>
#include <deque>
#include <map>

#include "sim/base/interrupt.h"
#include "sim/base/text.h"

namespace raycaster {
namespace {

constexpr uint64_t bit_at(int place) { return uint64_t{1} << place; }
constexpr uint64_t port_at(int place) { return uint64_t{0xff} << place; }

// The pins as they stand at one time.
struct Levels {
  uint64_t high = 0;
  uint64_t unknown = 0;
  uint64_t floating = 0;  // which are unknown too
};

struct CapturedClock {
  Levels before;  // its edge
  Levels after;
  uint64_t time = 0;
};

// Turns changes of signals into clocks.
class ClockReader {
 public:
  explicit ClockReader(const Capture& capture) : vcd(capture.file) {
    for (const CaptureWiring::Wire& wire : capture.wiring.wires) wires_[wire.code].push_back(wire);
    for (const auto& [code, wires] : wires_) may_be_wanted_[uint8_t(code.back())] = true;
    now_.unknown = capture.wiring.found;
  }

  // A clock is whole once the next edge has come, so the file's last one is left out.
  std::optional<CapturedClock> next() {
    while (more_) {
      const Levels before = now_;
      const uint64_t time = vcd.time();
      more_ = vcd.read_changes(change_);
      if (((now_.high & ~before.high & ~before.unknown) & bit_at(kClockBit)) == 0) continue;
      std::optional<CapturedClock> whole = std::exchange(open_, CapturedClock{before, {}, time});
      if (!whole) continue;
      whole->after = before;
      return whole;
    }
    return std::nullopt;
  }

  VcdReader vcd;

 private:
  // VHDL's H and L count as 1 and 0. A value with too few bits is padded with zeros, or with its
  // first bit if that is X or Z.
  void apply(std::string_view code, std::string_view value) {
    if (code.empty() || value.empty() || !may_be_wanted_[uint8_t(code.back())]) return;
    const auto found = wires_.find(code);
    if (found == wires_.end()) return;
    for (const auto& [name, bit, pin] : found->second) {
      const bool given = bit < std::ssize(value);
      const int level = std::tolower(given ? value[value.size() - 1 - bit] : value[0]);
      const bool high = level == '1' || level == 'h';
      const auto set = [mask = bit_at(pin)](uint64_t& word, bool on) {
        word = on ? word | mask : word & ~mask;
      };
      set(now_.high, high && given);
      set(now_.unknown, !high && level != '0' && level != 'l');
      set(now_.floating, level == 'z');
    }
  }

  std::map<std::string, std::vector<CaptureWiring::Wire>, std::less<>> wires_;
  std::array<bool, 256> may_be_wanted_ = {};  // by a code's last character
  VcdReader::Change change_ = std::bind_front(&ClockReader::apply, this);
  Levels now_;
  std::optional<CapturedClock> open_;
  bool more_ = true;
};

bool in_reset(const CaptureWiring& wiring, const Levels& levels) {
  const bool known = (wiring.found & ~levels.unknown & bit_at(kResetBit)) != 0;
  return known && ((levels.high & bit_at(kResetBit)) != 0) == wiring.reset_is_high;
}

class CaptureDevice final : public Device {
 public:
  explicit CaptureDevice(Capture capture) : capture_(std::move(capture)), reader_(capture_) {
    for (const std::vector<int>& colour : capture_.wiring.pins.colours) {
      for (const int pin : colour) colours_ |= bit_at(pin);
    }
    do {
      ahead_ = reader_.next();
    } while (ahead_ && capture_.starts_with_reset && !in_reset(capture_.wiring, ahead_->before));
  }

  std::optional<HeldInputs> recorded_inputs() override {
    constexpr size_t kMostClocks = 6400;
    if (held_.empty() && ahead_) inputs_ = inputs_of(*ahead_);
    while (ahead_ && held_.size() < kMostClocks && inputs_of(*ahead_) == inputs_) {
      held_.push_back(*std::exchange(ahead_, reader_.next()));
    }
    return HeldInputs{inputs_, held_.size()};
  }

  void run(Inputs inputs, std::span<Pins> pins) override {
    // Without uio_oe, whatever the file has of uio_out is taken to be driven.
    const uint64_t found = capture_.wiring.found;
    const uint64_t driven = capture_.wiring.pins.deep_colour
                                ? 0
                                : (found & port_at(kUioOut)) << (kUioOe - kUioOut) & ~found;
    for (Pins& clock : pins) {
      CapturedClock captured = held_.front();
      held_.pop_front();
      if ((found & ~(captured.after.high | captured.after.unknown) & bit_at(kEnableBit)) != 0) {
        captured.after.high &= ~colours_;
        captured.after.unknown &= ~colours_;
      }
      clock.word = (captured.after.high & capture_.outputs()) | driven;
      if (inputs.rst_n) require_known(captured, clock);
      ++clocks_;
    }
  }

 private:
  Inputs inputs_of(const CapturedClock& clock) const {
    const uint8_t missing = ~(capture_.wiring.found >> kUiIn);
    return {uint8_t(clock.before.high >> kUiIn | (capture_.ui_in & missing)),
            uint8_t(clock.before.high >> kUioIn), !in_reset(capture_.wiring, clock.before)};
  }

  std::string name_of_pin(int pin) const {
    if (pin >= kResetBit) return pin == kResetBit ? "the reset" : "the data enable";
    constexpr std::array kPorts = {"uo_out", "uio_out", "uio_oe", "", "ui_in"};
    constexpr std::array kDeepPorts = {"uo_out", "blue", "green", "red", "ui_in"};
    const auto& ports = capture_.wiring.pins.deep_colour ? kDeepPorts : kPorts;
    return fmt::format("{}[{}]", ports.at(pin / 8), pin % 8);
  }

  // A uio pin that the design does not drive may be anything.
  void require_known(const CapturedClock& clock, Pins pins) const {
    const uint64_t outputs =
        port_at(kUoOut) | port_at(kUioOe) | bit_at(kEnableBit) |
        (capture_.wiring.pins.deep_colour ? colours_ : uint64_t{pins.uio_oe()} << kUioOut);
    const uint64_t inputs = port_at(kUiIn) | bit_at(kResetBit);
    const uint64_t unknown = (clock.after.unknown & outputs) | (clock.before.unknown & inputs);
    if (unknown == 0) return;
    const int pin = std::countr_zero(unknown);
    const uint64_t floating = ((inputs & bit_at(pin)) == 0 ? clock.after : clock.before).floating;
    throw DesignFault("{} is {} on the clock at {} of {}, clock {} of the run", name_of_pin(pin),
                      (floating & bit_at(pin)) != 0 ? 'Z' : 'X', reader_.vcd.time_text(clock.time),
                      capture_.file.string(), clocks_);
  }

  Capture capture_;
  ClockReader reader_;
  std::optional<CapturedClock> ahead_;
  std::deque<CapturedClock> held_;  // clocks that have `inputs_`
  Inputs inputs_;
  uint64_t clocks_ = 0;
  uint64_t colours_ = 0;  // their bits of the word
};

}  // namespace

bool is_capture(const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  return extension == ".vcd" || extension == ".fst";
}

// A testbench may run some clocks before its reset, and an analyser may start well ahead of one.
Capture::Capture(fs::path its_file, std::string_view pins)
    : file(std::move(its_file)), wiring(find_wiring(VcdReader(file).signals(), pins, file)) {
  ClockReader reader(*this);
  std::optional<CapturedClock> clock = reader.next();
  if (!clock) throw BadInput("{}: the clock does not rise twice; see --pins", file.string());
  if ((wiring.found & bit_at(kResetBit)) == 0) return;
  for (; clock && !in_reset(wiring, clock->before); clock = reader.next()) {
    if (interrupted()) throw Interrupted();
  }
  starts_with_reset = clock.has_value();
}

std::unique_ptr<Device> Capture::start() const { return std::make_unique<CaptureDevice>(*this); }

}  // namespace raycaster
