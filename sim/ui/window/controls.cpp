#include "sim/ui/window/controls.h"

#include <algorithm>

#include "sim/ui/window/actions.h"

namespace raycaster {
namespace {

// Keys go by their place on the keyboard. A design with the Gamepad Pmod gets `pad`. A controller's
// button does as its key does, and its face buttons too go by place, as on the Pmod's SNES pad.
struct Binding {
  SDL_Scancode key;
  SDL_GameControllerButton button;
  uint16_t pad;
};

constexpr auto kBindings = std::to_array<Binding>({
    {SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, Gamepad::kUp},
    {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, Gamepad::kDown},
    {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, Gamepad::kLeft},
    {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Gamepad::kRight},
    {SDL_SCANCODE_SPACE, SDL_CONTROLLER_BUTTON_A, Gamepad::kB},
    {SDL_SCANCODE_Z, SDL_CONTROLLER_BUTTON_INVALID, Gamepad::kB},
    {SDL_SCANCODE_X, SDL_CONTROLLER_BUTTON_B, Gamepad::kA},
    {SDL_SCANCODE_A, SDL_CONTROLLER_BUTTON_X, Gamepad::kY},
    {SDL_SCANCODE_S, SDL_CONTROLLER_BUTTON_Y, Gamepad::kX},
    {SDL_SCANCODE_Q, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Gamepad::kL},
    {SDL_SCANCODE_W, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Gamepad::kR},
    {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_START, Gamepad::kStart},
    {SDL_SCANCODE_BACKSPACE, SDL_CONTROLLER_BUTTON_BACK, Gamepad::kSelect},
});

// The bit of a port that a number key switches.
std::optional<int> switch_of(SDL_Scancode key) {
  if (key == SDL_SCANCODE_0) return 0;
  if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_7) return key - SDL_SCANCODE_1 + 1;
  return std::nullopt;
}

void edit_search(SDL_Scancode key, SignalBrowser& browser) {
  if (key == SDL_SCANCODE_BACKSPACE && !browser.search.empty()) browser.search.pop_back();
  if (key == SDL_SCANCODE_ESCAPE) browser.search.clear();
  browser.typing = key != SDL_SCANCODE_ESCAPE && key != SDL_SCANCODE_RETURN;
}

void change_text_size(SDL_Scancode key, int& size) {
  constexpr int kSmallest = -2;
  constexpr int kLargest = 8;
  if (key == SDL_SCANCODE_MINUS) size = std::max(size - 1, kSmallest);
  if (key == SDL_SCANCODE_EQUALS) size = std::min(size + 1, kLargest);
}

}  // namespace

Controls::Controls() {
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // without it there is still the keyboard
}

void Controls::take_text_if(bool wanted) {
  if (wanted == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  if (wanted) {
    SDL_StartTextInput();
  } else {
    SDL_StopTextInput();
  }
}

void Controls::handle(const SDL_Event& event, Workbench& workbench) {
  workbench.browser.typing &= workbench.inspector.question().has_value();
  switch (event.type) {
    case SDL_QUIT:
      workbench.quit = true;
      return;
    case SDL_KEYDOWN:
      on_key(event.key, workbench);
      break;
    case SDL_TEXTINPUT:  // Verilog's names are in ASCII
      if (workbench.browser.typing && event.text.text[1] == 0)
        workbench.browser.search += event.text.text[0];
      return;
    case SDL_KEYUP:
      keys_.erase(event.key.keysym.scancode);
      break;
    case SDL_CONTROLLERDEVICEADDED:
      SDL_GameControllerOpen(event.cdevice.which);
      return;
    case SDL_CONTROLLERDEVICEREMOVED:
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
      controller_buttons_.clear();
      stick_ = {};
      break;
    case SDL_CONTROLLERBUTTONDOWN:
      controller_buttons_.insert(event.cbutton.button);
      break;
    case SDL_CONTROLLERBUTTONUP:
      controller_buttons_.erase(event.cbutton.button);
      break;
    case SDL_CONTROLLERAXISMOTION:  // the left stick's two axes come first
      if (event.caxis.axis < stick_.size()) stick_[event.caxis.axis] = event.caxis.value;
      break;
    default:
      return;
  }
  update(workbench);
}

void Controls::on_key(const SDL_KeyboardEvent& key, Workbench& workbench) {
  const SDL_Scancode place = key.keysym.scancode;
  const auto with = [&](int modifiers) { return (key.keysym.mod & modifiers) != 0; };
  if (with(KMOD_CTRL)) change_text_size(place, workbench.text_size);
  if (with(KMOD_ALT | KMOD_GUI | KMOD_CTRL)) return;  // the rest are the desktop's
  if (workbench.browser.typing) {
    edit_search(place, workbench.browser);
  } else if (workbench.snapshot->keys->pins.contains(place) ||
             std::ranges::count(kBindings, place, &Binding::key) > 0) {
    keys_.insert(place);
  } else if (const std::optional<int> bit = switch_of(place)) {
    if (key.repeat == 0)
      workbench.buttons.switches ^= 1 << (*bit + (with(KMOD_SHIFT) ? kUioPin0 : 0));
  } else {
    for (const Action& action : actions(workbench)) {
      const bool pressed = action.key == (place == SDL_SCANCODE_F1 ? SDL_SCANCODE_H : place);
      if (pressed && (key.repeat == 0 || action.repeats)) action.run(workbench);
    }
  }
}

void Controls::update(Workbench& workbench) const {
  constexpr int kLean = SDL_JOYSTICK_AXIS_MAX / 2;
  std::set<int> buttons = controller_buttons_;
  if (stick_[0] < -kLean) buttons.insert(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
  if (stick_[0] > kLean) buttons.insert(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  if (stick_[1] < -kLean) buttons.insert(SDL_CONTROLLER_BUTTON_DPAD_UP);
  if (stick_[1] > kLean) buttons.insert(SDL_CONTROLLER_BUTTON_DPAD_DOWN);

  const KeyMap& map = *workbench.snapshot->keys;
  const bool has_gamepad = workbench.snapshot->target->design.pins.gamepad;
  std::set<SDL_Scancode> keys = keys_;
  uint16_t pad = 0;
  for (const Binding& binding : kBindings) {
    if (buttons.contains(binding.button)) keys.insert(binding.key);
    // A key that only the gamepad has plugs it in, unless the design is known to have buttons.
    const bool plugs_in = map.assumed && !map.pins.contains(binding.key);
    if (keys.contains(binding.key) && (has_gamepad || plugs_in)) pad |= binding.pad;
  }
  uint16_t pins = 0;
  for (const auto& [key, pin] : map.pins) pins |= int{keys.contains(key)} << pin;
  workbench.buttons.hold(pins, pad);
}

}  // namespace raycaster
