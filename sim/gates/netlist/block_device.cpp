#include "sim/gates/netlist/block_device.h"

#include <algorithm>
#include <cstring>

#include "sim/gates/engine/vectors.h"
#include "sim/gates/power_up.h"

namespace raycaster {
namespace {

// On each clock the flop keeps its level, toggles, or is set or cleared. With the toggles taken out
// by their running parity, the rest is how a carry is passed on, made or dropped in an addition.
uint64_t levels_of(bool first, uint64_t if_low, uint64_t if_high) {
  const uint64_t keeps = if_low ^ if_high;
  if (keeps == 0) return if_low << 1 | uint64_t{first};
  const uint64_t toggled = running_parity(if_low & ~if_high) << 1;
  const uint64_t sets = ~keeps & (if_low ^ toggled);
  return (((sets | keeps) + sets + uint64_t{first}) ^ keeps) ^ toggled;
}

void run_lone_flop(Wave* waves, const LoneFlop& flop, int start) {
  const auto part_of = [&](WaveSource source, int part) {
    return waves[source.word].parts[part] ^ -uint64_t{source.inverted};
  };
  Wave& wave = waves[flop.word];
  bool level = wave.at(start);
  const WaveSource next = level ? flop.if_high : flop.if_low;
  uint64_t changes = 0;
  for (int part = 0; part < Wave::kParts; ++part) changes |= part_of(next, part) ^ -uint64_t{level};
  if (changes == 0) {
    wave = Wave::steady(level);
    return;
  }
  for (int part = 0; part < Wave::kParts; ++part) {
    const uint64_t if_low = part_of(flop.if_low, part);
    const uint64_t if_high = part_of(flop.if_high, part);
    const uint64_t levels = wave.parts[part] = levels_of(level, if_low, if_high);
    level = ((levels & if_high) | (~levels & if_low)) >> 63 != 0;
  }
}

}  // namespace

BlockDevice::BlockDevice(std::shared_ptr<const Schedule> schedule, PowerUp power_up,
                         Profiling profiling)
    : schedule_(std::move(schedule)), waves_(schedule_->word_count) {
  for (const LoopLogic& loop : schedule_->loops) loops_.emplace_back(loop, profiling);
  for (int word = Schedule::kFlops;
       const bool high : power_up_state(power_up, schedule_->flop_count)) {
    waves_[word++] = Wave::steady(high);
  }
  drive(Schedule::kInputs, inputs_);
}

void BlockDevice::drive(int first_word, Inputs inputs) {
  const int levels = inputs.ui_in | inputs.uio_in << 8 | int{inputs.rst_n} << 16;
  for (int i = 0; i < StateMachine::kInputs; ++i) {
    waves_[first_word + i] = Wave::steady((levels >> i & 1) != 0);
  }
}

void BlockDevice::run(Inputs inputs, std::span<Pins> pins) {
  if (inputs != inputs_) {
    drive(Schedule::kNewInputs, inputs);
    schedule_->change_inputs(waves_.data());
    drive(Schedule::kInputs, inputs_ = inputs);
    clocks_held_ = 0;
    last_ = now_;
  }
  while (!pins.empty()) {
    // A block runs past what is asked for only as far as the inputs have stayed so far.
    if (now_ == last_) {
      run_block(int(std::min<uint64_t>(std::max(pins.size(), clocks_held_), Wave::kBits - 1)));
    }
    const size_t count = std::min<size_t>(pins.size(), last_ - now_);
    std::memcpy(static_cast<void*>(pins.data()), &pins_[now_ + 1], count * sizeof(Pins));
    pins = pins.subspan(count);
    now_ += int(count);
    clocks_held_ += count;
  }
}

void BlockDevice::read_flops(std::span<uint8_t> levels) const {
  for (int word = Schedule::kFlops; uint8_t & level : levels) level = waves_[word++].at(now_);
}

void BlockDevice::write_flops(std::span<const uint8_t> levels) {
  for (int word = Schedule::kFlops; const uint8_t level : levels) {
    waves_[word++] = Wave::steady(level != 0);
  }
  last_ = now_;
}

void BlockDevice::run_block(int clocks) {
  Wave* const waves = waves_.data();
  for (const auto& [kernel, flops, loops] : schedule_->stages) {
    if (kernel != nullptr) kernel(waves);
    for (const LoneFlop& flop : flops) run_lone_flop(waves, flop, now_);
    for (const int loop : loops) loops_[loop].run(waves, now_, clocks);
  }
  transpose_waves(waves + Schedule::kPins, pins_.data());
  now_ = 0;
  last_ = clocks;
}

uint64_t BlockDevice::loop_operations() const {
  uint64_t sum = 0;
  for (const Loop& loop : loops_) sum += loop.operations();
  return sum;
}

}  // namespace raycaster
