#include "sim/models/board/board.h"

#include <fmt/format.h>

#include <algorithm>

#include "sim/base/error.h"
#include "sim/base/files.h"
#include "sim/models/board/own_ports.h"
#include "sim/models/board/signal_names.h"
#include "sim/models/board/tiny_tapeout.h"

namespace raycaster {
namespace {

// Models of the cells that the design uses and does not define. Empty if there are none.
std::string fpga_cells_for(const std::string& top, const Outline& outline) {
  const std::string library = read_file(share_dir() / "parts/fpga_cells.v");
  const Outline cells(library);
  const Names used = outline.reached_from(top);
  std::string models;
  for (const auto& [name, unit] : cells.units) {
    if (!used.contains(name) || outline.units.contains(name)) continue;
    models += fmt::format("module {}{}\n", name, library.substr(unit.begin, unit.end - unit.begin));
  }
  if (models.empty()) return {};
  const std::string shared = library.substr(0, cells.units.at("raycaster_lock").end);
  return fmt::format("\n`line 1 \"{}\" 0\n{}\n{}", kFpgaCellsAlias, shared, models);
}

// One clock runs the whole design. Where a PLL would give several, it stands for the video's.
void set_clock_rate(Design& design, const TopPorts& clocks, bool by_name) {
  const TopPort& port = clocks.front();
  std::optional<double> hz = design.stated_clock_hz;
  if (!hz && port.pll_hz > 0) hz = port.pll_hz;
  if (!hz && by_name && clocks.size() == 1) hz = hz_in_name(port.name);
  if (clocks.size() > 1) {
    design.warnings.push_back(
        fmt::format("{} and {} are given the same clock, so crossings between them are not tested",
                    port.name, clocks[1].name));
  }
  const auto rate = std::ranges::min_element(port.rates, {}, [](const ClockRate& each) {
    return std::pair(!each.times_video, each.ratio);
  });
  if (port.rates.size() > 1) {
    design.warnings.push_back(fmt::format(
        "logic runs at {} rates that PLLs make from {}, and here all of it runs at the video's",
        port.rates.size(), port.name));
  }
  if (rate != port.rates.end() && rate->through_pll) {
    design.notes.push_back(
        hz ? fmt::format("a PLL makes {:.5g} MHz from the {:.5g} MHz of {}",
                         *hz * rate->ratio / 1e6, *hz / 1e6, port.name)
           : fmt::format(
                 "a PLL makes {:.5g} times the rate of {}; give that with --clock-hz to have "
                 "the pixel clock judged",
                 rate->ratio, port.name));
    if (hz) *hz *= rate->ratio;
  }
  design.stated_clock_hz = hz;
  design.clock_hz = hz.value_or(design.clock_hz);
}

}  // namespace

void put_on_board(Design& design, Source source, const Overrides& overrides, const Cache& cache,
                  const std::stop_token& stop) {
  const Verilator& verilator = Verilator::installed();
  if (!verilator.is_known()) {
    design.notes.push_back(
        verilator.banner +
        " is newer than this program knows, so the design runs by eval(), which is slower");
  }
  const Outline outline(source.text);
  if (const std::string cells = fpga_cells_for(design.top, outline); !cells.empty()) {
    source.text += cells;
    design.cell_free_source = std::make_shared<Source>(source);
    design.is_for_fpga = true;
  }
  std::optional<Review> found = review(design, source, outline, cache, stop);
  if (!found) return;

  design.registers = found->registers;
  const bool has_flash = !overrides.flash.file.empty();
  SourceWarnings warnings;
  if (has_tiny_tapeout_ports(design.top, found->ports)) {
    warnings = port_warnings(design.top, found->ports);
    if (!overrides.pins.empty()) design.pins = parse_pin_map(overrides.pins, design.pins);
    set_clock_rate(design, {*find_port(found->ports, "clk")}, false);
    std::optional<PmodWiring> pmod;
    if (has_flash) pmod = attach_pmod(design, overrides);
    design.wrapper = tiny_tapeout_wrapper(design.top, *found, pmod);
  } else {
    if (has_flash)
      throw BadInput("--flash: the Pmod goes on Tiny Tapeout's uio pins, which {} lacks",
                     design.top);
    design.is_for_fpga = true;
    set_clock_rate(design, connect_own_ports(design, found->ports, overrides.pins), true);
  }
  for (const SourceWarning& warning : found->warnings) {
    const bool is_converted = warning.place.find(".ghdl.v:") != std::string::npos;
    if (is_converted || (design.is_for_fpga && warning.kind == kInitialValueWarning)) continue;
    warnings.push_back(warning);
  }
  std::ranges::copy(warning_lines(warnings, source), std::back_inserter(design.warnings));
  if (!design.is_for_fpga) design.initialised = found->initialised;
}

}  // namespace raycaster
