#include "sim/models/toolchain.h"

#include "sim/base/error.h"
#include "sim/models/compiler.h"
#include "sim/models/project/workarounds.h"

namespace raycaster {
namespace {

// The texts of the design's .vlt files, and one that lets its registers be set at power-up or
// saved.
Words configs_of(const Design& design) {
  Words texts;
  for (const fs::path& config : design.configs) texts.push_back(read_file(config));
  std::string rules;
  const auto add = [&](const char* access, const std::vector<RegisterName>& registers) {
    for (const auto& [module, name] : registers) {
      rules += fmt::format("public_flat_{} -module \"{}\" -var \"{}\"\n", access, module, name);
    }
  };
  add("rw", design.initialised);
  if (design.keeps_registers) add("rd", design.registers);
  if (!rules.empty()) texts.push_back("`verilator_config\n" + rules);
  return texts;
}

}  // namespace

Key source_key(const Design& design, const Source& source) {
  Key key = Key(toolchain_key()).add(design.top).add(source.text).add(design.wrapper);
  return key.add_all(configs_of(design));
}

void BuildDirectory::run(const Words& arguments) const {
  const Outcome outcome = run_process({.arguments = arguments, .folder = folder()}, options_.stop);
  if (!outcome.ok()) throw BadInput("{} failed:\n{}", arguments[0], outcome.output);
}

void BuildDirectory::verilate(const Design& design, const Source& source,
                              const Words& verilator_options) {
  Words options = Words{"--cc", "-Wno-lint", "-Wno-style"} + verilator_options;
  std::string text = source.text + design.wrapper;
  for (const fs::path& config : design.configs)
    text = keep_public_constants(text, read_file(config));
  for (const std::string& config : configs_of(design)) {
    options.push_back(fmt::format("config{}.vlt", options.size()));
    write_file(folder() / options.back(), config);
  }
  const std::string top = design.wrapper.empty() ? design.top : kWrapperModule;
  const Outcome outcome = run_verilator(folder(), text, top, options, options_.stop);
  if (!outcome.ok()) throw BadInput("{}", source.errors_in(outcome.output));
}

void BuildDirectory::prepare_harness(bool direct_clock) {
  // The compiler falls back on the header itself if it cannot use the precompiled one.
  write_file(folder() / "precompiled.h", "#include \"runtime.h\"\n");
  fs::create_symlink(precompiled_header(options_.cache, options_.stop),
                     folder() / "precompiled.h.gch");
  for (const std::string& note : generated().prepare(direct_clock)) {
    fmt::print(stderr, "note: {}\n", note);
  }
}

void BuildDirectory::compile(const fs::path& file, const std::string& object,
                             const Words& flags) const {
  const char* header = flags == kQuickFlags ? "precompiled.h" : "runtime.h";
  run(compiler_command() + flags +
      Words{"-include", header, "-include", "model_macros.h", "-I.", "-c", file, "-o", object});
}

Words BuildDirectory::runtime_objects() const {
  Words objects = Words{"runtime"} + generated().runtime();
  for (std::string& name : objects) name = runtime_object(name, options_.cache, options_.stop);
  return objects;
}

void BuildDirectory::link(const Words& objects, const fs::path& output, const Words& flags) const {
  Words libraries = {"-pthread", "-Wl,--wrap=fopen", "-Wl,--as-needed", "-latomic"};
  if (generated().is_traced()) {
    libraries.emplace_back("-lz");
    // Verilator's later FST writer no longer carries its own copy of LZ4.
    if (fs::exists(Verilator::installed().include / "fstcpp")) libraries.emplace_back("-llz4");
  }
  run(Words{"g++", "-s", "-o", output} + flags + objects + libraries);
}

}  // namespace raycaster
