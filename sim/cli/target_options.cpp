#include "sim/cli/target_options.h"

#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/chips/world.h"
#include "sim/cli/run_options.h"
#include "sim/gates/cells.h"
#include "sim/gates/netlist/netlist_engine.h"
#include "sim/models/project/project_info.h"

namespace raycaster {
namespace {

double frequency(const std::string& given) {
  const std::optional<double> hz = parse_frequency(given);
  if (!hz) throw BadInput("'{}' is no clock for video; give one such as 25.175MHz", given);
  return *hz;
}

// In lower case, without a comment that follows it.
std::string bare_value(const ScriptSetting& setting) {
  const std::string value = setting.value.substr(0, setting.value.find('#'));
  return lower_case(value.substr(0, value.find_last_not_of(" \t") + 1));
}

std::vector<Option> flash_options(FlashOptions& flash, const std::string& design_option) {
  const Store latency = {[&flash](const std::string& given) {
    constexpr uint64_t kMostNs = 200;
    const bool has_unit = lower_case(given).ends_with("ns");
    flash.latency_ns = whole_number(given.substr(0, given.size() - (has_unit ? 2 : 0)), 0, kMostNs);
  }};
  std::vector<Option> options = {
      {"--flash", "FILE", "Attach the QSPI Pmod, with this in its flash", text(flash.file)},
      {"--flash-latency", "NS", "The round trip to it; 0 by default, and about 21 on a board",
       latency},
      {"--flash-mode", "", "The flash's mode after reset",
       one_of(flash.mode, {"spi", "qpi", "continuous"})},
      {"--psram-mode", "", "The PSRAMs' mode after reset",
       one_of(flash.psram_mode, {"spi", "qpi"})},
      {"--flash-pins", "MAP", "Such as sd2=uio6,ram_b=none", text(flash.pins)}};
  for (Option& option : options) option.needs = "--flash";
  options.front().needs = design_option;
  return options;
}

void note_other_chip(const Design& design, const ChipKind& taken) {
  for (const ChipKind& chip : chip_kinds()) {
    if (&chip == &taken || chip.top != design.top) continue;
    note(fmt::format("{0} is held against the {1} chip; for the {2} chip, add --chip {2}",
                     design.top, taken.name, chip.name));
  }
}

}  // namespace

OptionGroup ChipOptions::options() {
  std::vector<std::string> names;
  for (const ChipKind& kind : chip_kinds()) names.emplace_back(kind.name);
  return {"The chip",
          {{"--chip", "", "Which built-in chip; classic by default", one_of(chip, names)},
           {"--map", "FILE", "The maze", text(map)},
           {"--pose", "X,Y,ANGLE", "Where to start, in cells and 64ths of a turn", text(pose)}}};
}

void ChipOptions::take_settings(const ScriptFile& file, const fs::path& path) {
  const auto take = [&](std::string_view name, const auto& use) {
    const auto setting =
        std::ranges::find(file.settings.rbegin(), file.settings.rend(), name, &ScriptSetting::name);
    try {
      if (setting != file.settings.rend()) use(*setting);
    } catch (const std::exception& error) {
      throw BadInput("{}: line {}: {}", path.string(), setting->line, error.what());
    }
  };
  const bool own_map = !map.empty();
  golden::World world = default_world();
  take("chip", [&](const ScriptSetting& setting) {
    if (chip.empty()) chip = find_chip(bare_value(setting)).name;
  });
  take("map", [&](const ScriptSetting& setting) {
    if (!own_map) world = read_world(map = folder_of_script(path) / setting.value);
  });
  take("pose", [&](const ScriptSetting& setting) {
    if (pose.empty() && own_map) {
      note("--map brings its own start; the script was played from --pose " + bare_value(setting));
    } else if (pose.empty()) {
      parse_pose(pose = bare_value(setting), world.map);
    }
  });
}

ExportRecord ChipOptions::contents(const std::optional<ExportRecord>& record) const {
  ExportRecord chosen = record ? *record : ExportRecord{&chip_kinds().front(), default_world()};
  if (!chip.empty()) chosen.chip = &find_chip(chip);
  std::vector<std::string> notes;
  if (!map.empty()) chosen.world = read_world(map, &notes);
  std::ranges::for_each(notes, note);
  if (!pose.empty()) chosen.world.start = parse_pose(pose, chosen.world.map);
  return chosen;
}

OptionGroup DesignOptions::options(const std::string& name) {
  const Store clock = {[this](const std::string& given) { overrides.clock_hz = frequency(given); }};
  std::vector<Option> options = {
      {"--top", "MODULE", "Its top module", text(overrides.top)},
      {"--source", "FILE", "A source file, in place of info.yaml's", texts(overrides.sources)},
      {"-I,--include", "DIR", "A folder of include files", texts(overrides.include_paths)},
      {"-D,--define", "NAME[=VALUE]", "A Verilog macro", texts(overrides.defines)},
      {"--clock-hz", "HZ", "Its clock", clock},
      {"--pins", "MAP", "Such as hsync=uo7,r=uo0:uo4, or clock=clk25,r=red[7:4]",
       text(overrides.pins)}};
  for (Option& option : options) option.needs = name;
  std::ranges::copy(flash_options(overrides.flash, name), std::back_inserter(options));
  options.insert(options.begin(),
                 {name, "PATH",
                  takes_captures ? "A project folder, Verilog file, netlist, or VCD or FST capture"
                                 : "A project folder, Verilog file or netlist",
                  text(path), !name.starts_with('-')});
  options.push_back(liberty_option());
  return {"Another design", options};
}

Option DesignOptions::liberty_option() {
  const auto take = [this](const std::string& given) {
    liberties.emplace_back(given);
    overrides.liberty = liberties.front();
  };
  return {"--liberty",
          "FILE",
          "The cells: the typical corner, then others; under $PDK_ROOT by default",
          {take, Store::kRepeated}};
}

Option DesignOptions::pdk_option() {
  return {"--pdk", "", "The process; that of the library, shuttle or netlist, else sky130",
          one_of(pdk, pdk_names())};
}

CellLibrary DesignOptions::library(const Names& cells, const std::string& shuttle) const {
  const fs::path project = path.filename() == "info.yaml" ? path / ".." : path;
  return find_library({pdk, liberties, shuttle, cells, project.lexically_normal()});
}

void DesignOptions::load_capture(Target& target) const {
  if (!takes_captures) {
    throw BadInput("{} is a capture, which only 'inspect', 'render' and 'check' take",
                   path.string());
  }
  // Its times are no guide to its clock: a testbench may use any.
  target.design = {.name = path.filename(),
                   .clock_hz = overrides.clock_hz.value_or(kDefaultClockHz),
                   .stated_clock_hz = overrides.clock_hz,
                   .pins = target.capture.emplace(path, overrides.pins).wiring.pins};
}

Design DesignOptions::load() const {
  Design design = load_with_cells(path, overrides, talkative_build());
  if (const auto reason = choose_netlist_engine(design, talkative_build())) {
    design.notes.push_back("Verilator runs this netlist, since " + *reason);
  }
  if (needs_video && !design.pins_note.empty()) note(design.pins_note);
  std::ranges::for_each(design.notes, note);
  for (const std::string& each : design.warnings) fmt::print(stderr, "warning: {}\n", each);
  if (!gamepad_use.empty()) design.pins.gamepad = true;
  return design;
}

std::vector<std::string> DesignOptions::arguments() const {
  std::vector<std::string> arguments;
  const auto add = [&](const char* name, const std::string& value) {
    if (!value.empty()) arguments.insert(arguments.end(), {name, value});
  };
  const auto add_path = [&](const char* name, const fs::path& file) {
    if (!file.empty()) add(name, fs::absolute(file).lexically_normal());
  };
  add_path("--design", path);
  add("--top", overrides.top);
  for (const fs::path& source : overrides.sources) add_path("--source", source);
  for (const fs::path& folder : overrides.include_paths) add_path("--include", folder);
  for (const std::string& define : overrides.defines) add("--define", define);
  if (overrides.clock_hz) add("--clock-hz", fmt::format("{}", *overrides.clock_hz));
  add("--pins", overrides.pins);
  const FlashOptions& flash = overrides.flash;
  add_path("--flash", flash.file);
  if (flash.latency_ns) add("--flash-latency", std::to_string(*flash.latency_ns));
  add("--flash-mode", flash.mode);
  add("--psram-mode", flash.psram_mode);
  add("--flash-pins", flash.pins);
  for (const fs::path& liberty : liberties) add_path("--liberty", liberty);
  return arguments;
}

OptionGroup TargetOptions::seed_option() {
  return {
      "Options",
      {{"--seed", "N", "Everything random follows it; 1 by default", number(seed, 0, UINT64_MAX)}}};
}

OptionGroup TargetOptions::power_up_options() {
  OptionGroup group = seed_option();
  group.options.push_back({"--power-up", "",
                           "What the flops hold before reset; random if checked, else zeros",
                           one_of(power_up, {"zeros", "ones", "random"})});
  group.options.push_back(
      {"--plain", "", "Simulate by Verilator's eval() alone, with no fast path", flag(plain)});
  return group;
}

void TargetOptions::note_unused_liberty() const {
  if (built_in() && !design.overrides.liberty.empty()) {
    note("--liberty has no effect: the built-in chips are simulated as RTL");
  }
}

void TargetOptions::note_unused_by_capture() const {
  const Overrides& given = design.overrides;
  if (is_capture(design.path) &&
      (plain || !power_up.empty() || !given.flash.file.empty() || !given.top.empty() ||
       !given.sources.empty() || !given.include_paths.empty() || !given.defines.empty() ||
       !given.liberty.empty())) {
    note(
        "a capture has already run, so the options that build and power up a design have no "
        "effect");
  }
}

Choice TargetOptions::choose(bool checked) const {
  if (!design.gamepad_use.empty() && (checked || built_in())) {
    throw BadInput("{}: a raycaster has no gamepad; its buttons are forward, back, left and so on",
                   design.gamepad_use);
  }
  const std::optional<ExportRecord> record = read_record(design.path);
  auto [kind, world, details] = chip.contents(record);
  if (record && world.map == record->world.map && chip.pose.empty()) world = record->world;
  if (record && (kind != record->chip || world != record->world)) {
    const char* other = kind != record->chip             ? "chip"
                        : world.map != record->world.map ? "map"
                                                         : "pose";
    note(fmt::format(
        "{0} was exported with another {1}; leave out --{1} to use the one that it records",
        design.path.string(), other));
  }
  Target target = built_in() ? chip_target(*kind, world) : chip_target(*kind, world, {});
  if (is_capture(design.path)) {
    design.load_capture(target);
  } else if (!built_in()) {
    target.design = design.load();
  }
  if (checked) require_bare_tiny_tapeout(target.design);
  if (checked && !record && chip.chip.empty()) note_other_chip(target.design, *kind);
  if (checked && std::exchange(target.design.pins.gamepad, false)) {
    note("the gamepad is left out: the golden model has buttons on ui_in[6:4]");
  }
  target.arguments = design.arguments();
  target.design.plain = plain;
  if (plain) target.arguments.emplace_back("--plain");
  if (!design.liberties.empty()) find_library({.files = design.liberties});  // refuses a bad file
  const auto golden = golden_of(*target.specification).in_world(world);
  if (!checked && !built_in()) target.specification = nullptr;

  using enum PowerUp::State;
  target.power_up = {target.specification ? kRandom : kZeros, seed};
  for (const PowerUp::State state : {kZeros, kOnes, kRandom}) {
    if (name_of(state) == power_up) target.power_up.state = state;
  }
  target.power_up.zeros_everywhere = power_up == name_of(kZeros);
  if (target.capture && checked) require_reset(*target.capture);
  return {target, golden};
}

void require_bare_tiny_tapeout(const Design& design) {
  if (design.pmod) {
    throw BadInput("--flash is for 'play', 'render', 'inspect', 'bench' and 'check --against'");
  }
  if (design.pins.ports.empty() && !design.is_for_fpga) return;
  throw BadInput(
      "{} has {}, so only 'play', 'render', 'inspect', 'bench' and 'check --against' take it",
      design.name,
      design.pins.ports.empty() ? "an FPGA's cells" : "ports other than Tiny Tapeout's");
}

void require_reset(const Capture& capture) {
  if (capture.starts_with_reset) return;
  throw BadInput(
      "{} has no reset in it, and a reference starts from one. Capture rst_n too, and name it with "
      "--pins reset=NAME if need be",
      capture.file.string());
}

std::string describe_chance(const Target& target) {
  if (target.capture) return "from a capture";
  return fmt::format("seed {}, power-up {}", target.power_up.seed, name_of(target.power_up.state));
}

}  // namespace raycaster
