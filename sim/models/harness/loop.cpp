#include "loop.h"

#include "ports.h"
#include "runtime.h"

// The generated code calls the runtime.
#include "hot_prelude.h"
#include "model_hot.inc"

// These call the generated code.
#include "clock.h"
#ifdef RAYCASTER_COUNTER
#include "timetable.h"
#endif

namespace harness {
namespace {

// Nothing is called from here, and the pointers are `restrict`, so the state can stay in registers
// and what depends on the inputs alone is worked out once. It stops at a clock that has yet to
// settle.
template <typename Root>
RAYCASTER_HOT size_t run_simple_clocks(Root* __restrict root, uint32_t* __restrict pins,
                                       size_t clocks, Unsettled& unsettled) {
  for (size_t done = 0; done < clocks; ++done) {
    if (const Unsettled left = start_clock(root); left != Unsettled::kNothing) [[unlikely]] {
      unsettled = left;
      return done;
    }
    pins[done] = sample(*root);
  }
  return clocks;
}

template <typename Root>
void direct_loop(Root* root, uint32_t* pins, size_t clocks) {
  for (size_t done = 0; done < clocks; ++done) {
    Unsettled unsettled = Unsettled::kNothing;
    done += run_simple_clocks(root, pins + done, clocks - done, unsettled);
    if (unsettled == Unsettled::kNothing) return;
    finish_clock(root, unsettled);
    pins[done] = sample(*root);
  }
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
#ifdef RAYCASTER_COUNTER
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
