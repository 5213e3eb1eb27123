#include "sim/cli/pixel_report.h"

#include <sstream>

#include "sim/base/error.h"
#include "sim/models/probe/probe.h"

namespace raycaster {

PixelRequest::PixelRequest(const std::string& text) {
  std::istringstream fields(text);
  char comma = 0;
  if (!(fields >> x >> comma >> y) || !fields.eof() || comma != ',' || x < 0 || y < 0) {
    throw BadInput("'{}' is not X,Y from the top left, such as 320,240", text);
  }
}

std::string report_pixel(PixelRequest request, const Target& target, HeadlessRun& run,
                         const Monitor& monitor, Json& json) {
  constexpr int kMostExactBits = 53;  // in most readers of JSON
  const auto [x, y] = request;
  const Image picture = monitor.picture();
  if (x >= picture.width || y >= picture.height) {
    throw BadInput("--pixel: {},{} is outside the picture, which is {}x{}", x, y, picture.width,
                   picture.height);
  }
  Probe probe(target, run.recording(), talkative_build());
  const std::optional<uint64_t> clock = probe.clock_of(monitor.pixel_clocks(), x, y);
  if (!clock) throw DesignFault("the last frame ended before it reached pixel {},{}", x, y);

  const Pixel colour = picture.at(x, y);
  const std::array<int, 3> levels = {uint8_t(colour >> 16), uint8_t(colour >> 8), uint8_t(colour)};
  Json& fields = json["pixel"] = {
      {"x", x}, {"y", y}, {"rgb", levels}, {"clock", *clock}, {"signals", Json::object()}};
  std::string text = fmt::format("Pixel {},{} of frame {} is #{:06x}, and was drawn on clock {}:\n",
                                 x, y, run.simulation().frames() - 1, colour & 0xffffff, *clock);
  const std::vector<SignalValue> values = probe.values_at(*clock);
  std::string_view module;
  for (auto value = values.begin(); const DesignSignal& signal : probe.signals()) {
    const auto& [number, hex] = *value++;
    const bool exact = signal.width <= kMostExactBits;
    fields["signals"][signal.path] = exact ? Json(number) : Json(hex);
    if (std::exchange(module, signal.module) != signal.module) text += "  " + signal.module + '\n';
    text += fmt::format("    {:<28} {}\n", signal.name(),
                        signal.width == 1 ? std::to_string(number)
                        : exact           ? fmt::format("{:<10} {}", number, hex)
                                          : hex);
  }
  return text;
}

}  // namespace raycaster
