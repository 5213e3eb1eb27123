// The part of the harness that is the same for every model. It is compiled once, and this header is
// precompiled, since reading Verilator's headers takes longer than compiling a small design.
#pragma once

#include "prelude.h"

// The prelude changes how these are read.
#include <verilated.h>
#include <verilated_dpi.h>
#include <verilated_syms.h>

#include <cmath>
#include <string>
#include <vector>

#include "abi.h"

namespace harness {

// The context of one instance.
struct Context : VerilatedContext {
  explicit Context(const RaycasterSetup& setup);
  ~Context();  // NOLINT(modernize-use-override): the base's is virtual only in later versions

  // Null past the last of them.
  const RaycasterVariable* variable(size_t index);

  std::vector<std::string> data_folders;
  bool counts_toggles = true;
  RaycasterPmod pmod;

 private:
  std::vector<RaycasterVariable> variables_;
};

// Runs `action`, and gives the text of what it throws, or else null. An instance may come on any
// thread. Without a context the action makes one, and no other thread does so meanwhile.
const char* guard(Context* context, void (*action)(const void*), const void* argument);

[[noreturn]] void fail(const char* message);

// The generated code of a coverage model asks this. See sim/models/generated/toggle_checks.h.
template <typename Module>
bool counts_toggles(const Module* module) {
  return static_cast<const Context*>(module->vlSymsp->_vm_contextp__)->counts_toggles;
}

// Where the running instance's file `name` is. Throws std::runtime_error if it is not there. The
// process's own folder cannot serve, because many designs share it.
std::string data_file(const std::string& name);

}  // namespace harness

#define VL_READMEM_N(hex, bits, depth, lowest, name, ...) \
  VL_READMEM_N(hex, bits, depth, lowest, harness::data_file(name), __VA_ARGS__)
