#include "sim/models/project/yaml_file.h"

#include "sim/base/error.h"
#include "sim/base/files.h"
#include "sim/base/text.h"

namespace raycaster {

YAML::Node read_yaml(const fs::path& path) {
  constexpr size_t kMostBytes = 1 << 20;
  std::string text;
  for (const std::string& line : split_lines(read_file(path, kMostBytes), path.string())) {
    text += line + '\n';
  }
  try {
    return YAML::Load(text);
  } catch (const YAML::Exception& error) {
    const bool has_tabs = text.find("\n\t") != std::string::npos;
    throw BadInput("{}:{}:{}: not valid YAML: {}{}", path.string(), error.mark.line + 1,
                   error.mark.column + 1, error.msg,
                   has_tabs ? "; indent with spaces, not tabs" : "");
  }
}

YAML::Node yaml_child(const YAML::Node& parent, const std::string& key) {
  return parent.IsMap() && parent[key] ? parent[key] : YAML::Node();
}

std::string yaml_text(const YAML::Node& node) {
  if (node.IsScalar()) return node.Scalar();
  return node.IsNull() ? "" : YAML::Dump(node);
}

std::vector<std::string> yaml_texts(const YAML::Node& node) {
  if (node.IsScalar()) return {node.Scalar()};
  std::vector<std::string> texts;
  if (node.IsSequence()) {
    for (const YAML::Node& item : node) texts.push_back(yaml_text(item));
  }
  return texts;
}

}  // namespace raycaster
