// The calls of abi.h, and the generated code that runs only once. Nothing here needs to be fast,
// and it is compiled after every edit, so it uses no template of the standard library.
#include "loop.h"
#include "ports.h"
#include "runtime.h"

#if VM_TRACE
#include <verilated_fst_c.h>
#endif

// As an option, this would rule out the precompiled header.
#pragma GCC optimize("O0")

// The generated code calls the runtime.
#include "model_cold.inc"

struct RaycasterInstance {
  explicit RaycasterInstance(const RaycasterSetup& setup)
      : plain(setup.plain), context(setup), model(&context, "TOP") {
    context.traceEverOn(VM_TRACE);
    harness::switch_on(model);
    model.eval();
  }

  const char* engine() const {
    if (engines.timetable > engines.direct + engines.eval) return "timetable";
    return engines.direct > engines.eval ? "direct" : "eval";
  }

  void run(RaycasterInputs next, uint32_t* pins, size_t clocks) {
    if (std::memcmp(&next, &inputs, sizeof inputs) != 0) {
      inputs = next;
      harness::drive(model, inputs);
      evaluate(1);
    }
    if (!tracing() && !counting_toggles()) {
      harness::run_clocks(model, pins, clocks, plain, engines);
      return;
    }
    engines.eval += clocks;
    for (size_t i = 0; i < clocks; ++i, ++traced_clock) {
      model.clk = 0;
      evaluate(2);
      model.clk = 1;
      evaluate(4);
      pins[i] = harness::sample(model);
    }
  }

  // Evaluates the model, and records it so many quarters of a clock after the last rising edge.
  void evaluate(int quarters) {
    model.eval();
    if (tracing()) dump(quarters);
  }

#if VM_TRACE
  bool tracing() const { return trace != nullptr; }

  void start_trace(const char* path, double clock_hz, uint64_t clocks_before) {
    trace = std::make_unique<VerilatedFstC>();
    model.trace(trace.get(), INT16_MAX);
    trace->open(path);
    if (!trace->isOpen()) {
      trace.reset();
      harness::fail((std::string("cannot write ") + path).c_str());
    }
    ticks_per_quarter = std::pow(10.0, -context.timeprecision()) / clock_hz / 4;
    traced_clock = clocks_before;
    next_tick = 0;
    dump(0);
  }

  void stop_trace() { trace.reset(); }

  void dump(int quarters) {
    const double time = static_cast<double>(traced_clock * 4 + quarters) * ticks_per_quarter;
    const uint64_t tick = std::max<uint64_t>(std::llround(time), next_tick);
    trace->dump(tick);
    next_tick = tick + 1;
    // The writer would gather 128 MB of changes, and then miss the cache on each as it sorts them.
    constexpr uint64_t kBlockDumps = 1 << 14;
    if (++dumps % kBlockDumps == 0) trace->flush();
  }
#else
  static bool tracing() { return false; }
  static void start_trace(const char*, double, uint64_t) { harness::fail("not a traced model"); }
  static void stop_trace() {}
  static void dump(int) {}
#endif

#if VM_COVERAGE
  bool counting_toggles() const { return context.counts_toggles; }
  void write_coverage(const char* path) { context.coveragep()->write(path); }
#else
  static bool counting_toggles() { return false; }
  static void write_coverage(const char*) { harness::fail("not a coverage model"); }
#endif

  bool plain;
  harness::Engines engines;
  harness::Context context;
  Vmodel model;
  RaycasterInputs inputs = harness::kFirstInputs;
  uint64_t traced_clock = 0;
#if VM_TRACE
  std::unique_ptr<VerilatedFstC> trace;
  double ticks_per_quarter = 0;
  uint64_t next_tick = 0;
  uint64_t dumps = 0;
#endif
};

namespace {

using Instance = RaycasterInstance;

template <typename Action>
const char* guard(Instance* instance, const Action& action) {
  return harness::guard(
      instance != nullptr ? &instance->context : nullptr,
      [](const void* same) { (*static_cast<const Action*>(same))(); }, &action);
}

constexpr RaycasterModel kModel = {
    .create =
        [](Instance** made, const RaycasterSetup* setup) {
          return guard(nullptr, [&] { *made = new Instance(*setup); });
        },
    .destroy = [](Instance* self) { guard(self, [&] { delete self; }); },
    .run = [](Instance* self, RaycasterInputs inputs, uint32_t* pins,
              size_t clocks) { return guard(self, [&] { self->run(inputs, pins, clocks); }); },
    .settle = [](Instance* self) { return guard(self, [&] { self->model.eval(); }); },
    .start_trace =
        [](Instance* self, const char* path, double clock_hz, uint64_t clocks_before) {
          return guard(self, [&] { self->start_trace(path, clock_hz, clocks_before); });
        },
    .stop_trace = [](Instance* self) { return guard(self, [&] { self->stop_trace(); }); },
    .write_coverage =
        [](Instance* self, const char* path) {
          return guard(self, [&] { self->write_coverage(path); });
        },
    .count_toggles = [](Instance* self, bool on) { self->context.counts_toggles = on; },
    .variable = [](Instance* self, size_t index) { return self->context.variable(index); },
    .engine = [](Instance* self) { return self->engine(); },
};

}  // namespace

const RaycasterModel* raycaster_model() { return &kModel; }
