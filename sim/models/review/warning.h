// Something in a design's Verilog that may explain a wrong picture.
#pragma once

#include <string>
#include <vector>

namespace raycaster {

struct SourceWarning {
  std::string kind;   // only the first few of a kind are shown
  std::string place;  // "ALIAS:LINE"
  std::string text;
};

using SourceWarnings = std::vector<SourceWarning>;

constexpr const char* kInitialValueWarning = "initial value";  // a kind that holds only in silicon

}  // namespace raycaster
