// The steps of a build: Verilator, the compiler and the linker, at work in a scratch folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "sim/base/files.h"
#include "sim/base/process.h"
#include "sim/models/builder.h"
#include "sim/models/generated/generated_code.h"
#include "sim/models/project/source.h"
#include "sim/models/verilator.h"

namespace raycaster {

// Stands for the design's text, the versions of the tools and the text of the harness.
Key source_key(const Design& design, const Source& source);

class BuildDirectory {
 public:
  explicit BuildDirectory(const BuildOptions& options) : options_(options) {}

  const fs::path& folder() const { return folder_.path(); }

  // Generates the class Vmodel. Throws BadInput with Verilator's errors.
  void verilate(const Design& design, const Source& source, const Words& verilator_options);

  GeneratedCode generated() const { return GeneratedCode(folder()); }

  // Makes the generated code ready to be compiled with the harness.
  void prepare_harness(bool direct_clock);

  // Compiles `file` to `object`, with the generated code and the harness on the include path.
  void compile(const fs::path& file, const std::string& object, const Words& flags) const;

  // The parts of Verilator's runtime that the model needs.
  Words runtime_objects() const;

  void link(const Words& objects, const fs::path& output, const Words& flags) const;

  // Runs a tool here. Throws BadInput with its output if it fails.
  void run(const Words& arguments) const;

 private:
  const BuildOptions& options_;
  TempDir folder_;
};

}  // namespace raycaster
