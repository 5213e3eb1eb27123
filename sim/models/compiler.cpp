#include "sim/models/compiler.h"

#include <future>
#include <set>

#include "kBuilderHash.h"
#include "sim/base/error.h"

namespace raycaster {
namespace {

// Each model keeps its copy of the runtime to itself, and can be unloaded with it.
const Words kLanguageFlags = {
    "-std=c++20",          "-w", "-pipe", "-fPIC", "-fno-gnu-unique", "-fvisibility=hidden",
    "-fcf-protection=none"};

fs::path fast_path_folder() { return share_dir() / "fast_path"; }

// Its limit of size drops whatever other tools had made there.
Cache prebuilt() { return {lib_dir() / "runtime", 0}; }

const Key& compiler_key() {
  static const Key key = Key()
                             .add(Verilator::installed().banner)
                             .add(first_line_of({"g++", "--version"}))
                             .add(first_line_of({"g++", "-dumpmachine"}))
                             .add_all(kLanguageFlags);
  return key;
}

Key with_files_of(Key key, const fs::path& folder) {
  const fs::recursive_directory_iterator entries(folder);
  for (const fs::path& file : std::set<fs::path>(begin(entries), end(entries))) {
    if (!fs::is_directory(file)) key.add(read_file(file));
  }
  return key;
}

const Key& harness_key() {
  static const Key key = with_files_of(compiler_key(), harness_file(""));
  return key;
}

fs::path shared_part(const fs::path& source, const Words& flags, std::string_view extension,
                     const Cache& cache, const std::stop_token& stop) {
  const Key key = Key(harness_key()).add_all(flags).add(read_file(source));
  fs::path ready = prebuilt().path(key, extension);
  if (cache.folder != prebuilt().folder && fs::exists(ready)) return ready;
  const auto make = [&](const fs::path& output) {
    const Words command = compiler_command() + flags + Words{source, "-o", output};
    const Outcome outcome = run_process({.arguments = command}, stop);
    if (!outcome.ok()) throw BadInput("g++ failed:\n{}", outcome.output);
  };
  return cache.get(key, extension, make, stop);
}

}  // namespace

fs::path harness_file(std::string_view name) { return share_dir() / "harness" / name; }

Words compiler_command() {
  const fs::path& include = Verilator::installed().include;
  return Words{"g++", "-I" + include.string(), "-I" + (include / "vltstd").string(),
               "-I" + harness_file("").string(), "-I" + fast_path_folder().string()} +
         kLanguageFlags;
}

// Unlike -march=native, these go into the key, so machines can share a cache.
Words host_flags() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2")) {
    return {"-mavx2", "-mbmi", "-mbmi2"};
  }
#endif
  return {};
}

const Key& toolchain_key() {
  static const Key key = with_files_of(Key(harness_key()).add(kBuilderHash), fast_path_folder());
  return key;
}

fs::path precompiled_header(const Cache& cache, const std::stop_token& stop) {
  return shared_part(harness_file("runtime.h"), kQuickFlags + Words{"-x", "c++-header"}, ".gch",
                     cache, stop);
}

fs::path runtime_object(const std::string& name, const Cache& cache, const std::stop_token& stop) {
  const fs::path source = name == "runtime" ? harness_file("runtime.cpp")
                                            : Verilator::installed().include / (name + ".cpp");
  return shared_part(source, {"-O1", "-include", "prelude.h", "-c"}, ".o", cache, stop);
}

void prebuild_shared_parts() {
  auto largest = std::async(runtime_object, "verilated", prebuilt(), std::stop_token());
  precompiled_header(prebuilt(), {});
  for (const char* name : {"runtime", "verilated_threads", "verilated_dpi"}) {
    runtime_object(name, prebuilt(), {});
  }
  largest.get();
}

}  // namespace raycaster
