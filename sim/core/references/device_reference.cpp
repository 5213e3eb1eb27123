#include "sim/core/references/device_reference.h"

#include <algorithm>
#include <utility>

#include "sim/base/error.h"
#include "sim/core/checker/mismatch.h"
#include "sim/core/simulation.h"

namespace raycaster {
namespace {

// How many of the last of `pins` follow vsync's last edge. A monitor that does not yet know the
// length of a frame reports its end that many clocks late.
int clocks_of_new_frame(std::span<const Pins> pins, int vsync) {
  const auto differs = [&](Pins each) {
    return ((each.word ^ pins.back().word) >> vsync & 1) != 0;
  };
  return int(std::find_if(pins.rbegin(), pins.rend(), differs) - pins.rbegin());
}

// The device's pins go straight into a raster of the surveyed shape. If its timing changes, the
// places of a mismatch mean less, but every clock is still compared.
class DeviceReference final : public Reference {
 public:
  DeviceReference(std::unique_ptr<Device> device, Monitor monitor, const FrameSurvey& survey,
                  int64_t lead)
      : device_(std::move(device)),
        monitor_(std::move(monitor)),
        survey_(survey),
        lead_(lead),
        raster_(survey.frame_lines, std::vector<Pins>(survey.line_clocks)),
        spare_(survey.line_clocks) {}

  Expected run(Inputs inputs, size_t clocks) override {
    const std::span<Pins> unchecked = std::span(spare_).first(std::min(clocks, spare_.size()));
    if (!inputs.rst_n) {
      device_->run(inputs, unchecked);
      monitor_.restart();
      to_wait_ = lead_;
      to_vsync_ = lead_ == 0 ? 0 : survey_.clocks_to_vsync;
      index_ = index_of(survey_.vsync) - survey_.clocks_to_vsync;
      return {{}, unchecked, 0};
    }
    if (to_wait_ > 0) {
      const int64_t count = std::min(to_wait_, std::ssize(unchecked));
      to_wait_ -= count;
      return {{}, unchecked.first(count), 0};
    }
    while (to_wait_ < 0) to_wait_ += std::ssize(run_line(inputs, -to_wait_).pins);
    return run_line(inputs, clocks);
  }

  int64_t frames() const override { return frames_; }
  uint64_t clocks_to_frame_end() const override { return monitor_.clocks_to_frame_end(); }
  SignalFormat format() const override { return survey_.format; }
  Raster raster() const override { return raster_; }

 private:
  int64_t index_of(Place place) const {
    return int64_t{place.vpos} * survey_.line_clocks + place.hpos;
  }

  Expected run_line(Inputs inputs, uint64_t clocks) {
    const int64_t size = index_of({survey_.frame_lines, 0});
    index_ = (index_ % size + size) % size;
    const Place place = {int(index_ / survey_.line_clocks), int(index_ % survey_.line_clocks)};
    const bool compared = to_vsync_ <= 0;
    const auto count = std::min<uint64_t>({clocks, uint64_t(survey_.line_clocks - place.hpos),
                                           clocks_to_frame_end(), compared ? clocks : to_vsync_});
    const std::span<Pins> pins = std::span(raster_[place.vpos]).subspan(place.hpos, count);
    try {
      device_->run(inputs, pins);
    } catch (const DesignFault& fault) {
      throw BadInput("the reference cannot go on: {}", fault.what());
    }
    const uint64_t frames_before = monitor_.frames();
    monitor_.feed(pins);
    index_ += std::ssize(pins);
    to_vsync_ -= std::ssize(pins);
    if (monitor_.frames() > frames_before) {
      ++frames_;
      const int late = clocks_of_new_frame(pins, survey_.format.pins.vsync);
      if (monitor_.locked()) index_ = index_of(survey_.vsync) + late;
    }
    return {place, pins, compared ? UINT32_MAX : 0};
  }

  std::unique_ptr<Device> device_;
  Monitor monitor_;
  FrameSurvey survey_;
  int64_t lead_;
  Raster raster_;
  std::vector<Pins> spare_;
  int64_t index_ = 0;     // of the next clock in the raster, counted along its lines
  int64_t to_wait_ = 0;   // before the device's next clock; if negative, it has to catch up
  int64_t to_vsync_ = 0;  // of the device's clocks that are not compared
  int64_t frames_ = 0;
};

}  // namespace

FrameSurvey survey_frames(Device& device, const Monitor& monitor, const PinMap& pins,
                          uint8_t ui_in) {
  int late = 0;
  const auto listener = [&](std::span<const Pins> run) {
    late = clocks_of_new_frame(run, pins.vsync);
  };
  Simulation simulation(device, {.monitor = monitor, .listener = listener});
  simulation.run_frame({ui_in});
  if (simulation.in_frame() && !simulation.ended()) throw Interrupted();
  const Monitor& watched =
      *simulation.attached.monitor;  // NOLINT(bugprone-unchecked-optional-access)
  const std::optional<Layout> layout = watched.report().layout;
  const std::optional<Beam> beam = watched.beam();

  FrameSurvey survey;
  survey.format.pins = pins;
  survey.format.names = video_pin_names(pins);
  if (!layout || !beam || simulation.ended()) return survey;
  const Timing& timing = layout->timing;
  survey.locked = true;
  survey.clocks_to_vsync =
      int64_t(simulation.clocks_since_reset()) - late - timing.clocks_per_frame;
  survey.line_clocks = timing.clocks_per_line;
  survey.frame_lines = timing.lines_per_frame;
  survey.vsync = {beam->vpos,
                  (2 * survey.line_clocks - late - beam->clocks_to_line_end) % survey.line_clocks};
  survey.format.width = layout->window.clocks.size();
  survey.format.height = layout->height();
  survey.format.sync_at_rest = int(timing.hsync_polarity == Polarity::kNegative) << pins.hsync |
                               int(timing.vsync_polarity == Polarity::kNegative) << pins.vsync;
  return survey;
}

std::unique_ptr<Reference> DeviceSpecification::start() const {
  return std::make_unique<DeviceReference>(start_(), monitor_, survey_, lead_);
}

std::shared_ptr<const Specification> DeviceSpecification::with(Start start) const {
  return std::make_shared<DeviceSpecification>(std::move(start), monitor_, survey_, lead_,
                                               settings_);
}

}  // namespace raycaster
