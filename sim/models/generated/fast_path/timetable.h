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
#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include "clock.h"
#include "ports.h"

namespace harness {

constexpr unsigned kCounts = 1U << RAYCASTER_COUNTER_BITS;
constexpr unsigned kPhaseClocks = RAYCASTER_PHASE_CLOCKS;

// Whether one function is all the logic that follows the counter, and one is all that a clock does.
// Logic on another edge would have a function of its own.
template <typename Root>
concept HasOneEdge = kDirect<Root> && !RAYCASTER_CLOCK_IS_DATA && requires(Root * root) {
  Vmodel___024root___ico_sequent__TOP__0(root);
  Vmodel___024root___nba_sequent__TOP__0(root);
}
&&!requires(Root * root) { Vmodel___024root___ico_sequent__TOP__1(root); }
&&!requires(Root * root) { Vmodel___024root___nba_sequent__TOP__1(root); }
&&!requires(Root * root) { Vmodel___024root___nba_comb__TOP__0(root); };

constexpr unsigned first_count(size_t phase) {
  return (RAYCASTER_FIRST_COUNT + phase % RAYCASTER_PHASES * kPhaseClocks) % kCounts;
}

// The stores change nothing: they only tell the compiler what the caller has seen.
template <typename Root>
void assume_count(Root* root, unsigned count) {
  root->RAYCASTER_COUNTER = count;
  root->rst_n = 1;
  Vmodel___024root___ico_sequent__TOP__0(root);
}

// A stretch is the phases that one function runs. Fewer spend more time on copying the state, and
// more make poorer use of registers.
constexpr unsigned kStretchPhases = 5;

// False if the design leaves the timetable.
template <size_t kPhase, size_t kEnd, typename Root>
bool run_phases(Root* root, uint32_t* pins) {
  if constexpr (kPhase == kEnd) {
    if (root->RAYCASTER_COUNTER != first_count(kEnd)) return false;
    assume_count(root, first_count(kEnd));
    return true;
  } else {
    for (unsigned done = 0; done < kPhaseClocks; done += 2) {
      const unsigned count = first_count(kPhase) | (done & (kPhaseClocks - 2));
      if (root->RAYCASTER_COUNTER != count) return false;
      assume_count(root, count);
      Vmodel___024root___nba_sequent__TOP__0(root);
      pins[done] = sample(*root);
      Vmodel___024root___nba_sequent__TOP__0(root);
      pins[done + 1] = sample(*root);
    }
    return run_phases<kPhase + 1, kEnd>(root, pins + kPhaseClocks);
  }
}

// This works on a copy, in which signals are plain variables and the unused ones cost nothing. It
// returns false, with nothing changed, if it cannot run the stretch.
template <typename Root, size_t kPhase>
[[gnu::flatten]] bool run_stretch(Root* __restrict root, uint32_t* __restrict pins) {
  struct [[gnu::may_alias]] Bytes {
    alignas(Root) std::byte bytes[sizeof(Root)];
  };
  Bytes copy = *reinterpret_cast<Bytes*>(root);
  const bool kept =
      run_phases<kPhase, kPhase + kStretchPhases>(reinterpret_cast<Root*>(&copy), pins);
  if (kept) *reinterpret_cast<Bytes*>(root) = copy;
  return kept;
}

template <typename Root, size_t... kStretch>
constexpr auto stretches(std::index_sequence<kStretch...> /*stretches*/) {
  return std::array{run_stretch<Root, kStretch * kStretchPhases>...};
}

// Runs the whole stretches among these clocks, and gives the rest to `one_by_one(pins, clocks)`.
// Returns how many clocks were in stretches.
template <typename Root, typename Loop>
size_t run_timetable(Root* root, uint32_t* pins, size_t clocks, Loop one_by_one) {
  size_t in_stretches = 0;
  if constexpr (HasOneEdge<Root>) {
    constexpr unsigned kClocks = kStretchPhases * kPhaseClocks;
    static constexpr auto kStretches =
        stretches<Root>(std::make_index_sequence<RAYCASTER_PHASES / kStretchPhases>());
    while (root->rst_n && clocks >= kClocks) {
      const unsigned elapsed = (root->RAYCASTER_COUNTER - RAYCASTER_FIRST_COUNT) % kCounts;
      const unsigned count = kClocks - elapsed % kClocks;
      const bool whole = count == kClocks && elapsed / kClocks < kStretches.size();
      if (whole && kStretches[elapsed / kClocks](root, pins)) {
        in_stretches += count;
      } else {
        one_by_one(pins, count);
      }
      pins += count;
      clocks -= count;
    }
  }
  one_by_one(pins, clocks);
  return in_stretches;
}

}  // namespace harness
