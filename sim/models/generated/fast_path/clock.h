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
//   RAYCASTER_FALLING_EDGE   some logic is expected to run when clk falls
//   RAYCASTER_LARGE          copies of the logic would slow the compiler, and save next to nothing
//   RAYCASTER_STATE          the logic can run on harness::State: see ../local_state.h
#pragma once

#include <verilated.h>

#if RAYCASTER_STATE
#include "state_hot.inc"
#endif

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

// One pass of the logic that follows the inputs. False if it had nothing to do.
template <typename Root>
bool ico(Root* root, bool first) {
  if constexpr (HasRegions<Root>) {
    return Vmodel___024root___eval_ico(root, first);
  } else if constexpr (!requires { root->__VicoTriggered; }) {
    return false;
  } else if constexpr (HasPhases<Root>) {
    root->__VicoFirstIteration = first;
    return Vmodel___024root___eval_phase__ico(root);
  } else {
    root->__VicoIterCount = first ? 0 : 1;
    Vmodel___024root___eval_triggers__ico(root);
    if (!root->__VicoTriggered.any()) return false;
    Vmodel___024root___eval_ico(root);
    return true;
  }
}

template <typename Root>
void move_clock(Root* root, bool level) {
  root->clk = level;
  if constexpr (RAYCASTER_CLOCK_IS_DATA) {
    if (!ico(root, true)) return;
    for (int passes = 0; ico(root, false);) count_pass(passes);
  }
}

// What is left to do after an edge: to run the edges that are noted, or to call act() again first.
enum class Unsettled { kNothing, kEdges, kAct };

// An edge of a settled model, as far as most edges need: one pass of the logic, or none.
template <bool kRunsLogic, typename Root>
Unsettled start_edge(Root* root, bool level) {
  forget_edges(root);
  move_clock(root, level);
  if constexpr (kRunsLogic) {
    if (act(root) && act(root)) return Unsettled::kAct;
    nba(root);
  }
  if (act(root)) return Unsettled::kAct;
  return edges_noted(root) ? Unsettled::kEdges : Unsettled::kNothing;
}

// Goes on from a call of act() that gave `again`, until nothing more happens and clk is high.
template <typename Root>
void finish_clock(Root* root, bool again) {
  for (int passes = 0;; again = act(root)) {
    if (again) {
      count_pass(passes);
    } else if (edges_noted(root)) {
      count_pass(passes);
      nba(root);
    } else if (!root->clk) {
      passes = 0;
      move_clock(root, true);
    } else {
      return;
    }
  }
}

// A falling and a rising edge of a model that has settled with clk high.
template <typename Root>
void run_clock(Root* root) {
  Unsettled left = start_edge<RAYCASTER_FALLING_EDGE>(root, false);
  if (left == Unsettled::kNothing) left = start_edge<true>(root, true);
  if (left != Unsettled::kNothing) [[unlikely]] {
    finish_clock(root, left == Unsettled::kAct);
  }
}

}  // namespace harness
