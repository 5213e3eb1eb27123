#include "sim/models/project/vhdl.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "sim/base/error.h"
#include "sim/base/files.h"
#include "sim/base/text.h"
#include "sim/models/board/signal_names.h"
#include "sim/models/project/outline.h"
#include "sim/models/verilator.h"

namespace raycaster {
namespace {

// GHDL has to be told the top entity, and does not find one that is instantiated directly.
struct Entities {
  explicit Entities(const std::vector<fs::path>& files) {
    for (const fs::path& file : files) {
      std::string code;
      std::istringstream lines(lower_case(read_file(file)));
      for (std::string line; std::getline(lines, line);)
        code += line.substr(0, line.find("--")) + '\n';
      add(tokens_of(code));
    }
  }

  void add(const Tokens& tokens) {
    std::string owner;  // of the architecture
    for (auto at = tokens.begin(); tokens.end() - at > 3; ++at) {
      if (at[0] == "entity" && at[2] == "is" && at[3] != "end") {
        with_ports.emplace(at[1]);
        const auto is_colour = [](std::string_view word) {
          return is_colour_name(std::string(word));
        };
        if (std::any_of(at + 3, std::find(at, tokens.end(), "end"), is_colour))
          with_colour.emplace(at[1]);
      }
      if (at[0] == "architecture" && at[2] == "of") owner = at[3];
      if (at[0] == "entity" && at[2] == ".") uses.emplace(owner, at[3]);
      if (at[0] == ":") uses.emplace(owner, at[at[1] == "component" ? 2 : 1]);
    }
  }

  // A test bench has no ports, and what it uses is still a top. Those with colour come first.
  Names tops() const {
    Names names = with_ports;
    for (const auto& [user, used] : uses) {
      if (with_ports.contains(user)) names.erase(used);
    }
    const auto has_colour = [this](const std::string& name) { return with_colour.contains(name); };
    if (std::ranges::any_of(names, has_colour)) std::erase_if(names, std::not_fn(has_colour));
    return names;
  }

  Names with_ports;
  Names with_colour;
  std::set<std::pair<std::string, std::string>> uses;
};

// Some designs need VHDL-2008, and others use its keywords as names.
std::string synthesise(const std::string& entity, const Design& design, const fs::path& output) {
  std::string errors;
  for (const char* standard : {"--std=08", "--std=93c"}) {
    const Outcome outcome =
        run_process({.arguments = Words{"ghdl", "--synth", standard, "-fsynopsys", "-frelaxed",
                                        "--latches", "--out=verilog"} +
                                  Words(design.vhdl_sources.begin(), design.vhdl_sources.end()) +
                                  Words{"-e", entity},
                     .folder = design.data_folder,
                     .standard_output = output});
    if (outcome.ok()) return read_file(output);
    if (errors.empty()) errors = outcome.output;
  }
  throw BadInput("GHDL cannot convert {}:\n{}", entity,
                 errors.substr(0, errors.find_last_not_of('\n') + 1));
}

}  // namespace

bool is_vhdl(const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  return extension == ".vhd" || extension == ".vhdl";
}

void convert_vhdl(Design& design, const std::vector<fs::path>& nearby) {
  std::vector<fs::path>& files = design.vhdl_sources;
  const auto add = [&](const fs::path& file) {
    if (is_vhdl(file) && std::ranges::count(files, fs::canonical(file)) == 0) {
      files.push_back(fs::canonical(file));
    }
  };
  std::ranges::for_each(design.sources, add);
  if (files.empty()) return;
  if (!is_installed("ghdl")) {
    throw BadInput("{} is VHDL, which needs GHDL: install the package 'ghdl'", files[0].string());
  }
  std::erase_if(design.sources, is_vhdl);
  Names tops = Entities(files).tops();
  std::ranges::for_each(nearby, add);
  if (Entities(files).with_ports.contains(lower_case(design.top))) tops = {lower_case(design.top)};
  if (design.sources.empty() && tops.size() != 1) {
    throw tops.empty()
        ? BadInput("{}: no entity has ports", files[0].string())
        : BadInput("the top entity could be {}; choose with --top", fmt::join(tops, " or "));
  }

  const auto folder = std::make_shared<TempDir>();
  design.generated = folder;
  for (const std::string& entity : tops) {
    const fs::path output = *folder / (entity + ".ghdl.v");
    design.sources.push_back(output);
    for (const auto& [name, unit] : Outline(synthesise(entity, design, output)).units) {
      if (lower_case(name) == lower_case(design.top)) design.top = name;
    }
  }
}

}  // namespace raycaster
