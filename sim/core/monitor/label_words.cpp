#include "sim/core/monitor/label_words.h"

#include <algorithm>
#include <cctype>

#include "sim/base/text.h"

namespace raycaster {

LabelWords::LabelWords(std::string_view label) {
  const auto kind = [](unsigned char c) { return std::isalpha(c) ? 1 : std::isdigit(c) ? 2 : 0; };
  char before = ' ';
  for (const char c : lower_case(label)) {
    if (kind(c) != 0 && kind(c) != kind(before)) all.emplace_back();
    if (kind(c) != 0) all.back() += c;
    before = c;
  }
}

bool LabelWords::has(std::initializer_list<std::string_view> wanted) const {
  return std::ranges::find_first_of(all, wanted) != all.end();
}

bool LabelWords::mentions(std::initializer_list<std::string_view> parts) const {
  const std::string text = joined();
  return std::ranges::any_of(parts, [&](auto part) { return text.find(part) != text.npos; });
}

std::string LabelWords::joined() const {
  std::string text;
  for (const std::string& word : all) text += word;
  return text;
}

}  // namespace raycaster
