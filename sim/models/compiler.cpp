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

// `headers` are those of the harness that the source reads.
fs::path shared_part(const fs::path& source, const Words& flags, const Words& headers,
                     std::string_view extension, const Cache& cache, const std::stop_token& stop) {
  Key key = Key(compiler_key()).add_all(flags).add(read_file(source));
  for (const std::string& header : headers) key.add(read_file(harness_file(header)));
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
  static const Key key = [] {
    Key all = Key(compiler_key()).add(kBuilderHash);
    for (const fs::path& folder : {harness_file(""), fast_path_folder()}) {
      const fs::recursive_directory_iterator entries(folder);
      for (const fs::path& file : std::set<fs::path>(begin(entries), end(entries))) {
        if (!fs::is_directory(file)) all.add(read_file(file));
      }
    }
    return all;
  }();
  return key;
}

fs::path precompiled_header(const Cache& cache, const std::stop_token& stop) {
  return shared_part(harness_file("runtime.h"), kQuickFlags + Words{"-x", "c++-header"},
                     {"prelude.h", "abi.h"}, ".gch", cache, stop);
}

fs::path runtime_object(const std::string& name, const Cache& cache, const std::stop_token& stop) {
  const Words flags = {"-O1", "-include", "prelude.h", "-c"};
  if (name != "runtime") {
    const fs::path source = Verilator::installed().include / (name + ".cpp");
    return shared_part(source, flags, {"prelude.h"}, ".o", cache, stop);
  }
  return shared_part(harness_file("runtime.cpp"), flags,
                     {"prelude.h", "abi.h", "runtime.h", "data_files.h"}, ".o", cache, stop);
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
