// The hot loop for a design that runs to a timetable: one whose control logic is decoded from a
// counter that goes up on every clock.
//
// Verilator's code decodes that counter afresh on each clock. Here each phase of the timetable is
// compiled as a loop of its own, in which the compiler knows the counter's upper bits and its
// lowest, so it folds the decoding away. Every clock still runs the generated logic, and a phase is
// entered only when the counter really holds its first value, so the pins are right whatever the
// design does.
//
//   RAYCASTER_COUNTER         the counter's member of the root; it must be public_flat_rw
//   RAYCASTER_COUNTER_BITS    its width
//   RAYCASTER_FIRST_COUNT     its value at the start of the timetable
//   RAYCASTER_PHASE_CLOCKS    a power of two that divides the first count
//   RAYCASTER_PHASES          how many phases there are: a multiple of 5
//   RAYCASTER_USUAL(state)    optional: values that some signals hold on most lines. The phases are
//                             compiled once more for those, with the logic that they switch off
//                             folded away
#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <utility>

#include "clock.h"
#include "ports.h"
#include "state_cold.inc"

namespace harness {

constexpr unsigned kCounts = 1U << RAYCASTER_COUNTER_BITS;
constexpr unsigned kPhaseClocks = RAYCASTER_PHASE_CLOCKS;

// Whether one function is all the combinational logic, and one is all that a clock does. Logic on
// another edge would have a function of its own.
template <typename Root>
concept HasOneEdge = kDirect<Root> && !RAYCASTER_FALLING_EDGE && requires(Root * root) {
  Vmodel___024root___stl_sequent__TOP__0(root);
  Vmodel___024root___nba_sequent__TOP__0(root);
}
&&!requires(Root * root) { Vmodel___024root___stl_sequent__TOP__1(root); }
&&!requires(Root * root) { Vmodel___024root___nba_sequent__TOP__1(root); }
&&!requires(Root * root) { Vmodel___024root___nba_comb__TOP__0(root); };

constexpr unsigned first_count(size_t phase) {
  return (RAYCASTER_FIRST_COUNT + phase % RAYCASTER_PHASES * kPhaseClocks) % kCounts;
}

// This changes nothing. It tells the compiler what the caller has seen, and that of the signals
// only the flops carry over.
template <typename Signals>
void assume_count(Signals& state, unsigned count) {
  state.RAYCASTER_COUNTER = count;
  state.rst_n = 1;
  Vmodel___024root___stl_sequent__TOP__0(&state);
}

template <typename Signals>
bool is_usual([[maybe_unused]] const Signals& state) {
#ifdef RAYCASTER_USUAL
  return RAYCASTER_USUAL(state);
#else
  return false;
#endif
}

// A stretch is the phases that one function runs. Fewer spend more time on copying the state, and
// more make poorer use of registers.
constexpr unsigned kStretchPhases = 5;
constexpr unsigned kStretchClocks = kStretchPhases * kPhaseClocks;

// False if the design leaves the timetable, or its usual values.
template <bool kUsual, size_t kPhase, size_t kEnd, typename Signals>
bool run_phases(Signals& state, uint32_t* pins) {
  if constexpr (kPhase == kEnd) {
    if (state.RAYCASTER_COUNTER != first_count(kEnd)) return false;
    assume_count(state, first_count(kEnd));
    return true;
  } else {
    for (unsigned done = 0; done < kPhaseClocks; done += 2) {
      const unsigned count = first_count(kPhase) | (done & (kPhaseClocks - 2));
      if (state.RAYCASTER_COUNTER != count) return false;
      assume_count(state, count);
      if (kUsual && !is_usual(state)) return false;
      Vmodel___024root___nba_sequent__TOP__0(&state);
      pins[done] = sample(state);
      Vmodel___024root___nba_sequent__TOP__0(&state);
      pins[done + 1] = sample(state);
    }
    return run_phases<kUsual, kPhase + 1, kEnd>(state, pins + kPhaseClocks);
  }
}

// If it fails, it has changed nothing but arrays.
template <bool kUsual, size_t kPhase, typename Root>
[[gnu::noinline, gnu::flatten]] bool try_stretch(Root* __restrict root, uint32_t* __restrict pins) {
  State state{*root};
  const bool kept = run_phases<kUsual, kPhase, kPhase + kStretchPhases>(state, pins);
  if (kept) store(state);
  return kept;
}

// False, with nothing changed, if the stretch cannot be run.
template <size_t kPhase, typename Root>
bool run_stretch(Root* root, uint32_t* pins) {
  std::array<std::byte, sizeof(Root)> before;
  std::memcpy(before.data(), static_cast<void*>(root), sizeof(Root));
  const bool kept = is_usual(*root) ? try_stretch<true, kPhase>(root, pins)
                                    : try_stretch<false, kPhase>(root, pins);
  if (!kept) std::memcpy(static_cast<void*>(root), before.data(), sizeof(Root));
  return kept;
}

template <typename Root, size_t... kStretch>
constexpr auto stretches(std::index_sequence<kStretch...> /*stretches*/) {
  return std::array{run_stretch<kStretch * kStretchPhases, Root>...};
}

// Runs the whole stretches among these clocks, and gives the rest to `one_by_one(pins, clocks)`.
// Returns how many clocks were in stretches.
template <typename Root, typename Loop>
size_t run_timetable(Root* root, uint32_t* pins, size_t clocks, Loop one_by_one) {
  size_t in_stretches = 0;
  if constexpr (HasOneEdge<Root>) {
    static constexpr auto kStretches =
        stretches<Root>(std::make_index_sequence<RAYCASTER_PHASES / kStretchPhases>());
    while (root->rst_n && clocks >= kStretchClocks) {
      const unsigned elapsed = (root->RAYCASTER_COUNTER - RAYCASTER_FIRST_COUNT) % kCounts;
      const unsigned count = kStretchClocks - elapsed % kStretchClocks;
      const unsigned stretch = elapsed / kStretchClocks;
      const bool whole = count == kStretchClocks && stretch < kStretches.size();
      if (whole && kStretches[stretch](root, pins)) {
        in_stretches += count;
      } else {
        one_by_one(pins, count);
      }
      pins += count;
      clocks -= count;
    }
  }
  if (clocks > 0) one_by_one(pins, clocks);
  return in_stretches;
}

}  // namespace harness
