#include "sim/gates/cells.h"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>

#include "sim/base/error.h"
#include "sim/gates/yosys.h"
#include "sim/models/board/board.h"
#include "sim/models/verilator.h"

namespace raycaster {
namespace {

std::string gunzip(const fs::path& path) {
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "rbe"), gzclose);
  std::string text;
  std::array<char, 65536> block;
  for (int count = 0; (count = gzread(file.get(), block.data(), block.size())) > 0;) {
    text.append(block.data(), count);
  }
  int error = Z_ERRNO;
  const char* message = gzerror(file.get(), &error);
  if (error != Z_OK)
    throw BadInput("cannot unpack {}", message != nullptr ? message : path.c_str());
  return text;
}

// Yosys 0.23 rejects a bare `clear : !RN ;`, which GF180's libraries have.
std::string with_quoted_values(std::string_view liberty) {
  std::string quoted;
  for (size_t at = 0; (at = liberty.find(": !")) != std::string::npos;) {
    const std::string_view before = liberty.substr(0, at + 2);
    liberty.remove_prefix(before.size());
    const std::string_view value = liberty.substr(0, liberty.find_first_of(";\"\n"));
    liberty.remove_prefix(value.size());
    const char* quote = liberty.starts_with(';') ? "\"" : "";
    quoted.append(before).append(quote).append(value).append(quote);
  }
  return quoted.append(liberty);
}

// Runs a script, and saves the design as Verilog.
void write_verilog(const Yosys& yosys, const std::string& script, const fs::path& output) {
  yosys.run(script + "; write_verilog -noattr out.v");
  require_room(yosys / "out.v");
  fs::copy_file(yosys / "out.v", output);
}

// Verilog for every cell whose function Yosys can read, and for the hand-written families.
std::string library_models(const Pdk& pdk, const fs::path& liberty, const BuildOptions& options) {
  std::string script =
      "read_liberty -ignore_miss_func cells.lib; select -assert-any *; opt_expr; opt_clean -purge";
  for (const std::string& pin : pdk.power_pins) script += fmt::format("; add -input {} 1", pin);
  const auto make = [&](const fs::path& output) {
    options.report("Reading " + liberty.filename().string());
    const Yosys yosys(options.stop);
    write_file(yosys / "cells.lib", with_quoted_values(gunzip(liberty)));
    try {
      write_verilog(yosys, script, output);
    } catch (const BadInput& error) {
      throw BadInput("{}: not a Liberty file of cells. {}", liberty.string(), error.what());
    }
  };
  const Key key = Key().add(Yosys::version()).add(script).add(read_file(liberty));
  return read_file(options.cache.get(key, ".v", make, options.stop)) + read_file(pdk.models_file());
}

// Blanks the instances of cells with no logic. They are most of a netlist from layout, and Yosys is
// slow to read them. Their semicolons stay, since its lexer gives up on a very long blank.
void drop_physical_cells(std::string& netlist) {
  const Tokens tokens = tokens_of(netlist);
  for (auto at = tokens.begin(); tokens.end() - at > 1; ++at) {
    const Pdk* pdk = *at == ";" ? pdk_of_cell(at[1]) : nullptr;
    if (pdk == nullptr || !pdk->is_physical(at[1])) continue;
    const auto end = std::find(at + 1, tokens.end(), ";");
    if (end == tokens.end()) return;
    std::replace_if(
        netlist.begin() + (at[1].data() - netlist.data()),
        netlist.begin() + (end->data() - netlist.data()), [](char c) { return c != '\n'; }, ' ');
    at = end - 1;
  }
}

// Nothing here merges or removes a flop in use, so every power-up state of the gates is kept.
Source flatten(const Source& netlist, const std::string& top, const BuildOptions& options) {
  // Of a net's names, Yosys keeps the one with most attributes. That should be the designer's.
  const std::string script =
      "setattr -set designed 1 A:top w:* %i w:_* w:net[123456789]* %u %d;"
      " proc; flatten; setattr -unset hdlname; splitnets; opt_clean -purge; opt_expr -keepdc; "
      "opt_clean -purge";
  const auto make = [&](const fs::path& output) {
    options.report("Flattening the netlist of " + top);
    Yosys yosys(options.stop);
    Source logic = netlist;
    drop_physical_cells(logic.text);
    write_verilog(yosys, yosys.read(logic, top) + script, output);
  };
  const Key key = Key().add(Yosys::version()).add(script).add(top).add(netlist.text);
  return {.text = read_file(options.cache.get(key, ".v", make, options.stop)), .is_netlist = true};
}

