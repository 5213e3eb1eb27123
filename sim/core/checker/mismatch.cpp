#include "sim/core/checker/mismatch.h"

#include <fmt/format.h>

namespace raycaster {
namespace {

std::string pin_title(const SignalFormat& format, const PortValues& port, int bit) {
  const size_t pin = port.first_pin + bit;
  const bool named = pin < format.names.size() && !format.names[pin].empty();
  return fmt::format("{}[{}]{}", port.name, bit, named ? ' ' + format.names[pin] : "");
}

std::string_view region_of(const Mismatch& mismatch) {
  const SignalFormat& format = mismatch.format;
  if (in_pulse(format, mismatch.expected, format.pins.vsync)) return "in vsync";
  if (in_pulse(format, mismatch.expected, format.pins.hsync)) return "in hsync";
  if (mismatch.place.vpos >= format.height) return "in vertical blanking";
  return mismatch.place.hpos >= format.width ? "in horizontal blanking" : "in the picture";
}

}  // namespace

std::vector<PortValues> Mismatch::ports() const {
  const uint32_t wrong = (expected.word ^ actual.word) & defined;
  std::vector<PortValues> ports;
  const auto add = [&](std::string_view name, int pin) {
    if (uint8_t(wrong >> pin) == 0) return;
    ports.push_back({name, uint8_t(expected.word >> pin), uint8_t(actual.word >> pin), pin});
  };
  add("uo_out", 0);
  if (format.pins.deep_colour) {
    for (int colour = 0; const char* name : {"red", "green", "blue"}) {
      add(name, deep_colour_pin(colour++));
    }
  } else {
    add("uio_out", kUioPin0);
    add("uio_oe", 2 * kUioPin0);
  }
  return ports;
}

std::string describe(const Mismatch& mismatch) {
  std::string text = fmt::format("Mismatch in frame {} at vpos {}, hpos {} ({})\n", mismatch.frame,
                                 mismatch.place.vpos, mismatch.place.hpos, region_of(mismatch));
  for (const PortValues& port : mismatch.ports()) {
    text += fmt::format("  {}: expected {:#04x}, actual {:#04x}\n", port.name, port.expected,
                        port.actual);
    for (int bit = 0; bit < 8; ++bit) {
      if (((port.expected ^ port.actual) >> bit & 1) == 0) continue;
      text += fmt::format("    {}: expected {}, actual {}\n", pin_title(mismatch.format, port, bit),
                          port.expected >> bit & 1, port.actual >> bit & 1);
    }
  }
  for (const StateField& field : mismatch.state) {
    text += fmt::format("  {}: {}\n", field.label, field.value);
  }
  return text;
}

std::array<std::string, 16> video_pin_names(const PinMap& pins) {
  std::array<std::string, 16> names;
  for (size_t colour = 0; colour < pins.colours.size() && !pins.deep_colour; ++colour) {
    for (size_t bit = pins.colours[colour].size(); const int pin : pins.colours[colour]) {
      names.at(pin) = fmt::format("{}{}", "RGB"[colour], --bit);
    }
  }
  names.at(pins.hsync) = "hsync";
  names.at(pins.vsync) = "vsync";
  if (pins.audio) names.at(*pins.audio) = "audio";
  return names;
}

Pixel colour_of(const PinMap& map, Pins pins) {
  const auto level = [pins](const std::vector<int>& colour_pins) {
    const int top = (1 << colour_pins.size()) - 1;
    int value = 0;
    for (const int pin : colour_pins) value = 2 * value + int(pins.word >> pin & 1);
    return uint8_t(value == 0 ? 0 : (255 * value + top / 2) / top);
  };
  return rgb(level(map.colours[0]), level(map.colours[1]), level(map.colours[2]));
}

}  // namespace raycaster
