#include "sim/tapeout/export/starter.h"

#include <yaml-cpp/yaml.h>

#include <cctype>

namespace raycaster {
namespace {

// "tt_um_my_game" for "My game". Empty if the name has no letter or digit to go by.
std::string top_named_after(const fs::path& folder) {
  constexpr size_t kMostLetters = 60;
  const std::string prefix = "tt_um_";
  std::string name;
  for (const unsigned char letter :
       fs::weakly_canonical(fs::absolute(folder) / "x").parent_path().filename().string()) {
    if (std::isalnum(letter) != 0) {
      name += char(std::tolower(letter));
    } else if (!name.empty() && !name.ends_with('_')) {
      name += '_';
    }
  }
  name = name.substr(name.starts_with(prefix) ? prefix.size() : 0, kMostLetters);
  if (name.ends_with('_')) name.pop_back();
  return name.empty() ? "" : prefix + name;
}

}  // namespace

ProjectContents starter_contents(const fs::path& folder, SubmissionDetails details) {
  using Labels = std::array<std::string, 8>;
  const fs::path starter = share_dir() / "constraints/tinytapeout/starter";
  const YAML::Node about = YAML::Load(read_file(starter / "about.yaml"));
  if (details.top.empty()) details.top = top_named_after(folder);
  if (details.author.empty()) details.author = "Your name";
  ProjectContents contents = {
      .rtl = {.top = "tt_um_starter"},
      .details = details,
      .labels = {.ui = about["ui"].as<Labels>(),
                 .uo = about["uo"].as<Labels>(),
                 .uio = about["uio"].as<Labels>()},
      .templates = "starter/project",
      .values = about["values"].as<Texts>(),
      .files = {{".github/workflows/pictures.yml", read_file(share_dir() / "pictures.yml")}}};
  for (const YAML::Node& source : about["sources"]) {
    contents.rtl.sources.push_back(starter / "src" / source.as<std::string>());
  }
  return contents;
}

}  // namespace raycaster
