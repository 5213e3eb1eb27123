#include "golden/arcade/art.h"

#include <fmt/core.h>

#include <bit>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "sim/base/text.h"

namespace raycaster::golden {
namespace {

constexpr std::string_view kMarks = ".-+#";
constexpr std::string_view kSpaces = " \t";
constexpr int kStripWidth = 4;

struct Entry {
  std::string_view file;
  std::string_view constant;
  Picture Art::*picture;
  Picture::Shape shape;
};

constexpr std::array<Entry, 7> kEntries = {{
    {"walls", "WALLS", &Art::walls, {16, 16, 2, false}},
    {"monster", "MONSTER", &Art::monster, {8, 16, 2}},
    {"health_kit", "HEALTH_KIT", &Art::health_kit, {8, 16}},
    {"gun", "GUN", &Art::gun, {8, 16}},
    {"flash", "FLASH", &Art::flash, {8, 8}},
    {"status_bar", "STATUS_BAR", &Art::status_bar, {64, 8}},
    {"digits", "DIGITS", &Art::digits, {4, 8, 10, false}},
}};

struct Place {
  std::string_view source;
  int line = 0;

  std::invalid_argument error(size_t index, const std::string& cause) const {
    return std::invalid_argument(
        fmt::format("{}: line {}, column {}: {}", source, line, index + 1, cause));
  }
};

// "colours RGB RGB RGB", for the marks after the dot.
std::array<Colour, kInks> parse_colours(const std::string& line, const Place& place) {
  std::array<Colour, kInks> colours = {};
  std::istringstream words(line);
  std::string word;
  words >> word;
  size_t at = line.find(word) + word.size();
  for (int ink = 1; ink < kInks; ++ink) {
    const bool found = bool(words >> word);
    if (found) at = line.find(word, at);
    if (!found || word.size() != 3 || word.find_first_not_of("0123") != std::string::npos) {
      throw place.error(at,
                        fmt::format("expected the colour of '{}': three digits from 0 to 3, for "
                                    "red, green and blue, such as 310",
                                    kMarks[ink]));
    }
    for (const char level : word) colours[ink] = colours[ink] << 2 | (level - '0');
    at += word.size();
  }
  if (words >> word) {
    throw place.error(line.find(word, at), "too many colours; there is one each for - + and #");
  }
  return colours;
}

void parse_row(const std::string& line, const Place& place, int y, Picture& picture) {
  const auto [width, height, frames, coloured] = picture.shape;
  if (y == height) throw place.error(0, fmt::format("too many rows; the picture has {}", height));
  int x = 0;
  for (size_t at = 0; at < line.size(); ++at) {
    if (kSpaces.find(line[at]) != std::string_view::npos) continue;
    const size_t ink = kMarks.find(line[at]);
    if (ink == std::string_view::npos) {
      throw place.error(at, "this character is no mark; use . - + or #, and // for a comment");
    }
    if (x == width * frames) {
      throw place.error(at, fmt::format("too many marks; a row has {}", width * frames));
    }
    picture.inks[(x / width * height + y) * width + x % width] = ink;
    ++x;
  }
  if (x < width * frames) {
    throw place.error(
        line.find_last_not_of(kSpaces) + 1,
        fmt::format("{} marks, but a row has {} (a space is no mark)", x, width * frames));
  }
}

// A constant with `values[0]` in its lowest bits, and a line of text for each `per_line` of them.
std::string packed(std::string_view name, const std::vector<uint8_t>& values, int bits,
                   size_t per_line) {
  std::string text = fmt::format("localparam [{}:0] {} = {{", values.size() * bits - 1, name);
  for (size_t index = values.size(); index-- > 0;) {
    if ((index + 1) % per_line == 0) text += fmt::format("\n  {}'b", per_line * bits);
    text += fmt::format("{:0{}b}", values[index], bits);
    if (index % per_line == 0 && index > 0) text += ',';
  }
  return text + "\n};\n";
}

// The picture in the layout that `art_verilog` describes. It takes fewer gates than whole rows of
// plain inks do.
Picture as_in_rtl(const Picture& picture) {
  const Picture::Shape& shape = picture.shape;
  const auto code = [&](int ink) { return shape.coloured ? ink ^ ink >> 1 : ink; };
  Picture held{shape, {}};
  for (int left = 0; left < shape.width * shape.frames; left += kStripWidth) {
    for (int y = 0; y < shape.height; ++y) {
      for (int x = left; x < left + kStripWidth; ++x) {
        held.inks.push_back(code(picture.ink(x % shape.width, y, x / shape.width)));
      }
    }
  }
  held.inks.resize(std::bit_ceil(held.inks.size()));  // a texel at every address
  for (int ink = 0; ink < kInks; ++ink) held.colours[code(ink)] = picture.colours[ink];
  return held;
}

}  // namespace

Picture parse_picture(std::string_view text, std::string_view source, Picture::Shape shape) {
  Picture picture{shape, std::vector<uint8_t>(size_t(shape.width) * shape.height * shape.frames)};
  Place place{source};
  int rows = 0;
  bool has_colours = false;
  for (std::string line : split_lines(text, source)) {
    ++place.line;
    line = lower_case(line.substr(0, line.find("//")));
    const size_t start = line.find_first_not_of(kSpaces);
    if (start == std::string::npos) continue;
    if (line.compare(start, 4, "colo") != 0) {
      parse_row(line, place, rows++, picture);
    } else if (!shape.coloured) {
      throw place.error(start, "the chip colours this picture itself; remove this line");
    } else if (std::exchange(has_colours, true)) {
      throw place.error(start, "a second line of colours");
    } else {
      picture.colours = parse_colours(line, place);
    }
  }
  if (rows < shape.height) {
    throw place.error(0, fmt::format("{} rows, but the picture has {}", rows, shape.height));
  }
  if (shape.coloured && !has_colours) {
    throw place.error(0, "no colours for - + and #; add a line such as: colours 000 310 333");
  }
  return picture;
}

Art parse_art(const ArtFiles& files) {
  Art art;
  for (const Entry& entry : kEntries) {
    const std::string source = fmt::format("rtl/arcade/art/{}.txt", entry.file);
    const auto file = files.find(entry.file);
    if (file == files.end()) throw std::invalid_argument(source + ": the file is missing");
    art.*entry.picture = parse_picture(file->second, source, entry.shape);
  }
  return art;
}

const Art& built_in_art() {
  static const Art art = parse_art(built_in_art_files());
  return art;
}

std::string art_verilog(const Art& art) {
  std::string text =
      "// The text pictures of the arcade chip, in strips four texels wide. The ink of texel\n"
      "// {frame, x / 4, y, x % 4} has its high bit in NAME_1 and its low bit in NAME_0. Where "
      "each\n"
      "// of the four inks has a colour, of six bits, they are numbered in Gray code.\n\n"
      "/* verilator lint_off UNUSEDPARAM */\n";
  for (const Entry& entry : kEntries) {
    const Picture picture = as_in_rtl(art.*entry.picture);
    for (const int bit : {1, 0}) {
      std::vector<uint8_t> plane = picture.inks;
      for (uint8_t& ink : plane) ink = ink >> bit & 1;
      text += packed(fmt::format("{}_{}", entry.constant, bit), plane, 1,
                     size_t(kStripWidth) * picture.shape.height);
    }
    if (!picture.shape.coloured) continue;
    text += packed(fmt::format("{}_COLOURS", entry.constant),
                   {picture.colours.begin(), picture.colours.end()}, 6, kInks);
  }
  return text + "/* verilator lint_on UNUSEDPARAM */\n";
}

}  // namespace raycaster::golden
