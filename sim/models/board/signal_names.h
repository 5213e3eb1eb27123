// What designers call their clock, reset and video signals, whether ports or signals of a capture,
// and how --pins names them instead.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/monitor/pin_map.h"

namespace raycaster {

bool is_clock_name(const std::string& name);
bool is_low_reset_name(const std::string& name);
bool is_hsync_name(const std::string& name);
bool is_colour_name(const std::string& name);
bool is_switch_name(const std::string& name);

// For a switch: it is named as active low, or as a serial line.
bool rests_high(const std::string& name);

// Such as 12 MHz for clk_12m.
std::optional<double> hz_in_name(const std::string& clock);

enum class Direction { kEither, kInput, kOutput };

struct NamedSignal {
  std::string scope;  // such as "tb.dut"
  std::string name;
  int left = 0;  // its range; a capture may have a vector in several slices
  int right = 0;
  Direction direction = Direction::kEither;
  int resets_when_low = 0;  // as far as its use is known: above 0 if so, and below 0 if when high
};

struct SignalBit {
  int signal;  // its place in the list
  int bit;     // from its right
  int index;   // as it is declared

  auto operator<=>(const SignalBit&) const = default;  // NOLINT(modernize-use-nullptr)
};

using SignalBits = std::vector<SignalBit>;  // lowest first

struct ResetSignal {
  SignalBits bits;
  bool is_high = false;
};

struct VideoSignals {
  SignalBits hsync, vsync, enable;
  std::array<SignalBits, 3> colours;  // the top eight bits at most

  PinMap pins() const;
};

// Letter case is ignored throughout. What is not found has no bits.
class SignalFinder {
 public:
  // `owner` is the file or module, for messages. The finder takes those entries of `pins` that name
  // signals. In a capture, a value such as uo7 is a pin and no signal.
  SignalFinder(std::vector<NamedSignal> signals, std::string_view pins, std::string owner);

  // The entries that it did not take, each as its two sides.
  std::vector<std::pair<std::string, std::string>> other_entries;

  bool is_given(const std::string& key) const { return given_.contains(key); }

  // What --pins gives for `key`: signals, bits or slices between colons, the top bit first.
  SignalBits given(const std::string& key, Direction direction) const;

  // The least deep signal whose name matches. From now on, those beside it come first.
  SignalBits anchor(const std::string& pattern);

  // The same, of the first pattern that any matches.
  SignalBits named(const std::vector<std::string>& patterns, Direction direction) const;

  // These take what --pins gives, and otherwise go by name.
  SignalBits clock() const;
  ResetSignal reset() const;
  SignalBits audio() const;
  VideoSignals video(bool by_name_too) const;

  // As --pins takes them.
  std::string text_of(const SignalBits& bits) const;
  std::string text_of(const SignalBits& clock, const ResetSignal& reset,
                      const VideoSignals& video) const;

  // Throws BadInput, with the signals that there are to choose from.
  [[noreturn]] void refuse_missing(std::string_view what, std::string_view key,
                                   Direction direction) const;

 private:
  const NamedSignal* best_of(Direction direction, const auto& matches) const;
  SignalBits bits_of(const NamedSignal* like) const;
  SignalBits part_named(const std::string& word, Direction direction) const;
  SignalBits one_bit(const std::string& key, const std::vector<std::string>& patterns,
                     Direction direction) const;
  SignalBits colour_named(int colour) const;
  std::string offer(Direction direction) const;

  std::vector<NamedSignal> signals_;
  std::string owner_;
  std::map<std::string, std::string> given_;
  std::optional<std::string> scope_;  // of the anchor
};

}  // namespace raycaster
