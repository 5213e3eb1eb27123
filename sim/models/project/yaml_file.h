// A YAML file that people may have edited.
#pragma once

#include <yaml-cpp/yaml.h>

#include <filesystem>
#include <string>
#include <vector>

namespace raycaster {

// Throws BadInput, with the line, if it is not YAML.
YAML::Node read_yaml(const std::filesystem::path& path);

// Null if `parent` is no map, or lacks the key.
YAML::Node yaml_child(const YAML::Node& parent, const std::string& key);

// Empty for null. Unquoted text with a colon or brackets in it reaches us as a map or a list.
std::string yaml_text(const YAML::Node& node);

// The items of a list, or a lone text.
std::vector<std::string> yaml_texts(const YAML::Node& node);

}  // namespace raycaster
