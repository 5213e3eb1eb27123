#include "loop.h"

#include "ports.h"
#include "runtime.h"

// The generated code calls the runtime.
#include "model_hot.inc"

// These call the generated code.
#include "clock.h"
#if defined(RAYCASTER_COUNTER) && RAYCASTER_STATE
#include "timetable.h"
#endif

namespace harness {
namespace {

// The logic is inlined here and the pointers are `restrict`, so the state can stay in registers and
// what depends on the inputs alone is worked out once.
template <typename Root>
RAYCASTER_HOT void direct_loop(Root* __restrict root, uint32_t* __restrict pins, size_t clocks) {
  const auto run = [&](auto& signals) {
    for (size_t done = 0; done < clocks; ++done) {
      run_clock(&signals);
      pins[done] = sample(signals);
    }
  };
#if RAYCASTER_STATE && !RAYCASTER_LARGE
  State state{*root};
  run(state);
  store(state);
#else
  run(*root);
#endif
}

void eval_loop(Vmodel& model, uint32_t* pins, size_t clocks) {
  for (size_t i = 0; i < clocks; ++i) {
    model.clk = 0;
    model.eval();
    model.clk = 1;
    model.eval();
    pins[i] = sample(model);
  }
}

// False if this model has no fast path.
template <typename Root>
bool run_fast(Root* root, uint32_t* pins, size_t clocks, Engines& engines) {
  if constexpr (kDirect<Root>) {
    const auto one_by_one = [&](uint32_t* rest, size_t count) {
      direct_loop(root, rest, count);
      engines.direct += count;
    };
#if defined(RAYCASTER_COUNTER) && RAYCASTER_STATE
    engines.timetable += run_timetable(root, pins, clocks, one_by_one);
#else
    one_by_one(pins, clocks);
#endif
  }
  return kDirect<Root>;
}

}  // namespace

void run_clocks(Vmodel& model, uint32_t* pins, size_t clocks, bool plain, Engines& engines) {
  if (!plain && run_fast(model.rootp, pins, clocks, engines)) return;
  eval_loop(model, pins, clocks);
  engines.eval += clocks;
}

}  // namespace harness
