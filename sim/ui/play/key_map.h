// Which key drives which of a design's inputs.
#pragma once

#include <SDL_scancode.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "sim/models/design.h"

namespace raycaster {

// An input pin is a number: 0 to 7 are ui_in, and 8 to 15 are uio_in.
constexpr int kInputPins = 16;

std::string input_name(int pin);  // "ui0"
const std::string& input_label(const PinLabels& labels, int pin);

// Keys go by their place on a US keyboard.
struct KeyMap {
  std::map<SDL_Scancode, int> pins;
  uint16_t active_low = 0;  // the pins that rest high, and that a key pulls low
  bool assumed = false;     // neither the labels nor the user named a button
};

// The keys that the design's labels call for, with the changes in `text`, such as
// "left=ui0,space=uio3,z=~ui4,up=none". Throws BadInput if that is no such list.
KeyMap keys_for(const Design& design, std::string_view text = "");

}  // namespace raycaster
