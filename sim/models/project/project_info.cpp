#include "sim/models/project/project_info.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <regex>

#include "sim/base/error.h"
#include "sim/base/files.h"
#include "sim/base/text.h"
#include "sim/models/project/yaml_file.h"

namespace raycaster {
namespace {

constexpr size_t kMaxClockBytes = 1000;  // std::regex needs stack for each

// Version 4 has a list in `documentation`; later ones have a key for each pin in `pinout`.
std::array<std::string, 8> labels_of(const YAML::Node& root, const char* port, const char* list) {
  const std::vector<std::string> listed =
      yaml_texts(yaml_child(yaml_child(root, "documentation"), list));
  std::array<std::string, 8> labels;
  for (size_t bit = 0; bit < labels.size(); ++bit) {
    labels[bit] =
        bit < listed.size()
            ? listed[bit]
            : yaml_text(yaml_child(yaml_child(root, "pinout"), fmt::format("{}[{}]", port, bit)));
  }
  return labels;
}

// The whole part, in groups of three digits or not; the fraction; the exponent; the unit's prefix.
const std::regex& frequency_pattern() {
  static const std::regex pattern(
      R"((\d{1,3}(?:[, ]\d{3})+(?!\d| ?m)|\d[\d_]*)(\.\d*|,\d+(?= ?m))?(e\+?\d+)? ?([km]?)(?:hz)?)");
  return pattern;
}

std::optional<double> frequency_of(const std::smatch& match) {
  constexpr double kLeastHz = 1e5;
  constexpr double kMostHz = 1e10;
  std::string number = match[1];
  std::erase_if(number, [](char c) { return c == ',' || c == ' ' || c == '_'; });
  if (match[2].matched) number += "." + match.str(2).substr(1);  // "25,175 MHz" has a decimal comma
  number += match[3];
  double hz = 0;
  std::from_chars(number.data(), number.data() + number.size(), hz);
  hz *= match[4] == "k" ? 1e3 : match[4] == "m" ? 1e6 : 1;
  if (hz < kLeastHz || hz > kMostHz) return std::nullopt;
  return std::round(hz);
}

}  // namespace

ProjectInfo read_project_info(const fs::path& path) {
  const YAML::Node root = read_yaml(path);
  const YAML::Node project = yaml_child(root, "project");
  if (!project.IsMap()) throw BadInput("{}: there is no 'project' section", path.string());
  const auto field = [&](const std::string& key) {
    const YAML::Node node = yaml_child(project, key);
    return yaml_text(node.IsNull() ? yaml_child(yaml_child(root, "documentation"), key) : node);
  };
  ProjectInfo info = {.title = field("title"),
                      .language = field("language"),
                      .top = field("top_module"),
                      .source_files = yaml_texts(yaml_child(project, "source_files")),
                      .clock_hz = field("clock_hz"),
                      .tiles = field("tiles"),
                      .labels = {.ui = labels_of(root, "ui", "inputs"),
                                 .uo = labels_of(root, "uo", "outputs"),
                                 .uio = labels_of(root, "uio", "bidirectional")}};
  std::erase(info.source_files, "");
  return info;
}

std::optional<double> parse_frequency(std::string_view text) {
  const std::string lower = lower_case(text);
  std::smatch match;
  const bool whole =
      text.size() <= kMaxClockBytes && std::regex_match(lower, match, frequency_pattern());
  return whole ? frequency_of(match) : std::nullopt;
}

std::optional<double> first_frequency(std::string_view text) {
  const std::string lower = lower_case(text.substr(0, kMaxClockBytes));
  for (std::sregex_iterator match(lower.begin(), lower.end(), frequency_pattern()), end;
       match != end; ++match) {
    if (const std::optional<double> hz = frequency_of(*match)) return hz;
  }
  return std::nullopt;
}

}  // namespace raycaster
