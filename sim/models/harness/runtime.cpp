// What would end the process in a stand-alone simulation throws std::runtime_error here.
#include "runtime.h"

#include <unistd.h>

#include <cstring>
#include <mutex>
#include <stdexcept>

#include "data_files.h"

namespace {

thread_local std::string next_data_file;  // the one that $readmem is about to open

std::string place(const char* file, int line) {
  if (file == nullptr || *file == '\0') return "";
  return file + (line > 0 ? ":" + std::to_string(line) : "") + ": ";
}

template <typename Variable>
int element_bits(const Variable& variable) {
  if constexpr (requires { variable.entBits(); }) {
    return variable.entBits();
  } else {
    return variable.packed().elements();
  }
}

}  // namespace

harness::Context::Context(const RaycasterSetup& setup) : pmod(setup.pmod) {
  for (const auto* each = setup.data_folders; *each != nullptr; ++each) {
    data_folders.emplace_back(*each);
  }
  threads(1);
  commandArgs(0, static_cast<const char**>(nullptr));  // or $test$plusargs would be an error
  randReset(setup.power_up);
  randSeed(static_cast<int>(setup.seed % INT32_MAX) + 1);  // 0 would mean "pick one"
}

harness::Context::~Context() = default;

const RaycasterVariable* harness::Context::variable(size_t index) {
  if (variables_.empty()) {
    for (const auto& [scope_name, scope] : *scopeNameMap()) {
      if (scope->varsp() == nullptr) continue;
      for (const auto& [name, each] : *scope->varsp()) {
        if (each.isParam() || each.vltype() < VLVT_UINT8 || each.vltype() > VLVT_WDATA) continue;
        const bool is_array = each.udims() > 0;
        variables_.push_back({scope_name, name, static_cast<uint8_t*>(each.datap()),
                              each.totalSize(), each.entSize(), element_bits(each),
                              each.udims() == 1 ? each.low(1) : 0, is_array});
      }
    }
  }
  return index < variables_.size() ? &variables_[index] : nullptr;
}

const char* harness::guard(Context* context, void (*action)(const void*), const void* argument) {
  static std::mutex seeding;  // seeding one context restarts the random numbers of every thread
  thread_local std::string error;
  std::unique_lock lock(seeding, std::defer_lock);
  if (context == nullptr) {
    lock.lock();
  } else {
    Verilated::threadContextp(context);
  }
  try {
    action(argument);
    return nullptr;
  } catch (const std::exception& exception) {
    error = exception.what();
    return error.c_str();
  }
}

void harness::fail(const char* message) { throw std::runtime_error(message); }

std::string harness::data_file(const std::string& name) {
  const auto* context = static_cast<Context*>(Verilated::threadContextp());
  std::string path = find_data(context->data_folders, name);
  if (access(path.c_str(), R_OK) != 0) {
    throw std::runtime_error("$readmem cannot read " + path + ": " + std::strerror(errno));
  }
  return next_data_file = path;
}

extern "C" std::FILE* __wrap_fopen(const char* name, const char* mode) {
  if (next_data_file != name) return __real_fopen(name, mode);
  next_data_file.clear();
  return harness::open_data(name);
}

void harness::endless_loop(unsigned iterations) {
  throw std::runtime_error("the design's logic never settles: a loop has run " +
                           std::to_string(iterations) +
                           " times. Look for one whose condition stays true, such as one on a "
                           "counter that is too narrow");
}

// sim/models/board/parts/qspi_pmod.v calls this.
uint32_t raycaster_step_pmod(VerilatedContext* context, uint32_t pins, uint64_t clock) {
  const RaycasterPmod& pmod = static_cast<harness::Context*>(context)->pmod;
  return pmod.step != nullptr ? pmod.step(pmod.self, pins, clock) : 0;
}

void vl_finish(const char* filename, int linenum, const char* /*hier*/) {
  throw std::runtime_error(place(filename, linenum) + "the design called $finish");
}

void vl_stop(const char* filename, int linenum, const char* /*hier*/) {
  throw std::runtime_error(place(filename, linenum) + "the design called $stop, $error or $fatal");
}

void vl_fatal(const char* filename, int linenum, const char* /*hier*/, const char* msg) {
  const bool unsettled = std::strstr(msg, "did not converge") != nullptr;
  throw std::runtime_error(place(filename, linenum) +
                           (unsettled ? "the design's logic never settles" : msg));
}

void vl_warn(const char* filename, int linenum, const char* /*hier*/, const char* msg) {
  std::fprintf(stderr, "%swarning: %s\n", place(filename, linenum).c_str(), msg);
}
