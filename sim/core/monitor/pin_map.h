// Which of a design's pins carry sync, colour and sound, and whether it reads a gamepad.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace raycaster {

// An output pin is its bit in `Pins::word`: 0 to 7 are uo_out and 8 to 15 are uio_out.
constexpr int kUioPin0 = 8;
constexpr int kAudioPmodPin = kUioPin0 + 7;
constexpr size_t kMaxColourBits = 8;

// Deep colour takes the place of uio: `Pins::word` has a byte each of blue, green and red above
// uo_out, with a colour's lowest bit at the bottom of its byte.
constexpr int deep_colour_pin(int colour, int bit = 0) { return 24 - 8 * colour + bit; }

std::string pin_name(int pin);  // "uo7"

// The default is the TinyVGA Pmod on uo_out.
struct PinMap {
  int hsync = 7;
  int vsync = 3;
  std::array<std::vector<int>, 3> colours = {{{0, 4}, {1, 5}, {2, 6}}};  // R, G, B; top bit first
  std::optional<int> audio;
  bool gamepad = false;  // the Gamepad Pmod, on ui_in[6:4]
  bool deep_colour = false;
  std::string ports;  // if a design's own ports stand for these pins, the map by their names

  bool operator==(const PinMap&) const = default;
};

// `base` with the changes in `text`, such as "hsync=uo7,r=uo0:uo4,audio=uio7,gamepad=on".
// Throws BadInput with the column and the cause.
PinMap parse_pin_map(std::string_view text, PinMap base = {});

// Where colours of so many bits go: in TinyVGA's places if they fit, and otherwise as deep colour.
PinMap pins_for_colours(const std::array<size_t, 3>& bits);

// The whole map, as --pins takes it.
std::string to_string(const PinMap& map);

// "hsync", or a colour's bit, such as "G0". Empty if the pin carries no video.
std::string video_signal_on(const PinMap& map, int pin);

// For a map that is TinyVGA's but for a few pins: what that Pmod would show differently. Otherwise
// empty.
std::string tiny_vga_warning(const PinMap& map);

// The `pinout` section of an info.yaml.
struct PinLabels {
  std::array<std::string, 8> ui, uo, uio;
};

struct InferredPins {
  PinMap map;
  std::string note;  // for the user, when the labels left something to assume; otherwise empty
};

// Reads the map from the labels. Video is TinyVGA if they are ambiguous or incomplete. If none
// names audio, it is on uio[7], unless that is labelled as something else.
InferredPins infer_pin_map(const PinLabels& labels);

}  // namespace raycaster
