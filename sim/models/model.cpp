#include "sim/models/model.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>
#include <map>
#include <random>
#include <string_view>
#include <utility>

#include "sim/base/error.h"
#include "sim/base/files.h"
#include "sim/models/board/memory.h"
#include "sim/models/harness/abi.h"
#include "sim/models/verilator.h"

namespace raycaster {
namespace {

void refuse_on(const char* error) {
  if (error != nullptr) throw BadInput("{}", error);
}

// A file that is missing or malformed is the user's input; any other error is the design's fault.
[[noreturn]] void report(std::string_view error) {
  if (error.find("$readmem") != std::string_view::npos) throw BadInput("{}", error);
  throw DesignFault("{}", error);
}

void prepare_output(const fs::path& path) {
  require_writable(path);
  fs::create_directories(fs::absolute(path).parent_path());
}

std::vector<const char*> c_list(const std::vector<std::string>& texts) {
  std::vector<const char*> list;
  list.reserve(texts.size() + 1);
  for (const std::string& text : texts) list.push_back(text.c_str());
  list.push_back(nullptr);
  return list;
}

// The FST writer reports no failed write. A file is a chain of blocks, each of which starts with a
// byte for its type and a big-endian length of 8 bytes, and the hierarchy is the last one written.
bool is_whole_fst(const fs::path& path) {
  constexpr std::string_view kHierarchyTypes = "\x04\x06\x07";  // gzip, LZ4, LZ4 twice
  std::ifstream file(path, std::ios::binary);
  std::array<char, 9> head{};
  const uint64_t size = fs::file_size(path);
  uint64_t position = 0;
  while (position < size && file.seekg(std::streamoff(position)).read(head.data(), head.size())) {
    uint64_t length = 0;
    for (size_t i = 1; i < head.size(); ++i) length = length << 8 | uint8_t(head[i]);
    if (length < head.size() || length > size) return false;
    position += 1 + length;
  }
  return position == size && kHierarchyTypes.find(head[0]) != std::string_view::npos;
}

// Verilator's scopes start with its own "TOP", and then any wrapper.
Variable variable_of(const RaycasterVariable& each, const std::string& top) {
  const std::string path = fmt::format("{}.{}", each.scope, each.name);
  const size_t at = path.find('.' + top + '.');
  return {.path = at == std::string::npos ? path : path.substr(at + top.size() + 2),
          .bytes = {each.bytes, each.size},
          .element_size = each.element_size,
          .element_bits = each.element_bits,
          .first_index = each.is_array ? std::optional(each.first_index) : std::nullopt,
          .in_design = at != std::string::npos};
}

}  // namespace

Model::Model(const fs::path& library, const Design& design)
    : library_(library),
      calls_(library_->function<decltype(raycaster_model)>("raycaster_model")()),
      top_(design.top),
      plain_(design.plain),
      pmod_(design.pmod) {
  for (const fs::path& folder : design.data_folders()) data_folders_.push_back(folder);
  for (const RegisterName& each : design.initialised) initialised_.push_back(each.name);
}

std::unique_ptr<Instance> Model::create(PowerUp power_up) const {
  return std::make_unique<Instance>(*this, power_up);
}

Instance::Instance(const Model& model, PowerUp power_up) : model_(model) {
  if (model.make_device_) {
    device_ = model.make_device_(power_up);
    flops_.resize(device_->flop_names().size());
    for (size_t flop = 0; const std::string& name : device_->flop_names()) {
      variables_.push_back({name, std::span(flops_).subspan(flop++, 1)});
    }
    return;
  }
  const std::vector<const char*> folders = c_list(model_.data_folders_);
  RaycasterSetup setup = {.power_up = static_cast<int>(power_up.state),
                          .seed = power_up.seed,
                          .data_folders = folders.data(),
                          .plain = model_.plain_};
  if (model_.pmod_) {
    setup.pmod = {&pmod_.emplace(*model_.pmod_, setup.power_up, setup.seed),
                  [](void* pmod, uint32_t pins, uint64_t clock) -> uint32_t {
                    return static_cast<QspiPmod*>(pmod)->step(pins, clock);
                  }};
  }
  if (const char* error = calls().create(&instance_, &setup)) report(error);

  const bool as_silicon = power_up.state != PowerUp::State::kZeros || power_up.zeros_everywhere;
  bool filled = false;
  while (const RaycasterVariable* each = calls().variable(instance_, variables_.size())) {
    variables_.push_back(variable_of(*each, model_.top_));
    if (!as_silicon || std::ranges::count(model_.initialised_, each->name) == 0) continue;
    fill(variables_.size() - 1, power_up);
    filled = true;
  }
  if (const char* error = filled ? calls().settle(instance_) : nullptr) fault_ = error;
}

Instance::~Instance() {
  if (!device_) model_.calls_->destroy(instance_);
}

const RaycasterModel& Instance::calls() const {
  if (device_) throw BadInput("a netlist has no trace or coverage on the bit-parallel engine");
  return *model_.calls_;
}

void Instance::run(Inputs inputs, std::span<Pins> pins) {
  static_assert(sizeof(Pins) == sizeof(uint32_t));
  inputs_ = inputs;
  clocks_ += pins.size();
  if (device_) return device_->run(inputs, pins);
  if (fault_.empty()) {
    const char* error = calls().run(instance_, {inputs.ui_in, inputs.uio_in, inputs.rst_n},
                                    reinterpret_cast<uint32_t*>(pins.data()), pins.size());
    if (error == nullptr) return;
    fault_ = error;
  }
  report(fault_);
}

std::vector<std::string> Instance::faults() const {
  return pmod_ ? describe_faults(*pmod_) : std::vector<std::string>();
}

std::string_view Instance::engine() const {
  return device_ ? "bit-parallel" : calls().engine(instance_);
}

const std::vector<Variable>& Instance::variables() {
  if (device_) device_->read_flops(flops_);
  return variables_;
}

void Instance::settle() {
  if (device_) return device_->write_flops(flops_);
  if (const char* error = calls().settle(instance_)) report(error);
}

void Instance::poke(const std::string& name, std::span<const uint32_t> values) {
  const auto is_named = [end = '.' + name, this](const Variable& each) {
    return ('.' + model_.top_ + '.' + each.path).ends_with(end);
  };
  if (const auto count = std::ranges::count_if(variables(), is_named); count != 1) {
    throw BadInput("the design has {} public variable {}", count == 0 ? "no" : "more than one",
                   name);
  }
  const Variable& variable = *std::ranges::find_if(variables_, is_named);
  const size_t size = std::min(variable.element_size, sizeof values[0]);
  if (variable.bytes.size() != size * values.size()) {
    throw BadInput("{} is not {} words of up to 32 bits", name, values.size());
  }
  for (size_t i = 0; i < values.size(); ++i)
    std::memcpy(&variable.bytes[i * size], &values[i], size);
  settle();
}

void Instance::fill(size_t variable, PowerUp power_up) {
  const Variable& target = variables()[variable];
  std::seed_seq seeds = {power_up.seed, power_up.seed >> 32, uint64_t{variable}};
  std::mt19937_64 random(seeds);
  const uint8_t steady = power_up.state == PowerUp::State::kOnes ? 0xff : 0;
  for (size_t i = 0; i < target.bytes.size(); ++i) {
    const int bits = std::clamp(target.element_bits - int(i % target.element_size) * 8, 0, 8);
    target.bytes[i] =
        (power_up.state == PowerUp::State::kRandom ? random() : steady) & ((1U << bits) - 1);
  }
  if (device_) settle();
}

SavedState Instance::save() {
  if (!parts_) {
    std::vector<SavedState::Part> parts;
    parts.reserve(variables_.size());
    for (const Variable& each : variables_) parts.push_back({each.path, each.bytes.size()});
    parts_ = std::make_shared<const std::vector<SavedState::Part>>(std::move(parts));
  }
  SavedState state = {clocks_, inputs_, parts_, {}, pmod_};
  for (const Variable& each : variables()) {
    state.bytes.insert(state.bytes.end(), each.bytes.begin(), each.bytes.end());
  }
  return state;
}

// A register that is written may be another's clock or reset, and so change that one. Writing them
// all again mends that, for one more link of such a chain each time.
void Instance::restore(const SavedState& state) {
  constexpr int kMostRounds = 64;
  run(state.inputs, {});
  clocks_ = state.clocks;
  std::map<std::string_view, std::span<const uint8_t>> saved;
  for (size_t at = 0; const auto& [path, size] : *state.parts) {
    saved[path] = std::span(state.bytes).subspan(at, size);
    at += size;
  }
  bool changed = true;
  for (int round = 0; changed && round < kMostRounds; ++round) {
    changed = false;
    for (const Variable& each : variables()) {
      const std::span<const uint8_t> bytes = saved[each.path];
      if (bytes.size() != each.bytes.size() || std::ranges::equal(bytes, each.bytes)) continue;
      std::ranges::copy(bytes, each.bytes.begin());
      changed = true;
    }
    settle();
  }
  pmod_ = state.pmod;  // last, since it has seen those changes as edges
}

void Instance::start_trace(const fs::path& path, double clock_hz) {
  prepare_output(path);
  if (fs::exists(path) && !fs::is_regular_file(path)) {
    throw BadInput("cannot write {}: a trace needs a regular file", path.string());
  }
  require_room(fs::absolute(path).parent_path());
  refuse_on(calls().start_trace(instance_, path.c_str(), clock_hz, clocks_));
  trace_ = path;
}

void Instance::stop_trace() {
  refuse_on(calls().stop_trace(instance_));
  const fs::path path = std::exchange(trace_, {});
  if (!path.empty() && !is_whole_fst(path)) {
    throw BadInput("the trace was cut short, as on a full disk");
  }
}

void Instance::count_toggles(bool on) { calls().count_toggles(instance_, on); }

void Instance::write_coverage(const fs::path& path) {
  prepare_output(path);
  refuse_on(calls().write_coverage(instance_, path.c_str()));
  require_room(path);
}

}  // namespace raycaster
