#include "sim/models/board/memory.h"

#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <sstream>

#include "sim/base/error.h"
#include "sim/base/files.h"
#include "sim/base/text.h"

namespace raycaster {
namespace {

// In the order of uio[0] to uio[7].
constexpr std::array<std::string_view, 8> kPmodSignals = {"cs",  "sd0", "sd1",   "sck",
                                                          "sd2", "sd3", "ram_a", "ram_b"};
enum PmodSignal { kCs, kSd0, kSd1, kSck, kSd2, kSd3, kRamA, kRamB };
constexpr std::array kDataLines = {kSd0, kSd1, kSd2, kSd3};
constexpr std::array kChipNames = {"the flash", "PSRAM A", "PSRAM B"};

using PmodPins = std::array<std::optional<int>, 8>;  // each signal's bit of uio

// A pin that carries video or sound has been taken from its PSRAM, as the Audio Pmod takes uio[7].
PmodPins usual_pins(Design& design, const Overrides& overrides) {
  const bool audio_is_assumed =
      design.labels.uio[7].empty() && lower_case(overrides.pins).find("audio") == std::string::npos;
  if (audio_is_assumed && design.pins.audio == kAudioPmodPin) design.pins.audio.reset();
  PmodPins pins = {0, 1, 2, 3, 4, 5, 6, 7};
  for (const int ram : {kRamA, kRamB}) {
    const int pin = kUioPin0 + ram;
    if (design.pins.audio == pin || !video_signal_on(design.pins, pin).empty()) pins[ram].reset();
  }
  return pins;
}

// A signal that is moved takes its pin from the one that was there.
void move_pins(PmodPins& pins, std::string text) {
  static const std::regex kEntry(R"((\w{1,5})=(?:uio\[?([0-7])\]?|none))");
  std::erase(text, ' ');
  std::istringstream entries(lower_case(text));
  for (std::string entry; std::getline(entries, entry, ',');) {
    std::smatch match;
    std::regex_match(entry, match, kEntry);
    const auto* signal = std::ranges::find(kPmodSignals, match.str(1));
    if (signal == kPmodSignals.end()) {
      throw BadInput("--flash-pins: '{}' is not such as sd2=uio6 or ram_b=none; the names are {}",
                     entry, fmt::join(kPmodSignals, ", "));
    }
    const auto pin = match[2].matched ? std::optional(std::stoi(match[2])) : std::nullopt;
    std::ranges::replace(pins, pin, std::optional<int>());
    pins.at(signal - kPmodSignals.begin()) = pin;
  }
  if (!pins[kSck]) throw BadInput("--flash-pins: sck is left with no pin");
}

std::string read_flash(const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  for (const char* other : {".hex", ".ihex", ".mem", ".uf2", ".elf"}) {
    if (extension != other) continue;
    throw BadInput(
        "--flash takes the flash's raw bytes, and {} is named as another format. Convert "
        "it, as with 'objcopy -O binary' or 'xxd -r -p'",
        file.string());
  }
  std::error_code unknown;
  if (const auto size = fs::file_size(file, unknown); !unknown && size > QspiChip::kFlashBytes) {
    throw BadInput("{} has {} bytes, and the flash holds 16 MiB", file.string(), size);
  }
  return read_file(file, QspiChip::kFlashBytes);
}

QspiMode mode_named(const std::string& name) {
  if (name == "qpi") return QspiMode::kQpi;
  return name == "continuous" ? QspiMode::kContinuous : QspiMode::kSpi;
}

}  // namespace

// A chip select that the design does not drive is pulled high.
PmodWiring attach_pmod(Design& design, const Overrides& overrides) {
  const FlashOptions& options = overrides.flash;
  design.flash_file = options.file;
  design.pmod = {std::make_shared<const std::string>(read_flash(options.file)),
                 mode_named(options.mode), mode_named(options.psram_mode)};
  for (const char* name : {"pmod_clocks", "pmod_answer", "pmod_rising", "pmod_falling"}) {
    design.registers.push_back({"raycaster_qspi_pmod", name});
  }
  PmodPins pins = usual_pins(design, overrides);
  move_pins(pins, options.pins);

  const auto gather = [&](const std::vector<PmodSignal>& signals, const char* form, int absent) {
    std::vector<std::string> bits;
    for (const PmodSignal signal : signals) {
      const std::optional<int> pin = pins.at(signal);
      bits.push_back(pin ? fmt::format(fmt::runtime(form), *pin) : fmt::format("1'b{}", absent));
    }
    return fmt::format("{{{}}}", fmt::join(bits, ", "));
  };
  const std::vector<PmodSignal> lines(kDataLines.rbegin(), kDataLines.rend());
  std::vector<std::string> levels;
  for (int pin = 7; pin >= 0; --pin) {
    const auto line =
        std::ranges::find(kDataLines, pin, [&](auto each) { return pins.at(each).value_or(-1); }) -
        kDataLines.begin();
    levels.push_back(line == std::ssize(kDataLines)
                         ? fmt::format("uio_in[{}]", pin)
                         : fmt::format("sd_driven[{0}] ? sd_in[{0}] : uio_in[{1}]", line, pin));
  }
  const int half_clocks = int(double(options.latency_ns.value_or(0)) * 2 * design.clock_hz / 1e9);
  return {.module = "\n`line 1 \"qspi-pmod\" 0\n" + read_file(share_dir() / "parts/qspi_pmod.v"),
          .instance = fmt::format(
              "  wire [3:0] sd_in, sd_driven;\n"
              "  raycaster_qspi_pmod #({}) pmod (clk, rst_n, {}, {}, {}, {}, sd_in, sd_driven);\n",
              half_clocks, gather({kSck}, "uio_out[{0}] & uio_oe[{0}]", 0),
              gather({kRamB, kRamA, kCs}, "uio_out[{0}] | !uio_oe[{0}]", 1),
              gather(lines, "uio_out[{}]", 1), gather(lines, "uio_oe[{}]", 0)),
          .uio_in = fmt::format("{{{}}}", fmt::join(levels, ", "))};
}

std::vector<std::string> describe_faults(const QspiPmod& pmod) {
  using Fault = QspiPmod::Fault;
  std::vector<std::string> sentences;
  for (const Fault& fault : pmod.faults()) {
    const char* chip = kChipNames.at(fault.chip);
    std::string text = fmt::format("on clock {}, ", fault.clock);
    if (fault.kind == Fault::kAgainstDesign || fault.kind == Fault::kAgainstMemory) {
      text += fmt::format("SD{} has two drivers: {}, answering {:02X}h, and {}", fault.line, chip,
                          fault.command,
                          fault.kind == Fault::kAgainstDesign ? "the design" : "another memory");
    } else {
      text += fmt::format("{} gets the unknown command {:02X}h in {} mode", chip, fault.command,
                          fault.kind == Fault::kUnknownQpiCommand ? "QPI" : "SPI");
    }
    if (fault.count > 1) text += fmt::format(" (and {} more of this kind)", fault.count - 1);
    if (fault.kind == Fault::kUnknownCommand) {
      text += fmt::format(". If it should start in another mode, give --{}-mode",
                          fault.chip == 0 ? "flash" : "psram");
    }
    if (fault.chip != 0 && fault.kind != Fault::kAgainstDesign) {
      text += fmt::format(". If its select pin has another use, give --flash-pins {}=none",
                          kPmodSignals.at(kRamA + fault.chip - 1));
    }
    sentences.push_back(text);
  }
  return sentences;
}

}  // namespace raycaster
