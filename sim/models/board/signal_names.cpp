#include "sim/models/board/signal_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <regex>

#include "sim/base/error.h"
#include "sim/base/text.h"

namespace raycaster {
namespace {

using Patterns = std::vector<std::string>;  // the likeliest first

const std::string kIn = "(?:(?:i|in|io)_?)?";
const std::string kOut = "(?:(?:o|out|io)_?)?";
const std::string kVideo = "(?:vga|dvi|hdmi|lcd|tft|video|vid|display|disp|sdl|pixel|pix)_?";
const std::string kOutEnd = "(?:_(?:o|n|pin|video)|_?out)*";
const std::string kNoLed = "(?!.*led)\\w+_";

const Patterns kClocks = {
    kIn + "(?:clk|clock)(?:_i|_?in)?",
    kIn +
        "(?:(?:pixel|pix|px|p|vga|video|sys|ext|ref|main|board|osc|fpga|max10|m)_?)?"
        "(?:clk|clock)(?:_?(?:pixel|pix|vga|sys|\\d\\w*))?(?:_i|_p|_?in)?"};
const Patterns kLowResets = {
    "(?:\\w+_|i|sys|a)?(?:(?:rst|reset)_?[nbl](?:_?i|_in)?|n_?(?:rst|reset)(?:_i)?)"};
const Patterns kOtherResets = {kIn + "(?:rst|reset)(?:_i|_?in)?",
                               "(?:\\w+_|sys|a)(?:rst|reset)(?:_i|_?in)?",
                               kIn + "(?:rst|reset)_?(?:pix|sys|btn|button|sw|key)\\w*"};
const Patterns kEnables = {
    kOut + "(?:" + kVideo + ")?(?:de|data_?en(?:able)?|blank_?n|n_?blank)(?:_o|_?out)?",
    kOut + kVideo + "(?:on|active|en|enable)(?:_o|_?out)?"};
const Patterns kAudio = {
    kOut + "(?:pwm_)?(?:audio|aud|sound|speaker|spkr|buzzer)(?:_(?:pwm|l|left))?" + kOutEnd};
const Patterns kPackedColours = {kOut + "(?:" + kVideo + ")?(?:rgb|colou?r)(?:_?\\d+)?" + kOutEnd,
                                 kOut + "(?:" + kVideo + ")?(?:video|pixel)" + kOutEnd};

// `axis` is h or v.
Patterns sync_patterns(const std::string& axis) {
  return {kOut + "(?:" + kVideo + ")?" + axis + "_?s(?:ync)?" + kOutEnd,
          "\\w+_" + axis + "_?sync" + kOutEnd};
}

// The one group is the bit's number, where each bit has a port.
Patterns colour_patterns(int colour) {
  const std::string word = std::array{"red", "green|grn", "blue|blu"}.at(colour);
  const std::string either = fmt::format("(?:{}|{})", word, word[0]);
  const std::string end = "(?:_video)?(?:_?(\\d))?" + kOutEnd;
  return {kOut + kVideo + either + end, kOut + either + end, kNoLed + "(?:" + word + ')' + end};
}

// Compiling a pattern takes far longer than matching it.
const std::regex& compiled(const std::string& pattern) {
  static std::mutex mutex;
  static std::map<std::string, std::regex> all;
  const std::lock_guard lock(mutex);
  return all.try_emplace(pattern, pattern, std::regex::icase).first->second;
}

bool fits(const std::string& name, const Patterns& patterns) {
  constexpr size_t kLongestName = 200;  // std::regex needs stack for each character
  return name.size() < kLongestName && std::ranges::any_of(patterns, [&](auto& pattern) {
           return std::regex_match(name, compiled(pattern));
         });
}

// It does not split between brackets.
std::vector<std::string> split_at(const std::string& text, char separator) {
  std::vector<std::string> parts(1);
  bool in_brackets = false;
  for (const char each : text) {
    in_brackets = each == '[' || (in_brackets && each != ']');
    if (each == separator && !in_brackets) {
      parts.emplace_back();
    } else {
      parts.back() += each;
    }
  }
  return parts;
}

// 3, 4 and 32 bits are as 8bitworkshop has them, with red lowest. Others have red highest.
std::array<SignalBits, 3> unpacked(const SignalBits& bits) {
  const auto field = [&](size_t first, size_t count) {
    return SignalBits(bits.begin() + ptrdiff_t(first), bits.begin() + ptrdiff_t(first + count));
  };
  const size_t third = bits.size() / 3;
  switch (bits.size()) {
    case 1:
      return {bits, bits, bits};
    case 3:
      return {field(0, 1), field(1, 1), field(2, 1)};
    case 4:  // the top bit brightens all three
      return {{{bits[3], bits[0]}, {bits[3], bits[1]}, {bits[3], bits[2]}}};
    case 8:
      return {field(5, 3), field(2, 3), field(0, 2)};
    case 16:
      return {field(11, 5), field(5, 6), field(0, 5)};
    case 32:
      return {field(0, 8), field(8, 8), field(16, 8)};
    default:
      if (bits.size() % 3 != 0) return {};
      return {field(2 * third, third), field(third, third), field(0, third)};
  }
}

bool may_be(const NamedSignal& signal, Direction direction) {
  return signal.direction == direction || signal.direction == Direction::kEither ||
         direction == Direction::kEither;
}

constexpr std::array kColourKeys = {"r", "g", "b"};

}  // namespace

bool is_clock_name(const std::string& name) { return fits(name, kClocks); }
bool is_low_reset_name(const std::string& name) { return fits(name, kLowResets); }
bool is_hsync_name(const std::string& name) { return fits(name, sync_patterns("h")); }

bool is_colour_name(const std::string& name) {
  return fits(name, colour_patterns(0)) || fits(name, kPackedColours);
}

bool is_switch_name(const std::string& name) {
  return fits(name, {kIn + "(?:sw|dip|key|btn|button)\\w*"});
}

bool rests_high(const std::string& name) {
  return is_low_reset_name(name) || fits(name, {R"(\w+_ni?(_i)?|n_\w+|(\w*_)?(uart_?)?rxd?(_i)?)"});
}

std::optional<double> hz_in_name(const std::string& clock) {
  constexpr double kLeastMhz = 6;  // a smaller number only tells clocks apart
  constexpr double kMostMhz = 400;
  std::smatch match;
  if (!std::regex_search(clock, match,
                         compiled("(?:clk|clock)_?(?:\\d_)?(\\d+)(?:[m_p](\\d+))?(?:_?m|_|$)"))) {
    return std::nullopt;
  }
  const double mhz = std::strtod((match.str(1) + '.' + match.str(2)).c_str(), nullptr);
  return mhz >= kLeastMhz && mhz <= kMostMhz ? std::optional(mhz * 1e6) : std::nullopt;
}

PinMap VideoSignals::pins() const {
  return pins_for_colours({colours[0].size(), colours[1].size(), colours[2].size()});
}

SignalFinder::SignalFinder(std::vector<NamedSignal> signals, std::string_view pins,
                           std::string owner)
    : signals_(std::move(signals)), owner_(std::move(owner)) {
  const bool is_capture = signals_.empty() || signals_[0].direction == Direction::kEither;
  const std::string keys = std::string("clock|reset(_high|_low)?|enable|[hv]sync|[rgb]|") +
                           (is_capture ? "(ui|uo|uio)[0-7]" : "(ui|uio)[0-7]|audio");
  std::string text = lower_case(pins);
  std::erase(text, ' ');
  for (const std::string& entry : split_at(text, ',')) {
    if (entry.empty()) continue;
    const size_t equals = entry.find('=');
    if (equals == std::string::npos) {
      throw BadInput("--pins: '{}' is not NAME=SIGNAL, such as hsync=vga_hs", entry);
    }
    std::string key = entry.substr(0, equals);
    const std::string value = entry.substr(equals + 1);
    if (key == "red" || key == "green" || key == "blue") key.resize(1);
    if (fits(key, {keys}) && !(is_capture && fits(value, {"((uo|uio)[0-7]:?)+"}))) {
      given_[key] = value;
    } else {
      other_entries.emplace_back(key, value);
    }
  }
}

const NamedSignal* SignalFinder::best_of(Direction direction, const auto& matches) const {
  const auto rank = [&](const NamedSignal& signal) {
    return std::pair(signal.scope != scope_, std::ranges::count(signal.scope, '.'));
  };
  const NamedSignal* best = nullptr;
  for (const NamedSignal& signal : signals_) {
    if ((best == nullptr || rank(signal) < rank(*best)) && may_be(signal, direction) &&
        matches(signal)) {
      best = &signal;
    }
  }
  return best;
}

// A capture may have a vector whole, a bit at a time, or both.
SignalBits SignalFinder::bits_of(const NamedSignal* like) const {
  constexpr int kMostBits = 1024;
  std::map<int, SignalBit> in_order;
  for (int place = 0; like != nullptr && place < std::ssize(signals_); ++place) {
    const NamedSignal& signal = signals_[place];
    if (signal.scope != like->scope || signal.name != like->name) continue;
    const int step = signal.left < signal.right ? -1 : 1;
    for (int bit = 0; bit <= std::min(std::abs(signal.left - signal.right), kMostBits); ++bit) {
      const int index = signal.right + step * bit;
      in_order[step * index] = {place, bit, index};
    }
  }
  SignalBits bits;
  for (const auto& [order, bit] : in_order) bits.push_back(bit);
  return bits;
}

SignalBits SignalFinder::anchor(const std::string& pattern) {
  SignalBits bits = named({pattern}, Direction::kEither);
  if (!bits.empty()) scope_ = signals_[bits[0].signal].scope;
  return bits;
}

// A likelier name wins only among signals that are equally deep.
SignalBits SignalFinder::named(const Patterns& patterns, Direction direction) const {
  const NamedSignal* any =
      best_of(direction, [&](const NamedSignal& signal) { return fits(signal.name, patterns); });
  for (const std::string& pattern : any == nullptr ? Patterns() : patterns) {
    const NamedSignal* best = best_of(direction, [&](const NamedSignal& signal) {
      return signal.scope == any->scope && fits(signal.name, {pattern});
    });
    if (best != nullptr) return bits_of(best);
  }
  return {};
}

SignalBits SignalFinder::part_named(const std::string& word, Direction direction) const {
  const size_t bracket = word.ends_with(']') ? word.rfind('[') : std::string::npos;
  const std::string path = '.' + word.substr(0, bracket);
  SignalBits bits = bits_of(best_of(direction, [&](const NamedSignal& signal) {
    return lower_case('.' + signal.scope + '.' + signal.name).ends_with(path);
  }));
  if (bracket == std::string::npos) return bits;
  const auto place_of = [&](const std::string& index) {
    return std::ranges::find(bits, index, [](SignalBit bit) { return std::to_string(bit.index); });
  };
  const auto ends = split_at(word.substr(bracket + 1, word.size() - bracket - 2), ':');
  const auto top = place_of(ends.front());
  const auto bottom = place_of(ends.back());
  if (top == bits.end() || bottom == bits.end() || ends.size() > 2) return {};
  SignalBits part(std::min(top, bottom), std::max(top, bottom) + 1);
  if (top < bottom) std::ranges::reverse(part);
  return part;
}

SignalBits SignalFinder::given(const std::string& key, Direction direction) const {
  SignalBits bits;
  if (!is_given(key) || given_.at(key) == "none") return bits;
  for (const std::string& word : split_at(given_.at(key), ':')) {
    const SignalBits more = part_named(word, direction);
    if (more.empty()) {
      throw BadInput("--pins: {} has no '{}' for {}. {}", owner_, word, key, offer(direction));
    }
    bits.insert(bits.begin(), more.begin(), more.end());
  }
  return bits;
}

SignalBits SignalFinder::one_bit(const std::string& key, const Patterns& patterns,
                                 Direction direction) const {
  const SignalBits bits = is_given(key) ? given(key, direction) : named(patterns, direction);
  if (bits.size() > 1 && is_given(key)) {
    throw BadInput("--pins: {} takes one bit, and {} has {}", key, text_of(bits), bits.size());
  }
  return bits.size() == 1 ? bits : SignalBits();
}

SignalBits SignalFinder::clock() const { return one_bit("clock", kClocks, Direction::kInput); }
SignalBits SignalFinder::audio() const { return one_bit("audio", kAudio, Direction::kOutput); }

// A name that ends in n settles the polarity. Otherwise the design's use of the signal does.
ResetSignal SignalFinder::reset() const {
  using enum Direction;
  if (is_given("reset_high")) return {one_bit("reset_high", {}, kInput), true};
  if (is_given("reset_low")) return {one_bit("reset_low", {}, kInput), false};
  Patterns patterns = kLowResets;
  patterns.insert(patterns.end(), kOtherResets.begin(), kOtherResets.end());
  const SignalBits bits = one_bit("reset", patterns, kInput);
  if (bits.empty()) return {};
  const NamedSignal& signal = signals_[bits[0].signal];
  if (is_low_reset_name(signal.name)) return {bits, false};
  if (signal.resets_when_low != 0) return {bits, signal.resets_when_low < 0};
  return {bits, fits(signal.name, kOtherResets)};
}

// It is one vector, or signals of a bit each, of which the lowest may lack a number.
SignalBits SignalFinder::colour_named(int colour) const {
  const Patterns patterns = colour_patterns(colour);
  SignalBits bits = named(patterns, Direction::kOutput);
  if (bits.size() != 1) return bits;
  const NamedSignal& first = signals_[bits[0].signal];
  const std::string& pattern =
      *std::ranges::find_if(patterns, [&](auto& each) { return fits(first.name, {each}); });
  std::map<std::string, SignalBit> by_number;
  for (const NamedSignal& signal : signals_) {
    if (signal.scope != first.scope || signal.direction != first.direction) continue;
    if (!fits(signal.name, {pattern})) continue;
    std::smatch match;
    std::regex_match(signal.name, match, compiled(pattern));
    by_number.emplace(match[1], bits_of(&signal).back());
  }
  bits.clear();
  for (const auto& [number, bit] : by_number) bits.push_back(bit);
  return bits;
}

VideoSignals SignalFinder::video(bool by_name_too) const {
  using enum Direction;
  const auto usual = [&](const Patterns& patterns) { return by_name_too ? patterns : Patterns(); };
  VideoSignals video = {one_bit("hsync", usual(sync_patterns("h")), kOutput),
                        one_bit("vsync", usual(sync_patterns("v")), kOutput),
                        one_bit("enable", usual(kEnables), kOutput)};
  auto& colours = video.colours;
  for (int colour = 0; by_name_too && colour < 3; ++colour)
    colours.at(colour) = colour_named(colour);
  if (std::ranges::any_of(colours, &SignalBits::empty)) {
    const auto packed = unpacked(named(usual(kPackedColours), kOutput));
    if (!packed[0].empty()) colours = packed;
  }
  for (int colour = 0; const char* key : kColourKeys) {
    SignalBits& bits = colours.at(colour++);
    if (is_given(key)) bits = given(key, kOutput);
    if (bits.size() > kMaxColourBits) bits.erase(bits.begin(), bits.end() - kMaxColourBits);
  }
  return video;
}

std::string SignalFinder::text_of(const SignalBits& bits) const {
  std::vector<std::string> words;
  for (auto top = bits.rbegin(); top != bits.rend();) {
    auto end = top + 1;
    while (end != bits.rend() && end->signal == top->signal && end->bit == end[-1].bit - 1) ++end;
    const NamedSignal& signal = signals_[top->signal];
    words.push_back(signal.name);
    if (end - top < std::ssize(bits_of(&signal))) {
      words.back() += end - top == 1 ? fmt::format("[{}]", top->index)
                                     : fmt::format("[{}:{}]", top->index, end[-1].index);
    }
    top = end;
  }
  return bits.empty() ? "none" : fmt::format("{}", fmt::join(words, ":"));
}

std::string SignalFinder::text_of(const SignalBits& clock, const ResetSignal& reset,
                                  const VideoSignals& video) const {
  const char* polarity = reset.is_high ? "_high" : "_low";
  return fmt::format("clock={},reset{}={},hsync={},vsync={},enable={},r={},g={},b={}",
                     text_of(clock), reset.bits.empty() ? "" : polarity, text_of(reset.bits),
                     text_of(video.hsync), text_of(video.vsync), text_of(video.enable),
                     text_of(video.colours[0]), text_of(video.colours[1]),
                     text_of(video.colours[2]));
}

std::string SignalFinder::offer(Direction direction) const {
  constexpr size_t kMostNames = 24;
  std::vector<std::string> names;
  for (const NamedSignal& signal : signals_) {
    if (names.size() == kMostNames) break;
    if (may_be(signal, direction) && std::ranges::count(names, signal.name) == 0) {
      names.push_back(signal.name);
    }
  }
  const char* kind = direction == Direction::kInput ? "inputs" : "outputs";
  if (signals_.empty() || signals_[0].direction == Direction::kEither) kind = "signals";
  if (names.empty()) return fmt::format("It has no {}", kind);
  return fmt::format("Its {}{} are {}", names.size() == kMostNames ? "first " : "", kind,
                     fmt::join(names, ", "));
}

void SignalFinder::refuse_missing(std::string_view what, std::string_view key,
                                  Direction direction) const {
  throw BadInput("{}: nothing is known to be {}; name it, as in --pins {}=NAME. {}", owner_, what,
                 key, offer(direction));
}

}  // namespace raycaster
