#include "sim/tapeout/export/project_files.h"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/models/project/source.h"

namespace raycaster {
namespace {

constexpr const char* kDefaultAuthor = "The Raycaster project";

std::string or_default(const std::string& chosen, std::string_view fallback) {
  return chosen.empty() ? std::string(fallback) : chosen;
}

void require_one_line(const std::string& text, std::string_view option) {
  if (split_lines(text, option).size() > 1) throw BadInput("{}: must be one line", option);
}

std::string pinout_of(const PinLabels& labels) {
  std::string lines;
  for (const auto& [port, names] :
       {std::pair{"ui", labels.ui}, std::pair{"uo", labels.uo}, std::pair{"uio", labels.uio}}) {
    lines += '\n';
    for (size_t bit = 0; bit < names.size(); ++bit) {
      lines += fmt::format("  {}[{}]: {}\n", port, bit, yaml_string(names[bit]));
    }
  }
  return lines;
}

// A template is kept under a name that means nothing to Git or GitHub.
std::string place_in_project(const std::string& name) {
  if (name == "gitignore") return '.' + name;
  return name.starts_with("workflows/") ? ".github/" + name : name;
}

}  // namespace

std::string yaml_string(const std::string& text) {
  YAML::Emitter emitter;
  emitter << YAML::DoubleQuoted << text;
  return emitter.c_str();
}

std::vector<SourceFile> ProjectContents::sources() const {
  std::vector<SourceFile> renamed = standalone_sources(rtl);
  SourceFile& first = renamed.front();
  const std::string heading = fmt::format("\nmodule {}", rtl.top);
  first = {top() + ".v",
           first.text.replace(first.text.find(heading), heading.size(), "\nmodule " + top())};
  return renamed;
}

void ProjectContents::check_details(const Pdk& pdk) const {
  constexpr size_t kLongestName = 100;  // Verilator shortens a longer one
  require_one_line(details.title, "--title");
  require_one_line(details.author, "--author");
  if (shuttle(pdk) != plain_name(shuttle(pdk))) {
    throw BadInput("--shuttle: '{}' is not a tag such as {}", details.shuttle, pdk.default_shuttle);
  }
  const std::string name = top();
  if (!name.starts_with("tt_um_") || name == "tt_um_" || !is_identifier(name) ||
      name != plain_name(name) || name.size() > kLongestName) {
    throw BadInput("--top: '{}' is not tt_um_ and then letters, digits or _, up to {} in all", name,
                   kLongestName);
  }
  if (!details.tiles.empty()) require_tiles(pdk, details.tiles, "--tiles");
}

Texts project_files(const ProjectContents& contents, const Pdk& pdk, const TileSize& tiles,
                    const LayoutSettings& settings) {
  const SubmissionDetails& details = contents.details;
  Texts values = contents.values;
  values.insert(pdk.template_values.begin(), pdk.template_values.end());
  values.insert({{"TITLE_YAML", yaml_string(or_default(details.title, values["TITLE"]))},
                 {"AUTHOR_YAML", yaml_string(or_default(details.author, kDefaultAuthor))},
                 {"DESCRIPTION_YAML", yaml_string(values["DESCRIPTION"])},
                 {"PINOUT", pinout_of(contents.labels)},
                 {"TOP", contents.top()},
                 {"PROCESS", pdk.title},
                 {"PDK", pdk.folder},
                 {"SHUTTLE", contents.shuttle(pdk)},
                 {"TILES", tiles.name},
                 {"WHY", settings.why},
                 {"DENSITY", std::to_string(settings.density_percent)},
                 {"HOLD_MARGIN", fmt::format("{}", settings.hold_margin_ns)},
                 {"CLOCK_HZ", fmt::format("{:.0f}", contents.rtl.clock_hz)},
                 {"PERIOD_NS", fmt::format("{:.2f}", 1e9 / contents.rtl.clock_hz)}});
  values["SUBMITTING"] = filled_template("tinytapeout/submitting.md", values);

  Texts files = contents.files;
  files["LICENSE"] = read_file(share_dir() / "LICENSE");
  for (const auto& [name, text] : contents.sources()) {
    files["src/" + name] = text;
    values["SOURCES"] += (values["SOURCES"].empty() ? "" : " ") + name;
    values["SOURCE_LIST"] += fmt::format("    - \"{}\"\n", name);
  }
  for (const std::string& name : {std::string("project"), contents.templates}) {
    const fs::path folder = share_dir() / "constraints/tinytapeout" / name;
    for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
      if (!fs::is_regular_file(file)) continue;
      files[place_in_project(file.lexically_relative(folder))] = filled_template(file, values);
    }
  }
  return files;
}

std::string shuttle_advice(const ProjectContents& contents, const Pdk& pdk) {
  return fmt::format(
      "The workflows are those of the shuttle {}. Shuttles close: the tag of the open one is in\n"
      "{}/blob/main/.github/workflows/gds.yaml\n",
      contents.shuttle(pdk), pdk.template_values.at("TEMPLATE"));
}

}  // namespace raycaster
