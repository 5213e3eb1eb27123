#include "sim/models/review/syntax_tree.h"

#include <map>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "sim/base/error.h"
#include "sim/base/files.h"
#include "sim/base/text.h"

namespace raycaster {
namespace {

using OrderedJson = nlohmann::ordered_json;

bool writes_json() { return Verilator::installed().version >= 5'022; }

// What nodes refer to by an id.
struct Tables {
  // A location is the id of a file, a comma, the line, and more.
  std::string place(const std::string& location) const {
    const size_t comma = location.find(',');
    const auto file = files.find(location.substr(0, comma));
    if (file == files.end()) return {};
    return fmt::format("{}:{}", file->second, std::stoi(location.substr(comma + 1)));
  }

  void set_range(Node& node, const std::string& type) const {
    const auto range = ranges.find(type);
    if (range == ranges.end()) return;
    std::tie(node.left, node.right) = range->second;
    node.width = std::abs(node.left - node.right) + 1;
  }

  std::map<std::string, std::string> files;
  std::map<std::string, std::pair<int, int>> ranges;
  std::map<std::string, std::string> directions;
  std::map<std::string, std::string> port_names;
  std::map<std::string, std::string> modules;
};

Node from_xml(const pugi::xml_node& xml, Tables& tables) {
  const auto text = [&](const char* name) -> std::string { return xml.attribute(name).value(); };
  Node node = {.type = xml.name(),
               .name = text("name"),
               .place = tables.place(text("loc")),
               .module = text("defName"),
               .direction = text("dir") + text("direction"),
               .edge = text("edgeType")};
  tables.set_range(node, text("dtype_id"));
  if (node.type == "module") node.module = text("origName");
  if (node.direction == "in" || node.direction == "out") node.direction += "put";
  if (node.type == "port") {  // a connection by position has no name of its own
    const auto port =
        tables.port_names.find(xml.parent().attribute("defName").value() + (' ' + node.name));
    if (port != tables.port_names.end()) node.name = port->second;
  }
  for (const pugi::xml_node& child : xml) node.children.push_back(from_xml(child, tables));
  return node;
}

std::vector<Node> read_xml(const fs::path& folder) {
  pugi::xml_document document;
  if (!document.load_file((folder / "tree").c_str())) throw BadInput("Verilator's XML is broken");
  const pugi::xml_node netlist = document.document_element().child("netlist");
  Tables tables;
  for (const pugi::xml_node& file : document.document_element().child("files")) {
    tables.files[file.attribute("id").value()] = file.attribute("filename").value();
  }
  for (const pugi::xml_node& type : netlist.child("typetable").children("basicdtype")) {
    tables.ranges[type.attribute("id").value()] = {type.attribute("left").as_int(),
                                                   type.attribute("right").as_int()};
  }
  for (const pugi::xml_node& module : netlist.children("module")) {
    for (const pugi::xml_node& port : module.children("var")) {
      if (!port.attribute("pinIndex")) continue;
      tables.port_names[fmt::format("{} __pinNumber{}", module.attribute("name").value(),
                                    port.attribute("pinIndex").value())] =
          port.attribute("name").value();
    }
  }
  return from_xml(netlist, tables).children;
}

void fill_tables(const OrderedJson& json, Tables& tables) {
  if (json.is_object()) {
    const std::string type = json.value("type", "");
    const std::string id = json.value("addr", "");
    if (type == "MODULE") tables.modules[id] = json.value("name", "");
    if (type == "VAR" && json.value("direction", "NONE") != "NONE") {
      tables.directions[id] = lower_case(json.value("direction", ""));
      tables.port_names[id] = json.value("name", "");
    }
    if (type == "BASICDTYPE") {
      const std::string range = json.value("range", "0:0");
      tables.ranges[id] = {std::stoi(range), std::stoi(range.substr(range.find(':') + 1))};
    }
  }
  for (const OrderedJson& child : json) {
    if (child.is_structured()) fill_tables(child, tables);
  }
}

Node from_json(const OrderedJson& json, Tables& tables) {
  static const std::map<std::string, std::string> xml_types = {
      {"assignw", "contassign"}, {"cell", "instance"}, {"pin", "port"}, {"genblock", "begin"}};
  const auto text = [&](const char* name) { return json.value(name, ""); };
  Node node = {.type = lower_case(text("type")),
               .name = text("name"),
               .place = tables.place(text("loc")),
               .edge = text("edgeType")};
  tables.set_range(node, text("dtypep"));
  if (xml_types.contains(node.type)) node.type = xml_types.at(node.type);
  if (node.type == "module") node.module = text("origName");
  if (node.type == "instance") node.module = tables.modules[text("modp")];
  if (node.type == "var") node.direction = tables.directions[text("addr")];
  if (node.type == "port") {
    node.name = tables.port_names[text("modVarp")];
    node.direction = tables.directions[text("modVarp")];
  }
  for (const auto& field : json.items()) {
    if (!field.value().is_array() || field.value().empty()) continue;
    const bool is_branch = node.type == "if" && field.key() != "condp";
    Node& parent = is_branch ? node.children.emplace_back(Node{.type = "begin"}) : node;
    for (const OrderedJson& child : field.value()) {
      if (child.is_object()) parent.children.push_back(from_json(child, tables));
    }
  }
  return node;
}

std::vector<Node> read_json(const fs::path& folder) {
  const OrderedJson netlist = OrderedJson::parse(read_file(folder / "tree"));
  const OrderedJson meta = OrderedJson::parse(read_file(folder / "meta"));
  Tables tables;
  for (const auto& file : meta.at("files").items()) {
    tables.files[file.key()] = file.value().value("filename", "");
  }
  fill_tables(netlist, tables);
  return from_json(netlist, tables).children;
}

// Each "varref" gets the innermost variable of its name.
void link_variables(Node& node, std::vector<std::map<std::string, const Node*>>& scopes) {
  scopes.emplace_back();
  for (const Node& child : node.children) {
    if (child.type == "var") scopes.back()[child.name] = &child;
  }
  for (size_t i = 0; node.type == "varref" && i < scopes.size(); ++i) {
    if (scopes[i].contains(node.name)) node.variable = scopes[i].at(node.name);
  }
  for (Node& child : node.children) link_variables(child, scopes);
  scopes.pop_back();
}

}  // namespace

Words syntax_tree_options() {
  // The data-flow optimiser would merge wires, and drop all but one of their drivers.
  if (!writes_json()) return {"-fno-dfg", "--xml-only", "--xml-output", "tree"};
  return {"-fno-dfg", "--json-only", "--json-only-output", "tree", "--json-only-meta-output",
          "meta"};
}

std::vector<Node> read_syntax_tree(const fs::path& folder) {
  std::vector<Node> units = writes_json() ? read_json(folder) : read_xml(folder);
  std::erase_if(units, [](auto& unit) { return unit.type != "module" && unit.type != "package"; });
  std::vector<std::map<std::string, const Node*>> scopes;
  for (Node& unit : units) link_variables(unit, scopes);
  return units;
}

}  // namespace raycaster
