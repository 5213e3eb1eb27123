#include "sim/ui/play/key_map.h"

#include <SDL_keyboard.h>

#include <algorithm>
#include <array>
#include <optional>
#include <regex>
#include <set>
#include <sstream>
#include <vector>

#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/core/monitor/label_words.h"
#include "sim/core/script/gamepad.h"

namespace raycaster {
namespace {

enum Role { kUp, kDown, kLeft, kRight, kFire, kStart, kOtherButton };

// For each of two players, by role.
constexpr std::array<std::array<SDL_Scancode, kOtherButton>, 2> kPlayerKeys = {{
    {SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE,
     SDL_SCANCODE_RETURN},
    {SDL_SCANCODE_W, SDL_SCANCODE_S, SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_F,
     SDL_SCANCODE_E},
}};
constexpr std::array kSpareKeys = {SDL_SCANCODE_Z, SDL_SCANCODE_X, SDL_SCANCODE_C, SDL_SCANCODE_V};

struct LabelledButton {
  int pin;
  Role role;
  std::string player;  // empty if the label names none; the lesser gets the arrows
  bool active_low;
  size_t words;  // in the label: "up" has a better claim than "speed up"
};

std::optional<Role> role_of(const LabelWords& words) {
  if (words.has({"audio", "sound", "speaker", "pwm", "led", "out", "output", "clk", "latch", "data",
                 "nes", "snes", "gamepad"})) {
    return std::nullopt;
  }
  // "Left paddle up" and "right fire" tell of a side, so left and right come after those.
  if (words.has({"up", "forward", "forwards", "north"})) return kUp;
  if (words.has({"down", "dn", "back", "backward", "backwards", "south"})) return kDown;
  if (words.has({"fire", "shoot", "jump", "flap", "action", "bomb", "drop", "serve", "launch",
                 "attack", "thrust"})) {
    return kFire;
  }
  if (words.has({"start", "restart"}) || words.mentions({"newgame"})) return kStart;
  if (words.has({"left", "west"})) return kLeft;
  if (words.has({"right", "east"})) return kRight;
  for (const auto& [role, name] : {std::pair{kUp, "btnu"},
                                   {kDown, "btnd"},
                                   {kLeft, "btnl"},
                                   {kRight, "btnr"},
                                   {kFire, "btnc"}}) {
    if (words.joined().ends_with(name)) return role;
  }
  if (words.has({"btn", "button", "key", "pause", "reset", "spin", "rotate", "move"})) {
    return kOtherButton;
  }
  return std::nullopt;
}

// The arrows are on the right of the keyboard, so they go to the player on that side.
std::string player_of(const LabelWords& words, Role role) {
  if (role != kLeft && role != kRight) {
    if (words.has({"right", "r"})) return "1";
    if (words.has({"left", "l"})) return "2";
  }
  const auto number =
      std::ranges::find_if(words.all, [](const auto& word) { return word[0] <= '9'; });
  return number == words.all.end() ? "" : *number;
}

std::vector<LabelledButton> labelled_buttons(const Design& design) {
  constexpr size_t kMostLabelBytes = 200;
  static const std::regex camel_hump("([a-z])([A-Z])");
  std::vector<LabelledButton> buttons;
  for (int pin = 0; pin < kInputPins; ++pin) {
    const bool taken = pin < kUioPin0
                           ? design.pins.gamepad && (Gamepad::kPins >> pin & 1) != 0
                           : !design.pins.deep_colour && !video_signal_on(design.pins, pin).empty();
    const std::string label = input_label(design.labels, pin).substr(0, kMostLabelBytes);
    const LabelWords words(std::regex_replace(label, camel_hump, "$1 $2"));
    if (const std::optional<Role> role = role_of(words); role && !taken) {
      buttons.push_back({pin, *role, player_of(words, *role),
                         words.has({"n"}) || words.mentions({"activelow"}), words.all.size()});
    }
  }
  return buttons;
}

KeyMap keys_from_labels(const Design& design) {
  std::vector<LabelledButton> buttons = labelled_buttons(design);
  std::set<std::string> players;
  for (const LabelledButton& button : buttons) {
    if (button.role <= kFire && !button.player.empty()) players.insert(button.player);
  }
  if (std::ranges::none_of(buttons, [](const auto& button) { return button.role <= kFire; })) {
    if (design.pins.gamepad) return {};
    const auto& keys = kPlayerKeys[0];
    return {.pins = {{keys[kUp], 0},
                     {keys[kDown], 1},
                     {keys[kLeft], 2},
                     {keys[kRight], 3},
                     {keys[kFire], 7}},
            .assumed = true};
  }
  std::ranges::stable_sort(buttons, {}, &LabelledButton::words);
  KeyMap map;
  std::set<int> left_over;
  for (const LabelledButton& button : buttons) {
    const bool second = players.size() > 1 && button.player > *players.begin();
    if (button.role == kOtherButton ||
        !map.pins.emplace(kPlayerKeys[second ? 1 : 0][button.role], button.pin).second) {
      left_over.insert(button.pin);
    }
    // The board round a design with its own ports inverts them itself.
    if (button.active_low && design.pins.ports.empty()) map.active_low |= 1 << button.pin;
  }
  auto spare = kSpareKeys.begin();
  for (const int pin : left_over) {
    if (spare != kSpareKeys.end() && !design.pins.gamepad) map.pins[*spare++] = pin;
  }
  return map;
}

SDL_Scancode key_named(const std::string& name) {
  const SDL_Scancode key = SDL_GetScancodeFromName(name == "enter" ? "return" : name.c_str());
  if (key == SDL_SCANCODE_UNKNOWN || key == SDL_SCANCODE_ESCAPE) {
    throw BadInput("--keys: '{}' is no key to play with; try left, space, enter or z", name);
  }
  return key;
}

int input_named(const std::string& name, const PinLabels& labels) {
  for (int pin = 0; pin < kInputPins; ++pin) {
    const char* port = pin < kUioPin0 ? "ui" : "uio";
    if (name == input_name(pin) || name == fmt::format("{}[{}]", port, pin % kUioPin0) ||
        name == fmt::format("{}_in[{}]", port, pin % kUioPin0)) {
      return pin;
    }
  }
  for (int pin = 0; pin < kInputPins; ++pin) {
    if (!name.empty() && name == lower_case(input_label(labels, pin))) return pin;
  }
  throw BadInput("--keys: '{}' is no input; give ui0 to ui7, uio0 to uio7, a pin's label or none",
                 name);
}

std::string without_margins(const std::string& text) {
  const size_t start = std::min(text.find_first_not_of(' '), text.size());
  return text.substr(start, text.find_last_not_of(' ') + 1 - start);
}

// A pin that is named loses the keys that it had. Returns the keys that are named.
std::set<SDL_Scancode> apply_changes(std::string_view text, const PinLabels& labels, KeyMap& map) {
  std::set<SDL_Scancode> named;
  std::istringstream items(lower_case(text));
  for (std::string item; std::getline(items, item, ',');) {
    if (without_margins(item).empty()) continue;
    const size_t equals = item.find('=');
    if (equals == std::string::npos) {
      throw BadInput("--keys: '{}' is not KEY=PIN, such as left=ui0", item);
    }
    const SDL_Scancode key = key_named(without_margins(item.substr(0, equals)));
    const std::string value = without_margins(item.substr(equals + 1));
    named.insert(key);
    map.pins.erase(key);
    if (value == "none") continue;
    const bool low = value.starts_with('~');
    const int pin = input_named(value.substr(low ? 1 : 0), labels);
    std::erase_if(map.pins, [&](const auto& each) {
      return each.second == pin && !named.contains(each.first);
    });
    map.pins[key] = pin;
    map.active_low = (map.active_low & ~(1 << pin)) | int{low} << pin;
  }
  return named;
}

}  // namespace

std::string input_name(int pin) {
  return fmt::format("{}{}", pin < kUioPin0 ? "ui" : "uio", pin % kUioPin0);
}

const std::string& input_label(const PinLabels& labels, int pin) {
  return (pin < kUioPin0 ? labels.ui : labels.uio).at(pin % kUioPin0);
}

KeyMap keys_for(const Design& design, std::string_view text) {
  KeyMap map = keys_from_labels(design);
  const std::set<SDL_Scancode> named = apply_changes(text, design.labels, map);
  map.assumed &= named.empty();

  // W, A, S and D repeat the arrows, unless a second player or the gamepad has them.
  const auto& [arrows, letters] = kPlayerKeys;
  const auto in_use = [&](SDL_Scancode key) { return map.pins.contains(key); };
  if (design.pins.gamepad || std::ranges::any_of(letters, in_use)) return map;
  for (const Role role : {kUp, kDown, kLeft, kRight}) {
    if (in_use(arrows[role]) && !named.contains(letters[role])) {
      map.pins[letters[role]] = map.pins.at(arrows[role]);
    }
  }
  return map;
}

}  // namespace raycaster
