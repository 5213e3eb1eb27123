// The C++ that Verilator has written. All that depends on its shape is in this folder.
#pragma once

#include <filesystem>
#include <string_view>

#include "sim/models/generated/scheduling.h"
#include "sim/models/verilator.h"

namespace raycaster {

class GeneratedCode {
 public:
  explicit GeneratedCode(std::filesystem::path folder) : folder_(std::move(folder)) {}

  Scheduling scheduling() const;

  // Adds loop guards and makes coverage cheaper, then writes the .inc files that the harness
  // includes, and in model_macros.h what it must know. Gives a note for each rewrite that did not
  // apply; the code is right without them.
  Words prepare(bool direct_clock) const;

  // The names of the parts of Verilator's runtime that the model needs.
  Words runtime() const;

  bool is_traced() const { return listed("VM_TRACE").at(0) == "1"; }

 private:
  bool has_coverage() const { return listed("VM_COVERAGE").at(0) == "1"; }
  Words listed(std::string_view variable) const;
  std::string text_of(std::string_view variable) const;
  Words rewrite() const;

  std::filesystem::path folder_;
};

}  // namespace raycaster
