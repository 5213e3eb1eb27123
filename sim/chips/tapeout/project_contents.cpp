// What an exported project says about a chip, and the picture that its test expects.
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "golden/buttons.h"
#include "golden/chip.h"
#include "sim/base/png.h"
#include "sim/chips/tapeout/export_record.h"

namespace raycaster {
namespace {

// A step and a turn, so that the test's picture depends on the buttons too.
constexpr uint8_t kTestButtons = golden::kForward | golden::kLeft;

// Adds the golden model's first picture to the files, and its uio_out to the values.
void add_first_frame(const ExportRecord& contents, Texts& files, Texts& values) {
  using namespace golden;
  golden::Chip chip(contents.chip->make_game(contents.world));
  while (chip.beam().vpos != 0) chip.run({.ui_in = kTestButtons}, kLineClocks);
  values["BUTTONS"] = fmt::format("{:#04x}", kTestButtons);
  values["UIO_OUT"] = fmt::format("{:#04x}", chip.run({}, 1).pins[0].uio_out());

  Image image(kWidth, kHeight);
  std::string ppm = fmt::format("P6 {} {} 255\n", kWidth, kHeight);
  std::array<Colour, kWidth> line;
  for (int vpos = 0; vpos < kHeight; ++vpos) {
    chip.game().paint(vpos, line);
    for (int hpos = 0; hpos < kWidth; ++hpos) {
      const auto level = [&](int shift) { return uint8_t(85 * (line[hpos] >> shift & 3)); };
      image.at(hpos, vpos) = rgb(level(4), level(2), level(0));
      ppm += {char(level(4)), char(level(2)), char(level(0))};
    }
  }
  files["test/expected.ppm"] = ppm;
  files["docs/frame.png"] = encode_png(turned_clockwise(image));
}

PinLabels pin_labels(const ExportRecord& record) {
  PinLabels labels = {.ui = {"forward", "back", "turn left", "turn right", "demo", "wall colour[0]",
                             "wall colour[1]"}};
  labels.ui[7] = record.chip->make_game(record.world)->name_of_input_7();
  std::ranges::copy(golden::kVideoPinNames, labels.uo.begin());
  std::ranges::copy(golden::kDebugPinNames, labels.uio.begin());
  return labels;
}

YAML::Node about_chip(const ChipKind& chip) {
  return YAML::Load(
      read_file(share_dir() / fmt::format("constraints/tinytapeout/chips/{}.yaml", chip.name)));
}

}  // namespace

RoutedLayout routed_layout(const ChipKind& chip) {
  const YAML::Node routed = about_chip(chip)["routed"];
  return {routed["pdk"].as<std::string>(),
          routed["tiles"].as<std::string>(),
          {routed["density"].as<int>(), routed["hold_margin_ns"].as<double>(),
           routed["why"].as<std::string>()}};
}

ProjectContents project_contents(const ExportRecord& record) {
  ProjectContents contents = {.rtl = record.chip->rtl(record.world),
                              .details = record.details,
                              .labels = pin_labels(record),
                              .templates = "chips/project",
                              .values = about_chip(*record.chip)["values"].as<Texts>(),
                              .files = record_files(record),
                              .routed = routed_layout(*record.chip)};
  contents.values["MAP"] = format_map(record.world);
  add_first_frame(record, contents.files, contents.values);
  return contents;
}

}  // namespace raycaster
