#include "sim/core/monitor/pin_map.h"

#include <fmt/format.h>

#include <algorithm>

#include "sim/base/error.h"
#include "sim/base/text.h"

namespace raycaster {
namespace {

constexpr std::array<std::string_view, 3> kColourNames = {"red", "green", "blue"};

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (size_t start = 0; start <= text.size();) {
    const size_t end = std::min(text.find_first_of(separators, start), text.size());
    std::string_view part = text.substr(start, end - start);
    while (part.starts_with(' ')) part.remove_prefix(1);
    while (part.ends_with(' ')) part.remove_suffix(1);
    parts.push_back(part);
    start = end + 1;
  }
  return parts;
}

// Every piece of text is a view into `text_`, so an error can give its column.
class PinMapParser {
 public:
  explicit PinMapParser(std::string_view text) : text_(lower_case(text)) {}

  void apply_to(PinMap& map) const {
    for (const std::string_view item : split(text_, ",")) {
      if (item.empty()) continue;
      const std::vector<std::string_view> sides = split(item, "=");
      if (sides.size() != 2) fail(item, "is not NAME=PIN, such as hsync=uo7");
      assign(sides[0], sides[1], map);
    }
  }

 private:
  [[noreturn]] void fail(std::string_view part, std::string_view cause) const {
    throw BadInput("--pins, column {}: '{}' {}", part.data() - text_.data() + 1, part, cause);
  }

  int pin(std::string_view name) const {
    for (int number = 0; number < 2 * kUioPin0; ++number) {
      const std::string_view port = number < kUioPin0 ? "uo" : "uio";
      const int bit = number % kUioPin0;
      if (name == pin_name(number) || name == fmt::format("{}[{}]", port, bit) ||
          name == fmt::format("{}_out[{}]", port, bit)) {
        return number;
      }
    }
    fail(name, "is not an output pin; they are uo0 to uo7 and uio0 to uio7");
  }

  std::vector<int> colour_pins(std::string_view list) const {
    std::vector<int> pins;
    if (list == "none") return pins;
    for (const std::string_view name : split(list, ":")) pins.push_back(pin(name));
    if (pins.size() > kMaxColourBits) {
      fail(list, fmt::format("has more than {} pins", kMaxColourBits));
    }
    return pins;
  }

  void assign(std::string_view name, std::string_view value, PinMap& map) const {
    const auto* colour = std::ranges::find_if(kColourNames, [&](std::string_view full) {
      return name == full || name == full.substr(0, 1);
    });
    if (colour != kColourNames.end()) {
      map.colours[colour - kColourNames.begin()] = colour_pins(value);
    } else if (name == "hsync") {
      map.hsync = pin(value);
    } else if (name == "vsync") {
      map.vsync = pin(value);
    } else if (name == "audio") {
      map.audio = value == "none" ? std::nullopt : std::optional(pin(value));
    } else if (name == "gamepad") {
      if (value != "on" && value != "off") fail(value, "is neither on nor off");
      map.gamepad = value == "on";
    } else {
      fail(name, "is not one of hsync, vsync, r, g, b, audio and gamepad");
    }
  }

  std::string text_;
};

// Colours may share a pin, as in a monochrome design, but a sync needs one to itself.
void require_own_pin(const PinMap& map, std::string_view sync, int pin) {
  const auto clash = [&](std::string_view other) {
    return BadInput("--pins: {} is both {} and {} in {}", pin_name(pin), sync, other,
                    to_string(map));
  };
  if (map.hsync == map.vsync) throw clash("vsync");
  for (size_t colour = 0; colour < map.colours.size(); ++colour) {
    if (std::ranges::count(map.colours[colour], pin) > 0) throw clash(kColourNames[colour]);
  }
}

}  // namespace

std::string pin_name(int pin) {
  return fmt::format("{}{}", pin < kUioPin0 ? "uo" : "uio", pin % kUioPin0);
}

PinMap parse_pin_map(std::string_view text, PinMap base) {
  const std::optional<int> audio_before = base.audio;
  PinMapParser(text).apply_to(base);
  if (base.audio && base.audio == audio_before && !video_signal_on(base, *base.audio).empty()) {
    base.audio.reset();
  }
  require_own_pin(base, "hsync", base.hsync);
  require_own_pin(base, "vsync", base.vsync);
  return base;
}

PinMap pins_for_colours(const std::array<size_t, 3>& bits) {
  PinMap map = {.deep_colour = std::ranges::max(bits) > 2};
  for (int colour = 0; colour < 3; ++colour) {
    std::vector<int>& pins = map.colours.at(colour);
    pins.resize(bits.at(colour));
    if (!map.deep_colour) continue;
    for (int bit = int(pins.size()); int& pin : pins) pin = deep_colour_pin(colour, --bit);
  }
  return map;
}

std::string video_signal_on(const PinMap& map, int pin) {
  if (pin == map.hsync) return "hsync";
  if (pin == map.vsync) return "vsync";
  for (size_t colour = 0; colour < map.colours.size(); ++colour) {
    const std::vector<int>& bits = map.colours[colour];
    const auto bit = std::ranges::find(bits, pin);
    if (bit != bits.end()) return fmt::format("{}{}", "RGB"[colour], bits.end() - bit - 1);
  }
  return "";
}

std::string tiny_vga_warning(const PinMap& map) {
  if (std::ranges::any_of(map.colours, [](const auto& bits) { return bits.size() != 2; }))
    return "";
  std::vector<std::string> moved;
  std::vector<std::string> changes;
  for (int pin = 0; pin < kUioPin0; ++pin) {
    const std::string ours = video_signal_on(map, pin);
    const std::string pmods = video_signal_on({}, pin);
    if (ours.empty()) return "";
    if (ours == pmods) continue;
    moved.push_back(pmods);
    changes.push_back(fmt::format("{} on {} as {}", ours, pin_name(pin), pmods));
  }
  if (moved.empty() || moved.size() > kUioPin0 / 2) return "";
  return fmt::format(
      "the pin labels are not TinyVGA's: a TinyVGA Pmod would {}take {}",
      moved.size() == 2 ? fmt::format("swap {} and {}, and ", moved[0], moved[1]) : "",
      fmt::join(changes, ", "));
}

std::string to_string(const PinMap& map) {
  if (!map.ports.empty()) return map.ports;
  std::string text = fmt::format("hsync={},vsync={}", pin_name(map.hsync), pin_name(map.vsync));
  for (size_t colour = 0; colour < map.colours.size(); ++colour) {
    std::string pins;
    for (const int pin : map.colours[colour]) {
      pins += fmt::format("{}{}", pins.empty() ? "" : ":", pin_name(pin));
    }
    text += fmt::format(",{}={}", kColourNames[colour][0], pins.empty() ? "none" : pins);
  }
  return fmt::format("{},audio={},gamepad={}", text, map.audio ? pin_name(*map.audio) : "none",
                     map.gamepad ? "on" : "off");
}

}  // namespace raycaster
