#include "sim/tapeout/signoff/power_ups.h"

#include <algorithm>
#include <bit>

#include "sim/base/error.h"
#include "sim/base/interrupt.h"
#include "sim/base/random.h"

namespace raycaster {
namespace {

constexpr uint64_t kRandomRuns = 0xffff'fffe;

uint64_t inverse(uint64_t word) { return ~std::rotl(word, 32); }

bool is_x(uint64_t word) { return (word >> 32 & ~word & 1) != 0; }

}  // namespace

PowerUps::PowerUps(const Circuit& circuit, uint64_t seed, double time_limit)
    : machine_(unroll_clocking(circuit)), time_limit_(time_limit) {
  machine_.after_clock = with_resets_held(circuit, machine_.after_clock, machine_.inputs);
  machine_.after_inputs = with_resets_held(circuit, machine_.after_inputs, machine_.new_inputs);
  Nets each_clock = machine_.after_clock;
  each_clock.insert(each_clock.end(), machine_.pins.begin(), machine_.pins.end());
  clock_gates_ = gates_for(each_clock);
  input_gates_ = gates_for(machine_.after_inputs);

  words_.resize(2 * size_t(machine_.logic.size()));
  for (const int node : machine_.logic.all_nodes()) set(Net::of(node), 0);
  set(machine_.inputs.back(), ~Word{0});  // rst_n
  Random random(seed);
  while (state_.size() < machine_.state.size()) {
    const Word levels = random.next() & kRandomRuns;
    state_.push_back((levels | 1) << 32 | levels);
  }
}

// The machine resets a flop on an edge, and from x to high is no edge that it can be sure of.
Nets PowerUps::with_resets_held(const Circuit& circuit, const Nets& state, const Nets& inputs) {
  Aig& logic = machine_.logic;
  Copier now = circuit.copy_into(logic, state, driven_ports(circuit, inputs));
  now.substitute(circuit.clock, kHigh);
  Nets held = state;
  for (size_t i = 0; i < held.size(); ++i) {
    const Flop& flop = circuit.flops[i];
    held[i] = logic.choose(now(flop.reset), flop.reset_value ? kHigh : kLow, state[i]);
  }
  return held;
}

std::vector<PowerUps::Gate> PowerUps::gates_for(const Nets& nets) const {
  std::vector<Gate> gates;
  for (const int node : machine_.logic.cone(nets)) {
    if (machine_.logic.kind(node) != Aig::kAnd) continue;
    const std::span<const Net> inputs = machine_.logic.inputs(node);
    gates.push_back({inputs[0].literal, inputs[1].literal, Net::of(node).literal});
  }
  return gates;
}

void PowerUps::set(Net net, Word word) {
  words_[net.literal] = word;
  words_[(~net).literal] = inverse(word);
}

void PowerUps::step(const std::vector<Gate>& gates, const Nets& next_state) {
  for (size_t i = 0; i < state_.size(); ++i) set(machine_.state[i], state_[i]);
  Word* const words = words_.data();
  for (const auto [a, b, output] : gates) {
    const Word word = words[a] & words[b];
    words[output] = word;
    words[output + 1] = inverse(word);
  }
  for (size_t i = 0; i < state_.size(); ++i) state_[i] = words[next_state[i].literal];
}

void PowerUps::drive(Inputs inputs) {
  const int levels = inputs.ui_in | inputs.uio_in << 8 | int{inputs.rst_n} << 16;
  const auto set_all = [&](const Nets& nets) {
    for (size_t i = 0; i < nets.size(); ++i) set(nets[i], -Word(levels >> i & 1));
  };
  set_all(machine_.new_inputs);
  step(input_gates_, machine_.after_inputs);
  set_all(machine_.inputs);
}

PowerUps::Survey PowerUps::run(int64_t clocks) {
  if (interrupted()) throw Interrupted();
  Survey survey;
  std::vector<int64_t> unknown_for(state_.size());
  int64_t clock = 0;
  for (; clock < clocks; ++clock) {
    bool any = false;
    for (size_t i = 0; i < state_.size(); ++i) {
      unknown_for[i] += int{is_x(state_[i])};
      any |= is_x(state_[i]);
    }
    if (!any) break;
    step(clock_gates_, machine_.after_clock);
    for (size_t pin = 0; pin < machine_.pins.size(); ++pin) {
      const Word word = words_[machine_.pins[pin].literal];
      if (!is_x(word)) continue;
      if (survey.unknown_pins == 0) survey.first_unknown_clock = clock;
      const Word high = word & kRandomRuns;
      survey.unknown_pins |= 1U << pin;
      survey.differing_pins |= uint32_t{high != 0 && high != kRandomRuns} << pin;
    }
    if (clock % 4096 != 0) continue;
    if (interrupted()) throw Interrupted();
    if (time_limit_ > 0 && stopwatch_.seconds() > time_limit_) {
      throw BadInput("the --time-limit of {:g} s ran out after {} clocks", time_limit_,
                     clocks_ + clock);
    }
  }
  clocks_ += clock;
  for (const int64_t count : unknown_for) {
    survey.ever_unknown.push_back(count > 0);
    survey.always_unknown.push_back(count == clocks);
  }
  return survey;
}

int PowerUps::unknown_flops() const { return int(std::ranges::count_if(state_, is_x)); }

}  // namespace raycaster
