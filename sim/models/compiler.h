// The C++ compiler that builds models, and the parts that every model shares: Verilator's runtime,
// the harness's, and a precompiled header. Those come with the program, and are made again in the
// cache only if Verilator or the compiler has changed since.
#pragma once

#include "sim/base/files.h"
#include "sim/models/cache.h"
#include "sim/models/verilator.h"

namespace raycaster {

// A file of sim/models/harness, wherever the program is installed.
fs::path harness_file(std::string_view name);

// The command, with the flags that all of a model's files have.
Words compiler_command();

// What this processor has beyond the instructions that all of its kind have.
Words host_flags();

// Stands for the versions of the tools, and the text of the harness.
const Key& toolchain_key();

// Of runtime.h. It is safe only with the flags that it was made with, which are these.
inline const Words kQuickFlags = {"-O1"};
fs::path precompiled_header(const Cache& cache, const std::stop_token& stop);

// Of a source in Verilator's include folder, such as "verilated", or of the harness's "runtime".
fs::path runtime_object(const std::string& name, const Cache& cache, const std::stop_token& stop);

// Makes those that come with the program, in its folder.
void prebuild_shared_parts();

}  // namespace raycaster
