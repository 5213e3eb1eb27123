#include "sim/chips/tapeout/export_record.h"

#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/chips/world.h"
#include "sim/models/project/yaml_file.h"

namespace raycaster {

Texts record_files(const ExportRecord& record) {
  std::string text = fmt::format(
      "# With map.txt, what is built into src/, for `raycaster --design` and the next export.\n"
      "# Editing it changes no Verilog until then.\nchip: {}\npose: {}\n",
      record.chip->name, to_string(record.world.start));
  for (const auto& [key, member] : kSubmissionDetails) {
    const std::string& value = record.details.*member;
    if (!value.empty()) text += fmt::format("{}: {}\n", key, yaml_string(value));
  }
  return {{kChipFile, text}, {kMapFile, format_map(record.world)}};
}

std::optional<ExportRecord> read_record(const fs::path& design) {
  const fs::path folder = design.filename() == "info.yaml" ? design.parent_path() : design;
  const fs::path file = folder / kChipFile;
  std::error_code not_there;
  const bool there = fs::exists(file, not_there) || fs::exists(folder / kMapFile, not_there);
  if (design.empty() || !there) return std::nullopt;

  golden::World world = read_world(folder / kMapFile);
  const YAML::Node record = read_yaml(file);
  try {
    const auto required = [&](const char* key) {
      std::string value = yaml_text(yaml_child(record, key));
      if (value.empty()) throw BadInput("there is no '{}'", key);
      return value;
    };
    world.start = parse_pose(required("pose"), world.map);
    SubmissionDetails details;
    for (const auto& [key, member] : kSubmissionDetails) {
      details.*member = yaml_text(yaml_child(record, key));
    }
    if (!details.pdk.empty()) details.pdk = find_pdk(details.pdk).name;
    return ExportRecord{&find_chip(lower_case(required("chip"))), world, details};
  } catch (const std::exception& error) {
    throw BadInput("{}: {}", file.string(), error.what());
  }
}

}  // namespace raycaster
