#include "golden/map.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <optional>
#include <stdexcept>

#include "sim/base/text.h"

namespace raycaster::golden {
namespace {

constexpr std::string_view kWalls = "#1";
constexpr std::string_view kFloors = ".0";
constexpr std::string_view kStarts = ">^<vV";  // a quarter turn apart
constexpr std::string_view kSeparators = " \t,;\"";

bool among(std::string_view set, char c) { return set.find(c) != std::string_view::npos; }

struct Symbol {
  char value;
  int line;
  int column;

  bool is_cell() const { return among(kWalls, value) || among(kFloors, value) || is_start(); }
  bool is_start() const { return among(kStarts, value); }
};
using Row = std::vector<Symbol>;

struct Errors {
  std::string_view source;

  std::invalid_argument at(const Symbol& symbol, const std::string& cause) const {
    return std::invalid_argument(
        fmt::format("{}: line {}, column {}: {}", source, symbol.line, symbol.column, cause));
  }
};

std::vector<Row> rows_with_symbols(const std::vector<std::string>& lines) {
  std::vector<Row> rows;
  for (int line = 1; const std::string& text : lines) {
    Row row;
    for (int column = 1; const char c : text) {
      if (!among(kSeparators, c)) row.push_back({c, line, column});
      ++column;
    }
    if (!row.empty()) rows.push_back(std::move(row));
    ++line;
  }
  return rows;
}

// A row with a typo is still mostly cells, and has no word in it.
bool is_bare_row(const Row& row) {
  constexpr int kWordLength = 3;
  const auto is_letter = [](const Symbol& symbol, bool) {
    return std::isalpha(static_cast<unsigned char>(symbol.value)) != 0;
  };
  const bool has_word =
      std::search_n(row.begin(), row.end(), kWordLength, true, is_letter) != row.end();
  return !has_word && std::ranges::count_if(row, &Symbol::is_cell) * 2 > std::ssize(row);
}

// Whether there are `width` cells side by side, as in a row with a remark beside it. Words with
// only wall on both sides are a banner.
bool holds_row(const Row& row, size_t width) {
  const auto is_cell = [](const Symbol& symbol, bool) { return symbol.is_cell(); };
  const auto cells = std::search_n(row.begin(), row.end(), width, true, is_cell);
  if (cells == row.end()) return false;
  const auto is_hash = [](const Symbol& symbol) { return symbol.value == kWalls[0]; };
  return !(is_hash(row.front()) && is_hash(row.back()) &&
           std::all_of(cells, cells + width, is_hash));
}

// The first line that could be meant as a row. Those above it are the title.
std::vector<Row>::const_iterator first_row(const std::vector<Row>& rows) {
  constexpr size_t kLeastWidth = 3;
  const auto bare = std::ranges::find_if(rows, is_bare_row);
  const size_t width = std::max(kLeastWidth, bare == rows.end() ? 0 : bare->size());
  return std::find_if(rows.begin(), bare, [&](const Row& row) { return holds_row(row, width); });
}

void check_shape(const std::vector<Row>& rows, const Errors& errors) {
  const size_t width = rows.front().size();
  for (size_t index = 0; const Row& row : rows) {
    if (const auto typo = std::ranges::find_if_not(row, &Symbol::is_cell); typo != row.end()) {
      const bool printable = std::isprint(static_cast<unsigned char>(typo->value)) != 0;
      throw errors.at(*typo,
                      fmt::format("{} is no cell; use # or 1 for wall, . or 0 for floor, "
                                  "and one of > ^ < v for the start",
                                  printable ? fmt::format("'{}'", typo->value) : "this character"));
    }
    if (row.size() > kMapSize) {
      throw errors.at(row[kMapSize],
                      fmt::format("too wide: {} cells, and the limit is {}", row.size(), kMapSize));
    }
    if (index++ == kMapSize) {
      throw errors.at(row.front(),
                      fmt::format("too tall: {} rows, and the limit is {}", rows.size(), kMapSize));
    }
    if (row.size() != width) {
      throw errors.at(row[std::min(row.size() - 1, width)],
                      fmt::format("ragged row: {} cells, but line {} has {} (a blank is no cell)",
                                  row.size(), rows.front().front().line, width));
    }
  }
}

}  // namespace

void Map::set_wall(Pair cell, bool wall) {
  if (interior(cell) && wall != this->wall(cell)) rows_[cell[kY]] ^= uint32_t{1} << cell[kX];
}

std::vector<Pair> Map::floor_cells() const {
  std::vector<Pair> cells;
  for (int y = kMapSize - 1; y >= 0; --y) {
    for (int x = 0; x < kMapSize; ++x) {
      if (!wall({x, y})) cells.push_back({x, y});
    }
  }
  return cells;
}

World parse_map(std::string_view text, std::string_view source, std::vector<std::string>* notes) {
  const Errors errors{source};
  const std::vector<std::string> lines = split_lines(text, source);
  std::vector<Row> rows = rows_with_symbols(lines);
  const auto first = first_row(rows);
  for (auto title = rows.cbegin(); notes != nullptr && title != first; ++title) {
    const int line = title->front().line;
    notes->push_back(title_note(source, line, lines[line - 1]));
  }
  rows.erase(rows.begin(), first);
  if (rows.empty()) {
    throw errors.at({0, 1, 1}, "no rows of cells; use # or 1 for wall and . or 0 for floor");
  }
  check_shape(rows, errors);

  World world;
  std::optional<Symbol> start;
  const int height = std::ssize(rows);
  const int width = std::ssize(rows.front());
  for (int y = height - 1; y >= 0; --y) {
    for (int x = 0; x < width; ++x) {
      const Symbol& symbol = rows[height - 1 - y][x];
      if (among(kWalls, symbol.value)) continue;
      if (x == 0 || y == 0 || x == width - 1 || y == height - 1) {
        throw errors.at(symbol, "the map must be closed by wall all round, but this cell is open");
      }
      world.map.set_wall({x, y}, false);
      if (!symbol.is_start()) continue;
      if (start) {
        throw errors.at(symbol, fmt::format("a second start; the first is at line {}, column {}",
                                            start->line, start->column));
      }
      start = symbol;
      const int quarters = int(kStarts.find(char(std::tolower(symbol.value))));
      world.start = Pose::centred({x, y}, quarters * kQuarterTurn);
    }
  }
  const std::vector<Pair> floor = world.map.floor_cells();
  if (floor.empty()) throw errors.at(rows.front().front(), "the map has no floor cell to start on");
  if (!start) world.start = Pose::centred(floor.front(), 0);
  return world;
}

std::string format_map(const World& world) {
  const char start = kStarts[(world.start.angle + kQuarterTurn / 2) % kAngles / kQuarterTurn];
  std::string text;
  for (int y = kMapSize - 1; y >= 0; --y) {
    for (int x = 0; x < kMapSize; ++x) {
      const Pair cell = {x, y};
      text += world.map.wall(cell) ? kWalls[0] : cell == world.start.cell() ? start : kFloors[0];
    }
    text += '\n';
  }
  return text;
}

}  // namespace raycaster::golden
