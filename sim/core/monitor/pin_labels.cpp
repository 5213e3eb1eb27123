// Reads a pin map from the free text with which designers label their pins.
#include <algorithm>
#include <charconv>
#include <map>
#include <span>

#include "sim/core/monitor/label_words.h"
#include "sim/core/monitor/pin_map.h"

namespace raycaster {
namespace {

enum Signal { kRed, kGreen, kBlue, kHsync, kVsync, kSignals };

struct Claim {
  int pin;
  std::optional<int> rank;  // of a colour's bit: higher is more significant
};
using Claims = std::array<std::vector<Claim>, kSignals>;

// A colour bit's rank, from the words after the colour's name.
std::optional<int> rank_in(std::span<const std::string> after) {
  constexpr int kTop = 100;
  for (const std::string& word : after) {
    int number = 0;
    if (std::from_chars(word.data(), word.data() + word.size(), number).ec == std::errc()) {
      return number;
    }
    if (LabelWords(word).has({"msb", "high", "hi", "h"})) return kTop;
    if (LabelWords(word).has({"lsb", "low", "lo", "l"})) return -1;
  }
  return std::nullopt;
}

std::optional<Claim> colour_claim(const LabelWords& words, const std::string& colour, int pin) {
  for (size_t index = 0; index < words.all.size(); ++index) {
    std::string_view word = words.all[index];
    if (word.starts_with("vga")) word.remove_prefix(3);
    if (word == colour || word == colour.substr(0, 1)) {
      return Claim{pin, rank_in(std::span(words.all).subspan(index + 1))};
    }
    if (word == std::string{colour[0], 'h'}) return Claim{pin, 1};
    if (word == std::string{colour[0], 'l'}) return Claim{pin, 0};
  }
  return std::nullopt;
}

Claims claims_of(std::span<const LabelWords> labels) {
  Claims claims;
  for (int pin = 0; pin < std::ssize(labels); ++pin) {
    const LabelWords& words = labels[pin];
    if (words.has({"hs", "vgahs"}) || words.mentions({"hsync", "horizontalsync"})) {
      claims[kHsync].push_back({pin});
    }
    if (words.has({"vs", "vgavs"}) || words.mentions({"vsync", "verticalsync"})) {
      claims[kVsync].push_back({pin});
    }
    int signal = kRed;
    for (const char* colour : {"red", "green", "blue"}) {
      if (const auto claim = colour_claim(words, colour, pin)) claims[signal].push_back(*claim);
      ++signal;
    }
  }
  return claims;
}

// The video pins, if the labels name every signal and leave no pin with two meanings.
std::optional<InferredPins> video_from(std::span<const LabelWords> labels) {
  Claims claims = claims_of(labels);
  if (claims[kHsync].size() != 1 || claims[kVsync].size() != 1) return std::nullopt;
  std::map<int, int> meanings;
  for (const std::vector<Claim>& signal : claims) {
    if (signal.empty() || signal.size() > kMaxColourBits) return std::nullopt;
    for (const Claim& claim : signal) {
      if (++meanings[claim.pin] > 1) return std::nullopt;
    }
  }
  InferredPins found = {{.hsync = claims[kHsync][0].pin, .vsync = claims[kVsync][0].pin}};
  for (const Signal colour : {kRed, kGreen, kBlue}) {
    std::vector<Claim>& bits = claims[colour];
    std::ranges::stable_sort(bits, std::greater(), &Claim::rank);
    if (std::ranges::adjacent_find(bits, {}, &Claim::rank) != bits.end()) {
      found.note = "the pin labels do not number the colour bits; taking the lowest pin as the top";
    }
    found.map.colours[colour].clear();
    for (const Claim& bit : bits) found.map.colours[colour].push_back(bit.pin);
  }
  return found;
}

bool on_tiny_vga_pins(PinMap map) {
  for (std::vector<int>& bits : map.colours) std::ranges::sort(bits);
  return map == PinMap();
}

InferredPins infer_video(std::span<const LabelWords> outputs) {
  const auto on_uo = video_from(outputs.first(kUioPin0));
  if (on_uo && on_tiny_vga_pins(on_uo->map)) {
    // The Pmod's resistors fix each pin's weight, whichever way the labels count.
    if (on_uo->map == PinMap()) return {};
    return {.note = "the pin labels number the colour bits backwards; assuming TinyVGA"};
  }
  if (const auto on_both = video_from(outputs)) return *on_both;
  return on_uo.value_or(InferredPins{
      .note = "the pin labels do not give each video signal a pin of its own; assuming TinyVGA"});
}

std::optional<int> infer_audio(std::span<const LabelWords> outputs, const PinMap& video) {
  std::optional<int> best;
  for (int pin = 0; pin < std::ssize(outputs); ++pin) {
    const LabelWords& words = outputs[pin];
    if (!video_signal_on(video, pin).empty() || words.has({"in", "input"})) continue;
    const bool sound = words.mentions({"audio", "sound", "speaker", "buzzer", "music"});
    if (pin == kAudioPmodPin && (sound || words.has({"pwm", "pdm"}))) return pin;
    if (sound && !best) best = pin;
  }
  return !best && outputs[kAudioPmodPin].all.empty() ? kAudioPmodPin : best;
}

bool reads_gamepad(const PinLabels& labels) {
  const LabelWords latch(labels.ui[4]);
  return latch.mentions({"gamepad", "snes"}) ||
         (latch.mentions({"latch"}) && LabelWords(labels.ui[5]).mentions({"clk", "clock"}) &&
          LabelWords(labels.ui[6]).mentions({"data"}));
}

}  // namespace

InferredPins infer_pin_map(const PinLabels& labels) {
  std::vector<LabelWords> outputs;
  for (const auto* port : {&labels.uo, &labels.uio}) {
    for (const std::string& label : *port) outputs.emplace_back(label);
  }
  InferredPins inferred = infer_video(outputs);
  inferred.map.audio = infer_audio(outputs, inferred.map);
  inferred.map.gamepad = reads_gamepad(labels);
  return inferred;
}

}  // namespace raycaster
