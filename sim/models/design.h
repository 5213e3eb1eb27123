// A design: everything needed to compile it and to read its pins.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/device.h"
#include "sim/core/monitor/pin_map.h"
#include "sim/models/board/parts/qspi_pmod.h"

namespace raycaster {

constexpr double kDefaultClockHz = 25'175'000;
constexpr const char* kWrapperModule = "raycaster_board";

struct Source;

struct RegisterName {
  std::string module;
  std::string name;
};

// A netlist that runs without Verilator. Each flop is a byte, 0 or 1.
class NetlistDevice : public Device {
 public:
  virtual const std::vector<std::string>& flop_names() const = 0;
  virtual void read_flops(std::span<uint8_t> levels) const = 0;
  virtual void write_flops(std::span<const uint8_t> levels) = 0;
};

struct Design {
  std::string name;  // for people
  std::string top;
  std::vector<std::filesystem::path> sources;
  std::vector<std::filesystem::path> vhdl_sources;   // that some of those were converted from
  std::vector<std::filesystem::path> include_paths;  // searched before the sources' own folders
  std::vector<std::string> defines;                  // NAME or NAME=VALUE
  std::vector<std::filesystem::path> configs;        // Verilator's .vlt files
  std::filesystem::path data_folder;                 // where relative $readmem paths start
  double clock_hz = kDefaultClockHz;
  std::optional<double> stated_clock_hz;  // `clock_hz`, unless that is only assumed
  PinMap pins;
  PinLabels labels;                       // what its designer calls the pins
  std::filesystem::path liberty;          // for its cells; if empty, it is sought under $PDK_ROOT
  std::filesystem::path info_file;        // the project's info.yaml, if it has one
  std::vector<std::string> notes;         // what was assumed in loading it, to tell the user
  std::string pins_note;                  // the same of its video pins
  std::shared_ptr<const void> generated;  // keeps any temporary files among these in being
  bool plain = false;                     // simulate it by eval() alone
  bool keeps_registers = false;           // as variables, so that its state can be saved

  // Simulated in place of the sources, if they have standard cells or an FPGA's.
  std::shared_ptr<const Source> cell_free_source;
  bool is_netlist() const;  // it is made of cells alone

  // Runs in place of Verilator's quick and fast models. sim/gates/netlist sets it for a netlist.
  using DeviceMaker = std::function<std::unique_ptr<NetlistDevice>(PowerUp)>;
  DeviceMaker make_device;
  bool runs_without_verilator() const { return make_device && !plain; }

  // What sim/models/board finds in a design that a user brings.
  std::vector<std::string> warnings;  // about the Verilog, each with its file and line
  std::vector<RegisterName> registers;
  std::vector<RegisterName> initialised;  // those with initial values, which silicon ignores
  std::string wrapper;                    // a top module round the design's own, if it needs one
  bool is_for_fpga = false;  // by its ports or cells. Its registers then start as they are declared
  std::optional<QspiSetup> pmod;  // if the wrapper has the QSPI Pmod
  std::filesystem::path flash_file;

  // Where a relative $readmem path may start, in order.
  std::vector<std::filesystem::path> data_folders() const;
};

}  // namespace raycaster
