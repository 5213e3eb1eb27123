#include "sim/cli/run_options.h"

#include <sstream>

#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/chips/pilot/tours.h"

namespace raycaster {

OptionGroup StimulusOptions::options(const std::string& frames_help) {
  return {
      "The run",
      {{"--script", "FILE", "The buttons, frame by frame", text(script_file)},
       {.names = "--autopilot",
        .help = "Explore the maze without a script",
        .store = flag(autopilot),
        .excludes = "--script"},
       {"--ui-in", "BYTE", "Bits of ui_in to hold high, such as 0x80", number(ui_in, 0, UINT8_MAX)},
       {"--uio-in", "BYTE", "The same for the uio pins that the design does not drive",
        number(uio_in, 0, UINT8_MAX)},
       {"--frames", "N", frames_help, number(frames, 1, kMaxFrames)}}};
}

void StimulusOptions::read(TargetOptions& target) {
  if (script_file.empty()) return;
  ScriptFile file = read_script(script_file);
  for (const auto& [name, value, line] : file.settings) {
    if (!value.empty() && (name == "chip" || name == "map" || name == "pose")) continue;
    throw BadInput("{}: line {}: '#:' takes chip, map or pose, and then its value",
                   script_file.string(), line);
  }
  std::ranges::for_each(file.notes, note);
  if (target.built_in()) {
    target.chip.take_settings(file, script_file);
  } else if (!file.settings.empty()) {
    note(fmt::format("{}: the '#:' lines have no effect on another design", script_file.string()));
  }
  if (file.gamepad_line != 0) {
    target.design.gamepad_use = fmt::format("{}: line {}", script_file.string(), file.gamepad_line);
    std::string pins = lower_case(target.design.overrides.pins);
    std::erase(pins, ' ');
    if (pins.find("gamepad=off") != std::string::npos) {
      throw BadInput("{}: this uses the gamepad, which --pins turns off",
                     target.design.gamepad_use);
    }
  }
  script = std::move(file.script);
}

Inputs StimulusOptions::bits_used() const {
  const Inputs scripted = script ? script->bits_used() : Inputs();
  return {uint8_t(ui_in | scripted.ui_in), uint8_t(uio_in | scripted.uio_in)};
}

void StimulusOptions::note_unused(const Target& target) const {
  if (target.design.pins.gamepad && (bits_used().ui_in & Gamepad::kPins) != 0) {
    note("the gamepad drives ui_in[6:4], so --ui-in and scripts have no effect on those bits");
  }
}

Plan StimulusOptions::plan(const Choice& choice, const Plan& fallback) const {
  if (choice.target.capture) {
    if (script || autopilot) throw BadInput("a capture has already run, so it takes no buttons");
    if (uio_in != 0) note("--uio-in has no effect: a capture has already run");
    return {follow_script({}), frames.value_or(kMaxFrames), ui_in};
  }
  note_unused(choice.target);
  Plan plan = fallback;
  if (script) {
    plan = {follow_script(*script), script->frames()};
  } else if (autopilot) {
    plan = {fly_autopilot(choice.golden->chip, choice.golden->world, choice.target.power_up.seed),
            kTourFrames};
  }
  const auto with_fixed_bits = [stimulus = plan.stimulus, bits = Inputs{ui_in, uio_in}] {
    const auto add_to = [&](auto& held) {
      held.ui_in |= bits.ui_in;
      held.uio_in |= bits.uio_in;
    };
    FrameInput input = stimulus();
    add_to(input);
    for (HeldInputs& held : input.opening) add_to(held.inputs);
    return input;
  };
  return {with_fixed_bits, frames.value_or(plan.frames)};
}

OptionGroup TraceOptions::options() {
  return {"The run",
          {{"--trace", "FILE.fst", "Save every signal's waveform", text(file)},
           {.names = "--trace-frames",
            .value = "A:B",
            .help = "The first and last to trace; 0:0 by default",
            .store = text(frames),
            .needs = "--trace"}}};
}

std::optional<TraceRequest> TraceOptions::request() const {
  if (file.empty()) return std::nullopt;
  TraceRequest request{file};
  std::istringstream range(frames);
  char colon = 0;
  range >> request.first_frame >> colon >> request.last_frame;
  if (!range || !range.eof() || colon != ':' || request.first_frame < 0 ||
      request.last_frame < request.first_frame) {
    throw BadInput("--trace-frames: '{}' is not FIRST:LAST, such as 0:2", frames);
  }
  if (file.extension() != ".fst") {
    throw BadInput("--trace: {} must end in .fst, the format written", file.string());
  }
  require_writable(file);
  return request;
}

OptionGroup ViewOptions::orientation_option() {
  return {"Options",
          {{"--orientation", "",
            "As the player sees it (built-in chips), or as on the wire (other designs)",
            one_of(orientation, {"upright", "signal"})}}};
}

OptionGroup ViewOptions::options() {
  OptionGroup group = orientation_option();
  group.options.push_back({"--raster", "", "Show the blanking and sync pulses too", flag(raster)});
  group.options.push_back({"--wav", "FILE.wav", "Save the design's sound", text(wav)});
  return group;
}

void RunOptions::note_unused() const {
  target.note_unused_liberty();
  if (target.built_in() && stimulus.bits_used().uio_in != 0) {
    note("uio_in has no effect: the built-in chips drive every uio pin");
  }
  if (target.built_in() || stimulus.autopilot) return;
  const ChipOptions& chip = target.chip;
  for (const auto& [name, given] :
       {std::pair{"--chip", !chip.chip.empty()}, std::pair{"--map", !chip.map.empty()},
        std::pair{"--pose", !chip.pose.empty()}}) {
    if (given) note(fmt::format("{} has no effect: --design shows what is built into it", name));
  }
}

void RunOptions::note_unused_seed(const Target& chosen) const {
  const bool random = stimulus.autopilot || chosen.power_up.state == PowerUp::State::kRandom;
  if (random || target.seed == PowerUp().seed) return;
  note(fmt::format("--seed has no effect without --power-up random or --autopilot{}",
                   target.built_in() ? "" : ", unless the design calls $random"));
}

Image RunOptions::picture(const Monitor& monitor) const {
  const Image image = monitor.picture(shown());
  return upright() ? turned_clockwise(image) : image;
}

}  // namespace raycaster
