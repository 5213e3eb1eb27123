#include "sim/core/monitor/picture_decoder.h"

namespace raycaster {
namespace {

uint8_t level_of(unsigned sample, const std::vector<int>& pins) {
  if (pins.empty()) return 0;
  unsigned value = 0;
  for (const int pin : pins) value = value << 1 | (sample >> pin & 1);
  const unsigned full = (1U << pins.size()) - 1;
  return (value * 255 + full / 2) / full;
}

bool is_active(Sample sample, int pin, Polarity polarity) {
  return ((sample >> pin & 1) != 0) == (polarity == Polarity::kPositive);
}

Pixel mixed(Pixel a, Pixel b) { return kBlack | ((a >> 1 & 0x7f7f7f) + (b >> 1 & 0x7f7f7f)); }

void paint_picture(const Lines& lines, const Layout& layout, Image& image, auto colour_of) {
  const std::vector<int> clocks = PictureDecoder::column_clocks(layout, View::kPicture);
  for (int y = 0; y < image.height; ++y) {
    const auto [samples, offset] = lines.part(layout.window.lines.begin + y);
    const auto column_at = [&](ptrdiff_t clock) {
      return std::ranges::lower_bound(clocks, clock) - clocks.begin();
    };
    const ptrdiff_t end = column_at(offset + std::ssize(samples));
    Pixel* row = &image.at(0, y);
    for (ptrdiff_t x = column_at(offset); x < end; ++x) {
      row[x] = colour_of(samples[clocks[x] - offset]);
    }
  }
}

}  // namespace

PictureDecoder::PictureDecoder(const PinMap& map) : hsync_pin_(map.hsync), vsync_pin_(map.vsync) {
  if (map.deep_colour) {
    colour_mask_ = kLit;
    for (int colour = 0; colour < 3; ++colour) {
      for (unsigned byte = 0; uint8_t & level : deep_levels_.at(colour)) {
        level = level_of(byte++ << deep_colour_pin(colour), map.colours.at(colour));
      }
    }
    return;
  }
  for (const std::vector<int>& pins : map.colours) {
    for (const int pin : pins) colour_mask_ |= 1 << pin;
  }
  const auto& [red, green, blue] = map.colours;
  for (unsigned sample = 0; sample <= colour_mask_; ++sample) {
    palette_.push_back(rgb(level_of(sample, red), level_of(sample, green), level_of(sample, blue)));
  }
}

Image PictureDecoder::blank(const Layout& layout, View view) {
  if (view == View::kPicture) return {layout.width(), layout.height()};
  return {layout.pixels(layout.timing.clocks_per_line), layout.timing.lines_per_frame};
}

std::vector<int> PictureDecoder::column_clocks(const Layout& layout, View view) {
  const bool raster = view == View::kRaster;
  std::vector<int> clocks(raster ? layout.pixels(layout.timing.clocks_per_line) : layout.width());
  for (size_t x = 0; x < clocks.size(); ++x) {
    clocks[x] = (raster ? 0 : layout.window.clocks.begin) +
                static_cast<int>((double(x) + 0.5) * layout.clocks_per_pixel);
  }
  return clocks;
}

void PictureDecoder::paint_raster(const Lines& lines, const Layout& layout, Image& image,
                                  auto colour_of) const {
  const std::vector<int> clocks = column_clocks(layout, View::kRaster);
  const Timing& timing = layout.timing;
  const auto pixel = [&](const Sample& sample, int clock, int line) {
    const Pixel colour = colour_of(sample);
    const auto marked = [&](Pixel mark) { return colour == kBlack ? mark : mixed(colour, mark); };
    if (is_active(sample, vsync_pin_, timing.vsync_polarity)) return marked(kVsyncMark);
    if (is_active(sample, hsync_pin_, timing.hsync_polarity)) return marked(kHsyncMark);
    const bool visible = layout.window.lines.contains(line) && layout.window.clocks.contains(clock);
    return visible ? colour : marked(kPorchMark);
  };
  // A frame starts and ends within a line, and those two parts make up one row.
  for (int line = lines.first(); line <= std::min(lines.last(), image.height); ++line) {
    const auto [samples, offset] = lines.part(line);
    const Range sampled = {offset, offset + static_cast<int>(samples.size())};
    Pixel* row = &image.at(0, (line + image.height) % image.height);
    for (const int clock : clocks) {
      if (sampled.contains(clock)) *row = pixel(samples[clock - offset], clock, line);
      ++row;
    }
  }
}

void PictureDecoder::paint(const Lines& lines, const Layout& layout, View view,
                           Image& image) const {
  const auto paint_with = [&](auto colour_of) {
    if (view == View::kPicture) {
      paint_picture(lines, layout, image, colour_of);
    } else {
      paint_raster(lines, layout, image, colour_of);
    }
  };
  if (const FrameSamples& frame = lines.frame(); frame.deep_colour) {
    paint_with([&](const Sample& sample) {
      const uint32_t word = frame.deep_pins[&sample - frame.samples.data()].word;
      const auto level = [&](int colour) {
        return deep_levels_[colour][uint8_t(word >> deep_colour_pin(colour))];
      };
      return rgb(level(0), level(1), level(2));
    });
  } else {
    paint_with([palette = palette_.data(), mask = colour_mask_](Sample sample) {
      return palette[sample & mask];
    });
  }
}

}  // namespace raycaster
