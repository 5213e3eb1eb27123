// When each pixel of a picture was drawn.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace raycaster {

// Times are ages: 0 is the newest clock that the monitor was fed, and 1 the clock before it.
struct PixelClocks {
  static constexpr int64_t kNotDrawn = -1;

  int width() const { return int(columns.size()); }
  int height() const { return int(rows.size()); }

  // Nothing for a pixel that is outside the picture, or has not been drawn.
  std::optional<int64_t> age(int x, int y) const {
    if (x < 0 || x >= width() || y < 0 || y >= height()) return std::nullopt;
    for (const int64_t start : {rows[y].in_progress, rows[y].last}) {
      if (start >= columns[x]) return start - columns[x];
    }
    return std::nullopt;
  }

  // The age of a row's hsync edge, in the frame in progress and in the last.
  struct Row {
    int64_t in_progress = kNotDrawn;
    int64_t last = kNotDrawn;
  };
  std::vector<Row> rows;
  std::vector<int> columns;  // clocks after that edge
};

}  // namespace raycaster
