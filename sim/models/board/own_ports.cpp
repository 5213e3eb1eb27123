#include "sim/models/board/own_ports.h"

#include <algorithm>
#include <bit>
#include <map>

#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/models/board/signal_names.h"
#include "sim/models/board/wrapper.h"

namespace raycaster {
namespace {

constexpr int kSwitches = 16;  // ui_in, then uio_in

std::vector<NamedSignal> signals_of(const TopPorts& ports) {
  std::vector<NamedSignal> signals;
  for (const TopPort& port : ports) {
    const Direction direction = port.direction == "input" ? Direction::kInput : Direction::kOutput;
    signals.push_back({"", port.name, port.left, port.right, direction, port.resets_when_low});
  }
  return signals;
}

std::string switch_key(int number) {
  return fmt::format("{}{}", number < 8 ? "ui" : "uio", number % 8);
}

class OwnPorts {
 public:
  OwnPorts(Design& design, TopPorts ports, const std::string& pins)
      : design_(design),
        ports_(std::move(ports)),
        finder_(signals_of(ports_), pins, "module " + design.top) {}

  TopPorts connect() {
    const VideoSignals video = find_video();
    const SignalBits audio = finder_.audio();
    design_.pins = video.pins();
    design_.labels = {};
    if (!audio.empty()) design_.pins.audio = design_.pins.deep_colour ? 0 : kAudioPmodPin;

    take_other_entries();
    for (int number = 0; number < kSwitches; ++number) {
      const SignalBits bits = finder_.given(switch_key(number), Direction::kInput);
      for (int next = number; const SignalBit bit : bits) add_switch(bit, next++);
    }
    const SignalBits clock = find_clock();
    drive(clock[0], "clk");
    ResetSignal reset = finder_.reset();
    const bool is_given = finder_.is_given("reset") || finder_.is_given("reset_low") ||
                          finder_.is_given("reset_high");
    if (!is_given && !reset.bits.empty() && drivers_.contains(reset.bits[0])) reset = {};
    if (!reset.bits.empty()) drive(reset.bits[0], reset.is_high ? "!rst_n" : "rst_n");
    TopPorts clocks = connect_clocks(clock[0]);
    const Words held = add_other_switches();

    std::string& text = design_.pins.ports = finder_.text_of(clock, reset, video);
    if (!audio.empty()) text += ",audio=" + finder_.text_of(audio);
    for (int number = 0; number < kSwitches; ++number) {
      if (!label(number).empty()) text += fmt::format(",{}={}", switch_key(number), label(number));
    }
    for (const auto& [key, value] : finder_.other_entries)
      text += fmt::format(",{}={}", key, value);
    design_.notes.push_back(
        fmt::format("{} has its own ports, taken as --pins {}", design_.top, text));
    if (!held.empty()) {
      design_.notes.push_back(
          fmt::format("these inputs have no switches and stay at rest: {}. Give one a value with "
                      "--pins {}=NUMBER",
                      fmt::join(held, ", "), held[0]));
    }
    design_.wrapper = wrapper(video, audio);
    return clocks;
  }

 private:
  SignalBits all_bits(int place) const {
    const TopPort& port = ports_[place];
    SignalBits bits;
    for (int bit = 0; bit < port.width; ++bit) {
      bits.push_back({place, bit, port.right + (port.left < port.right ? -bit : bit)});
    }
    return bits;
  }

  std::string& label(int number) {
    return (number < 8 ? design_.labels.ui : design_.labels.uio).at(number % 8);
  }

  void drive(SignalBit bit, const std::string& value) {
    if (drivers_.emplace(bit, value).second) return;
    throw BadInput("--pins: {} is given two jobs", finder_.text_of({bit}));
  }

  VideoSignals find_video() const {
    VideoSignals video = finder_.video(true);
    if (video.hsync.empty()) finder_.refuse_missing("its hsync", "hsync", Direction::kOutput);
    if (video.vsync.empty()) finder_.refuse_missing("its vsync", "vsync", Direction::kOutput);
    if (std::ranges::all_of(video.colours, &SignalBits::empty)) {
      finder_.refuse_missing("its colour", "r=NAME,g=NAME,b", Direction::kOutput);
    }
    for (int colour = 0; const char* key : {"r", "g", "b"}) {
      if (!video.colours.at(colour++).empty() || finder_.is_given(key)) continue;
      design_.warnings.push_back(fmt::format(
          "no port is known for the colour {0}; give --pins {0}=NAME, or {0}=none", key));
    }
    return video;
  }

  // Where no name tells, it is the input that clocks the most logic.
  SignalBits find_clock() const {
    SignalBits clock = finder_.clock();
    if (clock.empty() && !finder_.is_given("clock")) {
      int most = 0;
      for (int place = 0; place < std::ssize(ports_); ++place) {
        int blocks = 0;
        for (const ClockRate& rate : ports_[place].rates) blocks += rate.blocks;
        if (blocks <= most || all_bits(place) == finder_.reset().bits) continue;
        most = blocks;
        clock = all_bits(place);
      }
    }
    if (clock.empty()) finder_.refuse_missing("its clock", "clock", Direction::kInput);
    return clock;
  }

  TopPorts connect_clocks(SignalBit first) {
    TopPorts clocks = {ports_[first.signal]};
    for (int place = 0; place < std::ssize(ports_); ++place) {
      const TopPort& port = ports_[place];
      if (port.direction != "input" || port.width != 1 || !is_clock_name(port.name)) continue;
      if (drivers_.emplace(all_bits(place)[0], "clk").second) clocks.push_back(port);
    }
    return clocks;
  }

