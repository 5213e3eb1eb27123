// A compiled design, and running instances of it. sim/models/builder.h makes the file.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/device.h"
#include "sim/models/design.h"
#include "sim/models/shared_library.h"

struct RaycasterInstance;
struct RaycasterModel;

namespace raycaster {

class Instance;

// A variable that a Verilator configuration file has made public, or a netlist's flop. Its elements
// are little-endian, and the bits above their width are 0.
struct Variable {
  std::string path;  // from the top module, as in "u_timing.column"
  std::span<uint8_t> bytes;
  size_t element_size = 1;
  int element_bits = 1;
  std::optional<int> first_index;  // of an array
  bool in_design = true;           // if not, it is a wrapper's, and its path is whole
};

// What an instance holds after some clock, for another build of the same design to go on from.
struct SavedState {
  struct Part {
    std::string path;
    size_t size;
  };

  uint64_t clocks = 0;  // since power-up
  Inputs inputs;
  std::shared_ptr<const std::vector<Part>> parts;
  std::vector<uint8_t> bytes;  // of each part in turn
  std::optional<QspiPmod> pmod;
};

// Cheap to copy, and safe to share between threads.
class Model {
 public:
  // `design` is the one that the library was built from. It says where the data files are, which
  // registers have initial values, and whether to use eval() alone.
  explicit Model(const std::filesystem::path& library, const Design& design = {});

  // A model whose instances have no trace and no coverage.
  explicit Model(Design::DeviceMaker make_device) : make_device_(std::move(make_device)) {}

  // A new instance, whose initial blocks have run. It stands with clk and rst_n high, so the first
  // reset has a real falling edge. It may outlive the model.
  std::unique_ptr<Instance> create(PowerUp power_up = {}) const;

 private:
  friend class Instance;

  Design::DeviceMaker make_device_;
  std::optional<SharedLibrary> library_;
  const RaycasterModel* calls_ = nullptr;
  std::vector<std::string> data_folders_;
  std::vector<std::string> initialised_;
  std::string top_;
  bool plain_ = false;
  std::optional<QspiSetup> pmod_;
};

// Instances are independent of each other. Any thread may use one, but only one thread at a time.
class Instance final : public Device {
 public:
  Instance(const Model& model, PowerUp power_up);
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;
  ~Instance() override;

  // Once it has thrown, it throws the same again.
  void run(Inputs inputs, std::span<Pins> pins) override;
  std::vector<std::string> faults() const override;

  // What has run most of the clocks so far: "bit-parallel", "timetable", "direct" or "eval".
  std::string_view engine() const;

  // Overwrites a variable that a Verilator configuration file has made `public_flat_rw`. `name` is
  // the end of its path, such as "rows" or "map.rows". An array takes a value for each element,
  // lowest index first, and a wide variable one for each 32 bits. Each value must fit.
  void poke(const std::string& name, std::span<const uint32_t> values);
  void poke(const std::string& name, uint32_t value) { poke(name, {&value, 1}); }

  // Their bytes are those after the last clock, until the next.
  const std::vector<Variable>& variables();

  // Fills one of them as at power-up, before the first clock.
  void fill(size_t variable, PowerUp power_up);

  uint64_t clocks() const { return clocks_; }  // since power-up

  // This is all of the state only if the design `keeps_registers`. An instance that is restored
  // must be of the probed flavour, or else a netlist on the bit-parallel engine.
  SavedState save();
  void restore(const SavedState& state);

  // For the traced flavour: records every signal as FST. Rising edge N, counted from power-up, is
  // at N / clock_hz. Stopping it throws BadInput unless the file is whole.
  void start_trace(const std::filesystem::path& path, double clock_hz);
  void stop_trace();

  // For the coverage flavour, which starts with this on and is many times faster with it off. A
  // toggle that is undone before it is on again may be missed. Lines and branches always count.
  void count_toggles(bool on);

  // For the coverage flavour: writes the counts so far, as verilator_coverage reads them.
  void write_coverage(const std::filesystem::path& path);

 private:
  const RaycasterModel& calls() const;
  void settle();  // after variables have been written

  Model model_;
  std::unique_ptr<NetlistDevice> device_;  // in place of a compiled instance
  std::vector<uint8_t> flops_;             // that device's, as variables
  std::optional<QspiPmod> pmod_;
  RaycasterInstance* instance_ = nullptr;
  std::vector<Variable> variables_;
  std::shared_ptr<const std::vector<SavedState::Part>> parts_;
  uint64_t clocks_ = 0;
  Inputs inputs_;
  std::string fault_;
  std::filesystem::path trace_;
};

}  // namespace raycaster
