// Read before every file of a model and of Verilator's runtime, to make them fit to live inside
// another program: they may neither end it nor write to its standard output.
#pragma once

#include <cstdio>

#undef stdout
#define stdout stderr
#define VL_PRINTF(...) std::fprintf(stderr, __VA_ARGS__)

// runtime.cpp supplies these.
#define VL_USER_FINISH
#define VL_USER_STOP
#define VL_USER_FATAL
#define VL_USER_WARN

// The later FST writer aborts if its file is not as long as it should be, as on a full disk. The
// program finds that out for itself.
#if __has_include(<fstcpp/fstcpp_assertion.h>)
#include <fstcpp/fstcpp_assertion.h>
#undef FST_DCHECK_EQ
#define FST_DCHECK_EQ(a, b)
#endif

// Time is kept by each instance's context, not by a global sc_time_stamp().
#define VL_TIME_CONTEXT

// sim/models/generated/loop_guards.h puts these in place of the generated code's `while` and `do`.
#define RAYCASTER_while(...)         \
  if (unsigned iterations = 0; true) \
    while ((__VA_ARGS__) && harness::may_repeat(iterations))
#define RAYCASTER_do                    \
  if (unsigned iterations = 0; true) do \
      if (harness::may_repeat(iterations))

namespace harness {

[[noreturn]] void endless_loop(unsigned iterations);

inline bool may_repeat(unsigned& iterations) {
  constexpr unsigned kMostIterations = 1U
                                       << 26;  // enough to fill any memory that a design may have
  if (iterations++ == kMostIterations) endless_loop(kMostIterations);
  return true;
}

}  // namespace harness