  // They give an input a fixed value, or plug in the gamepad.
  void take_other_entries() {
    for (const auto& [key, value] : finder_.other_entries) {
      if (key == "gamepad") {
        design_.pins.gamepad = parse_pin_map("gamepad=" + value).gamepad;
        continue;
      }
      const auto port =
          std::ranges::find(ports_, key, [](auto& each) { return lower_case(each.name); });
      if (port == ports_.end() || port->direction != "input") {
        throw BadInput(
            "--pins: '{}' is no input of {}, nor one of clock, reset, reset_low, reset_high, "
            "hsync, "
            "vsync, enable, r, g, b, audio, gamepad, ui0 to ui7 and uio0 to uio7",
            key, design_.top);
      }
      const std::optional<uint64_t> number = number_in(value).value;
      if (!number || int(std::bit_width(*number)) > port->width) {
        throw BadInput("--pins: {} takes a number of {}, not '{}'", port->name,
                       counted(port->width, "bit"), value);
      }
      for (const SignalBit bit : all_bits(int(port - ports_.begin()))) {
        drive(bit, bit.bit < 64 && (*number >> bit.bit & 1) != 0 ? "1'b1" : "1'b0");
      }
    }
  }

  // A switch is on when its pin is high, whichever level that gives the port.
  void add_switch(SignalBit bit, int number) {
    if (number >= kSwitches || !label(number).empty()) {
      throw BadInput("--pins: there is no free pin for {}", finder_.text_of({bit}));
    }
    label(number) = finder_.text_of({bit});
    drive(bit, fmt::format("{}{}_in[{}]", rests_high(ports_[bit.signal].name) ? "!" : "",
                           number < 8 ? "ui" : "uio", number % 8));
  }

  // Single inputs go first. A vector of over a byte is a number, unless it is named as switches.
  // Returns the inputs that are left at rest.
  Words add_other_switches() {
    std::vector<int> pins;
    for (int number = kSwitches - 1; number >= 0; --number) {
      if (label(number).empty() && !finder_.is_given(switch_key(number))) pins.push_back(number);
    }
    Words held;
    for (const bool single : {true, false}) {
      for (int place = 0; place < std::ssize(ports_); ++place) {
        const TopPort& port = ports_[place];
        if (port.direction != "input" || (port.width == 1) != single) continue;
        SignalBits bits = all_bits(place);
        std::erase_if(bits, [&](SignalBit bit) { return drivers_.contains(bit); });
        const bool is_bank = port.width <= 8 || is_switch_name(port.name);
        for (const SignalBit bit : bits) {
          if (is_bank && !pins.empty()) {
            add_switch(bit, pins.back());
            pins.pop_back();
          } else {
            drive(bit, rests_high(port.name) ? "1'b1" : "1'b0");
            if (held.empty() || held.back() != port.name) held.push_back(port.name);
          }
        }
      }
    }
    return held;
  }

  // The bits of `Pins::word` as Verilog, lowest first.
  Words outputs(const VideoSignals& video, const SignalBits& audio) {
    const PinMap& map = design_.pins;
    Words word(32, "1'b0");
    const auto wire = [](SignalBit bit) { return fmt::format("port{}[{}]", bit.signal, bit.bit); };
    const auto place = [&](int pin, SignalBit bit) {
      word.at(pin) = wire(bit);
      if (pin < kUioPin0) design_.labels.uo.at(pin) = finder_.text_of({bit});
    };
    place(map.hsync, video.hsync[0]);
    place(map.vsync, video.vsync[0]);
    if (map.audio) place(*map.audio, audio.at(0));
    if (map.audio == kAudioPmodPin) word.at(kAudioPmodPin + 8) = "1'b1";
    for (int colour = 0; colour < 3; ++colour) {
      for (auto bit = video.colours.at(colour).rbegin(); const int pin : map.colours.at(colour)) {
        place(pin, *bit++);
        if (!video.enable.empty()) word.at(pin) += " & " + wire(video.enable[0]);
      }
    }
    return word;
  }

  std::string wrapper(const VideoSignals& video, const SignalBits& audio) {
    const auto joined = [](const Words& bits) {
      return fmt::format("{{{}}}", fmt::join(bits.rbegin(), bits.rend(), ", "));
    };
    std::string body;
    Words connections;
    for (int place = 0; place < std::ssize(ports_); ++place) {
      const TopPort& port = ports_[place];
      std::string value = fmt::format("port{}", place);
      if (port.direction == "input") {
        Words bits;
        for (const SignalBit bit : all_bits(place)) bits.push_back(drivers_.at(bit));
        value = bits.size() == 1 ? bits[0] : joined(bits);
      } else {
        body += fmt::format("  wire [{}:0] {};\n", port.width - 1, value);
      }
      connections.push_back(fmt::format(".\\{} ({})", port.name, value));
    }
    const bool deep = design_.pins.deep_colour;
    Words word = outputs(video, audio);
    word.resize(deep ? 32 : 24);
    body += fmt::format("  assign {{{}, uo_out}} = {};\n", deep ? "deep_colour" : "uio_oe, uio_out",
                        joined(word));
    return wrapper_module(deep ? "[23:0] deep_colour" : "[7:0] uio_out, uio_oe", body, design_.top,
                          connections);
  }

  Design& design_;
  TopPorts ports_;
  SignalFinder finder_;
  std::map<SignalBit, std::string> drivers_;  // of each input bit, as Verilog
};

}  // namespace

TopPorts connect_own_ports(Design& design, const TopPorts& ports, const std::string& pins) {
  TopPorts vectors;
  for (const TopPort& port : ports) {
    if (port.width != 0) {
      vectors.push_back(port);
    } else {
      design.warnings.push_back(
          fmt::format("port '{}' is no plain vector, so it is left open", port.name));
    }
  }
  return OwnPorts(design, vectors, pins).connect();
}

}  // namespace raycaster
