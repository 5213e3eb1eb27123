#include "sim/models/probe/probe.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

#include "sim/base/draft_file.h"
#include "sim/base/error.h"

namespace raycaster {
namespace {

// The inputs of the clock after `clock`, and for how long they stay.
HeldInputs inputs_after(const Recording& recording, uint64_t clock) {
  Inputs last;
  for (const auto& frame : recording.frames) {
    uint64_t end = frame->start.clocks;
    for (const auto& [inputs, clocks] : frame->inputs) {
      if ((end += clocks) > clock) return {inputs, end - clock};
      last = inputs;
    }
  }
  return {last, UINT64_MAX};
}

}  // namespace

Probe::Probe(const Target& target, Recording recording, const BuildOptions& options)
    : recording_(std::move(recording)), clock_hz_(target.design.clock_hz) {
  const bool is_netlist = target.design.runs_without_verilator();
  instance_ = target.start(target.load(is_netlist ? Flavour::kQuick : Flavour::kProbed, options));
  std::map<std::tuple<std::string, std::string, size_t>, std::pair<DesignSignal, Place>> sorted;
  const std::vector<Variable>& variables = instance_->variables();
  for (size_t index = 0; index < variables.size(); ++index) {
    const Variable& each = variables[index];
    if (!each.in_design) continue;
    const std::string path = target.design.top + '.' + each.path;
    const std::string module = path.substr(0, path.rfind('.'));
    for (size_t element = 0;
         element < std::min(each.bytes.size() / each.element_size, kMostElements); ++element) {
      const std::string suffix =
          each.first_index ? fmt::format("[{}]", *each.first_index + int(element)) : "";
      sorted[{module, path, element}] = {{path + suffix, module, each.element_bits},
                                         {index, element * each.element_size}};
    }
  }
  for (const auto& [order, entry] : sorted) {
    signals_.push_back(entry.first);
    places_.push_back(entry.second);
  }
}

std::optional<uint64_t> Probe::clock_of(const PixelClocks& pixels, int x, int y) const {
  const std::optional<int64_t> age = pixels.age(x, y);
  if (!age || uint64_t(*age) > recording_.newest_clock() - recording_.oldest_clock()) return {};
  return recording_.newest_clock() - *age;
}

void Probe::run_to(uint64_t clock, RecordedFrame* replayed) {
  constexpr uint64_t kMostClocks = 4096;
  std::vector<Pins> pins;
  while (instance_->clocks() < clock) {
    const auto [inputs, held] = inputs_after(recording_, instance_->clocks());
    pins.resize(std::min({held, clock - instance_->clocks(), kMostClocks}));
    instance_->run(inputs, pins);
    if (replayed != nullptr) replayed->add(inputs, pins);
  }
}

// The first visit to a frame plays all of it, to see that no state was lost on the way here.
void Probe::seek(uint64_t clock) {
  if (clock < recording_.oldest_clock()) {
    throw BadInput("clock {} is too long ago; the oldest that is kept is {}", clock,
                   recording_.oldest_clock());
  }
  const RecordedFrame* frame = recording_.frames.front().get();
  for (const auto& each : recording_.frames) {
    if (each->start.clocks < clock) frame = each.get();
  }
  const bool on_the_way = confirmed_.contains(frame) && instance_->clocks() <= clock &&
                          instance_->clocks() > frame->start.clocks;
  if (!confirmed_.contains(frame)) {
    RecordedFrame replayed;
    instance_->restore(frame->start);
    run_to(frame->start.clocks + frame->clocks, &replayed);
    if (replayed.checksum != frame->checksum) {
      throw BadInput(
          "the signals cannot be shown, since a replay of this frame gave other pins. The design "
          "has state outside its registers, such as $random or a latch that a case makes");
    }
    confirmed_.insert(frame);
  }
  if (!on_the_way) instance_->restore(frame->start);
  run_to(clock);
}

uint64_t Probe::low_bits(const std::vector<Variable>& variables, size_t signal) const {
  const auto [variable, offset] = places_.at(signal);
  uint64_t bits = 0;
  std::memcpy(&bits, &variables[variable].bytes[offset],
              std::min(variables[variable].element_size, sizeof bits));
  return bits;
}

std::vector<SignalValue> Probe::values_at(uint64_t clock) {
  seek(clock);
  const std::vector<Variable>& variables = instance_->variables();
  std::vector<SignalValue> values;
  for (const auto [variable, offset] : places_) {
    const auto bytes = variables[variable].bytes.subspan(offset, variables[variable].element_size);
    const std::string digits = fmt::format("{:02x}", fmt::join(bytes.rbegin(), bytes.rend(), ""));
    const size_t wanted = std::min<size_t>((signals_[values.size()].width + 3) / 4, digits.size());
    values.push_back(
        {low_bits(variables, values.size()), "0x" + digits.substr(digits.size() - wanted)});
  }
  return values;
}

Image Probe::paint(size_t signal, const PixelClocks& pixels) {
  Image image(pixels.width(), pixels.height());
  std::vector<uint64_t> values(image.pixels.size());
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const std::optional<uint64_t> clock = clock_of(pixels, x, y);
      if (!clock) continue;
      seek(*clock);
      values[y * image.width + x] = low_bits(instance_->variables(), signal);
    }
  }
  const double greatest =
      values.empty() ? 1 : double(std::max(std::ranges::max(values), uint64_t{1}));
  std::ranges::transform(values, image.pixels.begin(), [greatest](uint64_t value) {
    const auto grey = uint8_t(std::ceil(255 * (double(value) / greatest)));
    return rgb(grey, grey, grey);
  });
  return image;
}

void Probe::save_waves(uint64_t clock, const fs::path& file) {
  constexpr uint64_t kClocksEachSide = 2400;
  seek(clock);
  seek(clock - std::min(kClocksEachSide, clock - recording_.oldest_clock()));
  DraftFile draft(file);
  instance_->start_trace(draft.path(), clock_hz_);
  run_to(clock + kClocksEachSide);
  instance_->stop_trace();
  draft.commit();
}

}  // namespace raycaster
