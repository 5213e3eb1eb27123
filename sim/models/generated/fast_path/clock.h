// One clock of a Verilated model, without the cost of eval(). Include it after model_hot.inc.
//
// In a small design most of eval() goes on bookkeeping and on scheduling regions that have nothing
// to do. While only clk moves, two regions matter: "act" finds which edges have come, and "nba"
// runs the logic that waits for them. These are Verilator's own functions, called in its own order,
// so falling edges, derived clocks and asynchronous resets behave as under eval(). Inlined with clk
// a constant, they fold down to the logic alone.
//
// The builder reads the generated code, and says what may be left out:
//   RAYCASTER_DIRECT         the Verilator is known and no other region is in use
//   RAYCASTER_CLOCK_IS_DATA  logic reads clk as a level, so the "ico" region must run too
//   RAYCASTER_LARGE          copies of the logic would slow the compiler, and save next to nothing
#pragma once

#include <verilated.h>

#if RAYCASTER_LARGE
#define RAYCASTER_HOT [[gnu::noinline]]
#else
#define RAYCASTER_HOT [[gnu::noinline, gnu::flatten]]
#endif

namespace harness {

// The generated functions have had three shapes.
template <typename Root>
concept HasRegions = requires(Root* root) {
  { Vmodel___024root___eval_act(root) } -> std::same_as<bool>;
};
template <typename Root>
concept HasPhases = requires(Root* root) {
  Vmodel___024root___eval_phase__act(root);
  Vmodel___024root___eval_phase__nba(root);
  Vmodel___024root___eval(root);
};
template <typename Root>
concept HasTriggers = !HasPhases<Root> && requires(Root * root) {
  Vmodel___024root___eval_triggers__act(root);
  Vmodel___024root___eval_act(root);
  Vmodel___024root___eval_nba(root);
  root->__VnbaTriggered.any();
};

template <typename Root>
constexpr bool kDirect = RAYCASTER_DIRECT &&
                         (HasRegions<Root> || HasPhases<Root> || HasTriggers<Root>);

// Notes the edges that have come since the last call. True if it should be called again.
template <typename Root>
bool act(Root* root) {
  if constexpr (HasRegions<Root>) {
    return Vmodel___024root___eval_act(root);
  } else if constexpr (HasPhases<Root>) {
    return Vmodel___024root___eval_phase__act(root);
  } else {
    Vmodel___024root___eval_triggers__act(root);
    auto& edges = root->__VactTriggered;
    auto& noted = root->__VnbaTriggered;
    if (!edges.any()) return false;
    if constexpr (requires { root->__VpreTriggered; }) root->__VpreTriggered.andNot(edges, noted);
    if constexpr (requires { noted.thisOr(edges); }) {
      noted.thisOr(edges);
    } else {
      noted.set(edges);
    }
    Vmodel___024root___eval_act(root);
    return true;
  }
}

template <typename Root>
bool edges_noted(Root* root) {
  if constexpr (requires { root->__VnbaTriggered.any(); }) {
    return root->__VnbaTriggered.any();
  } else if constexpr (requires { root->__VnbaTriggered.m_storage; }) {
    uint64_t any = 0;
    for (const uint64_t word : root->__VnbaTriggered.m_storage) any |= word;
    return any != 0;
  } else {
    return false;
  }
}

// Between evaluations this changes nothing, but it lets the compiler see which edges can follow.
template <typename Root>
void forget_edges(Root* root) {
  if constexpr (requires { root->__VnbaTriggered; }) {
    root->__VnbaTriggered = decltype(root->__VnbaTriggered){};
  }
}

// Runs the logic of the edges noted, and forgets them.
template <typename Root>
void nba(Root* root) {
  if constexpr (HasRegions<Root>) {
    Vmodel___024root___eval_nba(root);
  } else if constexpr (HasPhases<Root>) {
    Vmodel___024root___eval_phase__nba(root);
  } else {
    Vmodel___024root___eval_nba(root);
    forget_edges(root);
  }
}

inline void count_pass(int& passes) {
  constexpr int kMaxPasses = 100;  // Verilator's own limit
  if (++passes > kMaxPasses) vl_fatal("", 0, "", "did not converge");
}

// Goes on from a call of act() that gave `again`, until nothing more happens. Most clocks of most
// designs never come here, so it stays out of the loop.
template <typename Root>
RAYCASTER_HOT void settle(Root* root, bool again) {
  for (int passes = 0;; again = act(root)) {
    if (again) {
      count_pass(passes);
    } else if (edges_noted(root)) {
      count_pass(passes);
      nba(root);
    } else {
      return;
    }
  }
}

// Everything that follows a change of clk, the logic that reads it as a level included.
template <typename Root>
RAYCASTER_HOT void evaluate(Root* root) {
  if constexpr (HasRegions<Root>) {
    for (int passes = 0; Vmodel___024root___eval_ico(root, passes == 0);) count_pass(passes);
    settle(root, act(root));
  } else {
    Vmodel___024root___eval(root);
  }
}

// What is left of a clock: edges that are noted, or also another call of act(), after either edge.
enum class Unsettled { kNothing, kEdgesAfterFall, kActAfterFall, kEdgesAfterRise, kActAfterRise };

// A falling and a rising edge of a model that has settled with clk high, as far as most clocks of
// most designs need: nothing on the falling edge, and one pass of the logic on the rising one.
template <typename Root>
requires kDirect<Root> Unsettled start_clock(Root* root) {
  if constexpr (RAYCASTER_CLOCK_IS_DATA) {
    root->clk = 0;
    evaluate(root);
    root->clk = 1;
    evaluate(root);
    return Unsettled::kNothing;
  } else {
    forget_edges(root);
    root->clk = 0;
    if (act(root)) return Unsettled::kActAfterFall;
    if (edges_noted(root)) return Unsettled::kEdgesAfterFall;
    forget_edges(root);
    root->clk = 1;
    if (act(root) && act(root)) return Unsettled::kActAfterRise;
    nba(root);
    if (act(root)) return Unsettled::kActAfterRise;
    return edges_noted(root) ? Unsettled::kEdgesAfterRise : Unsettled::kNothing;
  }
}

template <typename Root>
void finish_clock(Root* root, Unsettled left) {
  using enum Unsettled;
  settle(root, left == kActAfterFall || left == kActAfterRise);
  if (left == kEdgesAfterRise || left == kActAfterRise) return;
  root->clk = 1;
  settle(root, act(root));
}

}  // namespace harness
