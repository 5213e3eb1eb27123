#include "sim/gates/synthesis/flow.h"

#include <fmt/format.h>

#include "sim/base/error.h"
#include "sim/gates/cells.h"
#include "sim/gates/yosys.h"

namespace raycaster {
namespace {

// In a folder of its own, or a command that is given netlist.v would take it for a part of that.
constexpr const char* kCellModels = "models/rtl_cells.v";

}  // namespace

Flow::Flow(const Design& rtl, const fs::path& liberty, const fs::path& folder,
           const BuildOptions& options)
    : rtl_(rtl), folder_(fs::absolute(folder)), options_(options) {
  if (!is_identifier(rtl.top)) throw BadInput("'{}' cannot name a top module", rtl.top);
  rtl_.liberty = liberty;
  std::vector<SourceFile> sources = standalone_sources(rtl);
  if (has_library()) {
    pdk_ = &pdk_of_liberty(liberty);
    std::string verilog;
    for (const SourceFile& source : sources) verilog += source.text;
    cells_ = cells_used(Outline(verilog), rtl.top);
    if (!cells_.empty()) write_file(folder_ / kCellModels, cell_models(cells_, liberty, options));
    const auto& [latch, pins] = pdk_->latch;
    copy("latch.v",
         {{"LATCH", latch}, {"ENABLE", pins.at(0)}, {"INPUT", pins.at(1)}, {"OUTPUT", pins.at(2)}});
    link_library("cells.lib", liberty);
  }
  copy_data_files(sources);
  for (const auto& [name, text] : sources) {
    write_file(folder_ / sources_.emplace_back("src/" + name), text);
  }
}

// $readmem looks for a file from the folder that the tool runs in. A path that leads out of there
// is changed in the sources.
void Flow::copy_data_files(std::vector<SourceFile>& sources) const {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  int moved = 0;
  for (SourceFile& source : sources) {
    for (const auto& [name, file] : data_files(rtl_, source.text)) {
      fs::path inside = fs::path(name).lexically_normal();
      if (inside.is_absolute() || name.find("..") != std::string::npos) {
        inside = fmt::format("{}/{}", ++moved, plain_name(file.filename()));
        const std::string from = '"' + name + '"';
        const std::string to = '"' + inside.string() + '"';
        for (size_t at = 0; (at = source.text.find(from, at)) != std::string::npos;) {
          source.text.replace(at, from.size(), to);
        }
      }
      const std::string data = read_file(file);
      write_file(folder_ / inside,
                 data.substr(data.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
    }
  }
}

void Flow::link_library(const std::string& name, const fs::path& liberty) const {
  fs::remove(folder_ / name);
  fs::create_symlink(fs::absolute(unpacked_liberty(liberty, options_)), folder_ / name);
}

void Flow::copy(const std::string& name, const Texts& values, const std::string& as) const {
  Texts all = values;
  all["TOP"] = rtl_.top;
  all["SOURCES"] = fmt::format("{}", fmt::join(sources_, " "));
  // A netlist may connect power pins, which only the cells' models have.
  all["READ_CELLS"] = cells_.empty()      ? ""
                      : rtl_.is_netlist() ? fmt::format("read_verilog -sv {}", kCellModels)
                                          : "read_liberty -lib cells.lib";
  all["CELL_MODELS"] = cells_.empty() ? "" : kCellModels;
  write_file(folder_ / (as.empty() ? name : as), filled_template("flow/" + name, all));
}

Outcome Flow::run(const std::string& log, const std::vector<std::string>& arguments) const {
  Outcome outcome = run_process(
      {.arguments = arguments, .folder = folder_, .timeout_seconds = time_limit}, options_.stop);
  write_file(folder_ / log, "$ " + shell_line(arguments) + "\n" + outcome.output);
  if (outcome.timed_out) {
    throw BadInput("{} was stopped by the --time-limit of {:g} s (see {})", arguments[0],
                   time_limit, log);
  }
  return outcome;
}

std::string Flow::require(const std::string& log, const std::vector<std::string>& arguments) const {
  const Outcome outcome = run(log, arguments);
  if (!outcome.ok()) throw BadInput("{}: {} (see {})", arguments[0], first_error(outcome), log);
  return outcome.output;
}

std::string Flow::yosys(const std::string& name, const Texts& values) const {
  copy(name + ".ys", values);
  return require(name + ".log", {"yosys", "-s", name + ".ys"});
}

}  // namespace raycaster
