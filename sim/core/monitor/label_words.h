// The words of the free text with which a designer labels a pin.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace raycaster {

struct LabelWords {
  // Runs of letters and runs of digits, in lower case: "VGA_R[1]" is vga, r, 1.
  explicit LabelWords(std::string_view label);

  bool has(std::initializer_list<std::string_view> wanted) const;

  // Whether a part is found within a word or across neighbours, as "hsync" is in "VGA H-Sync".
  bool mentions(std::initializer_list<std::string_view> parts) const;

  std::string joined() const;

  std::vector<std::string> all;
};

}  // namespace raycaster