// Empty if none is at hand.
fs::path liberty_for(const Design& design, const Names& cells) {
  LibraryClues clues = {.cells = cells};
  if (!design.liberty.empty()) clues.files = {design.liberty};
  return find_library(clues).typical;
}

// `source` with logic in place of the cells that it uses. Nothing if it has none, or no library.
std::optional<Source> replace_cells(Source source, const Design& design,
                                    const BuildOptions& options) {
  const Outline outline(source.text);
  const Names cells = cells_used(outline, design.top);
  const fs::path liberty = cells.empty() ? "" : liberty_for(design, cells);
  if (liberty.empty()) return std::nullopt;

  source.text += "`line 1 \"standard-cells\" 0\n" + cell_models(cells, liberty, options);
  const bool is_netlist =
      std::ranges::all_of(outline.units, [](auto& unit) { return unit.second.is_structural; });
  return is_netlist ? flatten(source, design.top, options) : source;
}

// Many projects with cells in their RTL offer plain logic in their place under `ifdef SIM.
Source do_without_library(Design& design, const std::string& cell) {
  const std::string& process = pdk_of_cell(cell)->title;
  design.defines.emplace_back("SIM");
  Source source = preprocess(design);
  if (!cells_used(Outline(source.text), design.top).empty()) {
    throw BadInput(
        "{0} uses {1} cells, such as {2}, so it needs their Liberty file: name it with --liberty, "
        "or set PDK_ROOT to an installed {1} PDK",
        design.top, process, cell);
  }
  design.notes.emplace_back(
      fmt::format("no {} library was found, so SIM is defined to leave out its cells", process));
  return source;
}

}  // namespace

fs::path unpacked_liberty(const fs::path& liberty, const BuildOptions& options) {
  const auto make = [&](const fs::path& output) {
    write_file(output, with_quoted_values(gunzip(liberty)));
  };
  return options.cache.get(Key().add("quoted").add(read_file(liberty)), ".lib", make, options.stop);
}

Names cells_used(const Outline& outline, const std::string& top) {
  Names cells = outline.reached_from(top);
  std::erase_if(cells, [&](const std::string& name) {
    return outline.units.contains(name) || pdk_of_cell(name) == nullptr;
  });
  return cells;
}

std::string cell_models(const Names& cells, const fs::path& liberty, const BuildOptions& options) {
  const Pdk& pdk = pdk_of_liberty(liberty);
  const std::string library = library_models(pdk, liberty, options);
  const Outline outline(library);
  std::string models;
  for (const std::string& cell : cells) {
    auto model = outline.units.find(pdk.is_physical(cell) ? "physical" : pdk.family_of(cell));
    if (model == outline.units.end()) model = outline.units.find(cell);
    if (model == outline.units.end()) continue;
    const Outline::Unit& unit = model->second;
    models += fmt::format("module {}{}\n", cell, library.substr(unit.begin, unit.end - unit.begin));
  }
  return models;
}

Source plain_source(const Design& design, const BuildOptions& options) {
  const Source source = preprocess(design, options.stop);
  return replace_cells(source, design, options).value_or(source);
}

Design without_cells(Design design, const BuildOptions& options) {
  design.make_device = nullptr;
  design.cell_free_source = std::make_shared<Source>(plain_source(design, options));
  return design;
}

Design load_with_cells(const fs::path& path, const Overrides& overrides,
                       const BuildOptions& options) {
  Design design = find_design(path, overrides);
  Source source = preprocess(design, options.stop);
  if (const std::optional<Source> replaced = replace_cells(source, design, options)) {
    source = *replaced;
    design.cell_free_source = std::make_shared<Source>(source);
  } else if (const Names cells = cells_used(Outline(source.text), design.top); !cells.empty()) {
    source = do_without_library(design, *cells.begin());
  }
  put_on_board(design, source, overrides, options.cache, options.stop);
  return design;
}

}  // namespace raycaster
