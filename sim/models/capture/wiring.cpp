#include "sim/models/capture/wiring.h"

#include <fmt/core.h>

#include "sim/models/board/signal_names.h"

namespace raycaster {
namespace {

using enum Direction;

std::vector<NamedSignal> named_signals(const std::vector<VcdSignal>& signals) {
  std::vector<NamedSignal> named;
  named.reserve(signals.size());
  for (const VcdSignal& each : signals) {
    named.push_back({each.scope, each.name, each.lowest_index + each.width - 1, each.lowest_index});
  }
  return named;
}

class WiringFinder {
 public:
  WiringFinder(const std::vector<VcdSignal>& signals, std::string_view pins, const fs::path& file)
      : signals_(signals), finder_(named_signals(signals), pins, file.string()) {}

  // Where there is a uo_out, only --pins may put other signals in its place.
  CaptureWiring find() && {
    const bool has_ports = !finder_.anchor("uo_out").empty();
    const VideoSignals video = finder_.video(!has_ports);
    const bool deep = video.pins().deep_colour;
    connect_port("uo_out", "uo", kUoOut);
    connect_port("ui_in", "ui", kUiIn);
    connect_port("uio_in", "", kUioIn);
    if (!deep) connect_port("uio_out", "uio", kUioOut);
    if (!deep) connect_port("uio_oe", "", kUioOe);
    const SignalBits clock = finder_.clock();
    const ResetSignal reset = finder_.reset();
    connect(clock, kClockBit);
    connect(reset.bits, kResetBit);
    wiring_.reset_is_high = reset.is_high;
    connect_video(video);

    std::string about_pins;
    for (const auto& [key, value] : finder_.other_entries)
      about_pins += fmt::format("{}={},", key, value);
    if (!about_pins.empty()) wiring_.pins = parse_pin_map(about_pins, wiring_.pins);
    if (deep) wiring_.pins.ports = finder_.text_of(clock, reset, video);
    require(kClockBit, "clock");
    require(wiring_.pins.hsync, "hsync");
    require(wiring_.pins.vsync, "vsync");
    return std::move(wiring_);
  }

 private:
  void connect(const SignalBits& bits, int pin) {
    if (bits.empty()) return;
    std::erase_if(wiring_.wires, [pin](const auto& wire) { return wire.pin == pin; });
    wiring_.wires.push_back({signals_[bits[0].signal].code, bits[0].bit, pin});
    wiring_.found |= uint64_t{1} << pin;
  }

  // --pins may name each of its bits, as `key` and a digit.
  void connect_port(const std::string& name, const std::string& key, int first_pin) {
    for (const SignalBit bit : finder_.named({name}, kEither)) {
      if (bit.index >= 0 && bit.index < 8) connect({bit}, first_pin + bit.index);
    }
    for (int bit = 0; bit < 8; ++bit) {
      connect(finder_.given(key + std::to_string(bit), kEither), first_pin + bit);
    }
  }

  void connect_video(const VideoSignals& video) {
    const PinMap places = video.pins();
    wiring_.pins.deep_colour = places.deep_colour;
    connect(video.hsync, places.hsync);
    connect(video.vsync, places.vsync);
    connect(video.enable, kEnableBit);
    for (int colour = 0; colour < 3; ++colour) {
      const SignalBits& bits = video.colours.at(colour);
      if (bits.empty() && !places.deep_colour && !finder_.is_given({"rgb"[colour]})) continue;
      wiring_.pins.colours.at(colour) = places.colours.at(colour);
      for (auto bit = bits.rbegin(); const int pin : places.colours.at(colour))
        connect({*bit++}, pin);
    }
  }

  void require(int pin, const std::string& key) const {
    if ((wiring_.found >> pin & 1) == 0) finder_.refuse_missing("the " + key, key, kEither);
  }

  const std::vector<VcdSignal>& signals_;
  SignalFinder finder_;
  CaptureWiring wiring_;
};

}  // namespace

CaptureWiring find_wiring(const std::vector<VcdSignal>& signals, std::string_view pins,
                          const fs::path& file) {
  return WiringFinder(signals, pins, file).find();
}

}  // namespace raycaster
