// What is held on the inputs in each frame of a run, and the text format for that.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/base/pins.h"

namespace raycaster {

constexpr int kResetPulseClocks = 10;  // of the reset before every run, and of a `reset` frame
constexpr int kLeastResetClocks = 4;
constexpr int kVgaFrameClocks = 800 * 525;  // steps in clocks must end within this
constexpr int64_t kMaxFrames = 1'000'000'000;

struct FrameInput {
  uint8_t ui_in = 0;
  uint16_t pad = 0;                 // the buttons of the Gamepad Pmod
  std::vector<HeldInputs> opening;  // the frame's first clocks; a reset among them restarts it
  uint8_t uio_in = 0;

  FrameInput without_opening() const { return {ui_in, pad, {}, uio_in}; }
  void open_with_reset() {
    opening.insert(opening.begin(), {{ui_in, uio_in, false}, kResetPulseClocks});
  }
  bool operator==(const FrameInput&) const = default;
};

class Script {
 public:
  // Only the first of the frames has the opening.
  void append(const FrameInput& input, int64_t frames = 1);

  int64_t frames() const { return steps_.empty() ? 0 : steps_.back().end; }

  // About how many clocks it takes at 640x480, counting frames that a reset cuts short.
  uint64_t clocks() const;

  // Whether every frame is the same.
  bool is_steady() const { return steps_.size() <= 1; }

  // The bits of ui_in and uio_in that are ever high.
  Inputs bits_used() const;

  // Past the end, the buttons are idle.
  FrameInput at(int64_t frame) const;

  Script first(int64_t frames) const;

  // As `parse_script` reads it.
  std::string text() const;

  bool operator==(const Script&) const = default;

 private:
  struct Step {
    FrameInput input;
    int64_t start;
    int64_t end;

    bool operator==(const Step&) const = default;
  };
  std::vector<Step> steps_;
};

// Where a run's buttons come from: each call gives those of the next frame.
using Stimulus = std::function<FrameInput()>;

Stimulus follow_script(Script script);

// Two frames at a time: nothing, a button, any buttons, the next button, and so on. Many designs
// take a bit for a mode or a pause, so that many at once would show little.
Stimulus press_at_random(uint64_t seed, bool gamepad);

// A comment such as "#: pose 8.5,16.5,32", which stands in for that option.
struct ScriptSetting {
  std::string name;  // in lower case
  std::string value;
  int line;
};

struct ScriptFile {
  Script script;
  std::vector<ScriptSetting> settings;
  std::vector<std::string> notes;  // for the user: each line that was skipped or could be misread
  int gamepad_line = 0;            // the first that presses a gamepad button, or 0
};

// Throws BadInput with `source`, the line and the column.
ScriptFile parse_script(std::string_view text, std::string_view source);
ScriptFile read_script(const std::filesystem::path& path);

// Where the paths in its settings start: beside the file itself, if the name is a link.
std::filesystem::path folder_of_script(const std::filesystem::path& path);

}  // namespace raycaster
