#include "sim/core/monitor/monitor.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "sim/core/monitor/frame_faults.h"

namespace raycaster {
namespace {

// The most by which a run overshoots the end of a frame of unknown length.
constexpr int kSearchClocks = 16;

// For how long pins may toggle unlike syncs before that counts as a frame without sync. It is five
// frames of 640x480, in which the real syncs can be found.
constexpr int kMostRejectedClocks = 1 << 21;

const Mode& idle_mode() { return standard_modes().front(); }

// A vsync pulse straight after reset may be cut short, or be no pulse at all. It starts a frame
// only if that frame is exactly a standard's.
bool is_exact(const Timing& timing, const Mode* mode) {
  return mode != nullptr && timing.vsync_lines == mode->v.sync &&
         timing.lines_per_frame == mode->v.total() &&
         timing.clocks_per_frame == timing.clocks_per_line * int64_t{timing.lines_per_frame};
}

int wrapped(int value, int period) { return (value % period + period) % period; }

}  // namespace

Monitor::Monitor(const PinMap& map, std::optional<double> clock_hz)
    : map_(map),
      clock_hz_(clock_hz > 0.0 ? clock_hz : std::nullopt),
      separator_(map),
      decoder_(map),
      detector_(decoder_.colour_mask(), clock_hz_) {}

void Monitor::restart() {
  FaultDetector detector = std::move(detector_);
  detector.restart();
  *this = Monitor(map_, clock_hz_);
  detector_ = std::move(detector);
}

void Monitor::feed(std::span<const Pins> pins) {
  using Stop = SyncSeparator::Stop;
  for (;;) {
    const std::span<const Pins> offered = pins;
    const Stop stop = separator_.consume(pins);
    const std::span<const Pins> used = offered.first(offered.size() - pins.size());
    watch_drivers(used);
    if (finder_) finder_->feed(used);
    if (stop == Stop::kPinsUsed) return;
    const bool start_known = separator_.start_known();
    if (stop == Stop::kGaveUp) lose_sync(separator_.why_no_sync());
    separator_.start_next(stop, last_);
    if (stop == Stop::kVsync) end_frame(start_known);
    undriven_ = 0;
  }
}

// A sync must always be driven. A colour may be left to the cable's termination while it is low.
void Monitor::watch_drivers(std::span<const Pins> pins) {
  const unsigned syncs = 1 << map_.hsync | 1 << map_.vsync;
  const unsigned colours = decoder_.colour_mask();
  if (map_.deep_colour || (syncs | colours) >> kUioPin0 == 0) return;
  for (const Pins clock : pins) {
    const unsigned inputs = (clock.uio_oe() ^ 0xff) << kUioPin0;
    undriven_ |= inputs & (syncs | (colours & clock.word));
  }
}

std::string Monitor::undriven_pins() const {
  std::vector<std::string> names;
  for (int pin = kUioPin0; pin < 2 * kUioPin0; ++pin) {
    if ((undriven_ >> pin & 1) == 0) continue;
    names.push_back(fmt::format("{} ({})", pin_name(pin), video_signal_on(map_, pin)));
  }
  if (names.empty()) return "";
  return fmt::format("{} {} not driven, because uio_oe is 0 there", fmt::join(names, ", "),
                     names.size() == 1 ? "is" : "are");
}

void Monitor::lose_sync(const std::string& reason) {
  const bool sync_undriven = ((undriven_ >> map_.hsync | undriven_ >> map_.vsync) & 1) != 0;
  detector_.no_sync(sync_undriven ? undriven_pins() : reason);
  layout_.reset();
  rejected_clocks_ = 0;
  syncs_confirmed_ = false;
  if (!finder_) finder_.emplace();
}

void Monitor::end_frame(bool start_known) {
  const std::optional<Timing> timing = last_.measure();
  if (!timing) return;
  const ModeMatch match = match_mode(*timing, clock_hz_);
  if (!start_known && !is_exact(*timing, match.mode)) return;
  const Lines lines(last_, *timing);
  const bool settled = layout_ && !detector_.starting_up();
  const std::string not_sync = settled ? "" : why_not_sync(lines, *timing);
  const bool standard = match.mode != nullptr && not_sync.empty();

  const bool regular = standard && line_length_fault(lines, *timing).empty();
  if (regular || (finder_ && finder_->confirms(map_))) syncs_confirmed_ = true;
  if (syncs_confirmed_) finder_.reset();
  if (!syncs_confirmed_ && !finder_) finder_.emplace();
  if (!not_sync.empty()) {
    layout_.reset();
    if ((rejected_clocks_ += last_.size()) >= kMostRejectedClocks) lose_sync(not_sync);
    return;
  }
  rejected_clocks_ = 0;

  // One odd frame is shown as the frames before it were; odd timing that repeats is followed.
  if (settled && standard && match == ModeMatch{layout_->mode, layout_->clocks_per_pixel}) {
    layout_->timing = *timing;
  } else if (!settled || (*timing != layout_->timing && (standard || *timing == last_timing_))) {
    layout_ = Layout(*timing, match);
  }
  // Where a broken frame had colour says nothing about the frames after it.
  if (*timing != last_timing_) layout_->lit = {};
  last_timing_ = *timing;
  const bool colour_fits = layout_->fit_window(lit_box(lines, decoder_.colour_mask()));
  const std::string undriven = undriven_ == 0 ? "" : "shows that " + undriven_pins();
  detector_.add({lines, *timing, *layout_, colour_fits, undriven});
}

TimingReport Monitor::report() const {
  TimingReport report = detector_.report(layout_);
  if (finder_ && !report.faults.empty()) report.faults.front() += finder_->advice(map_);
  return report;
}

int Monitor::clocks_to_frame_end() const {
  const int clocks = separator_.frame().size();
  if (locked() && clocks <= last_.size()) return last_.size() + 1 - clocks;
  return kSearchClocks - clocks % kSearchClocks;
}

double Monitor::clock_hz() const {
  if (clock_hz_) return *clock_hz_;
  if (!layout_) return idle_mode().pixel_hz;
  return (layout_->mode != nullptr ? *layout_->mode : idle_mode()).pixel_hz *
         layout_->clocks_per_pixel;
}

double Monitor::frames_per_second() const {
  if (layout_) return clock_hz() / layout_->timing.clocks_per_frame;
  return idle_mode().pixel_hz / (idle_mode().h.total() * idle_mode().v.total());
}

// The layout of the frame in progress: the last frame's, or that of the mode that it starts like.
std::optional<Layout> Monitor::live_layout() const {
  if (layout_) return layout_;
  std::optional<Timing> timing = separator_.frame().measure();
  if (!timing || timing->vsync_lines == 0) return std::nullopt;
  const ModeMatch match = match_mode(*timing, clock_hz_, true);
  if (match.mode == nullptr) return std::nullopt;
  timing->lines_per_frame = match.mode->v.total();
  return Layout(*timing, match);
}

Image Monitor::last_picture(const std::optional<Layout>& layout, View view) const {
  if (!layout) return {idle_mode().h.visible, idle_mode().v.visible};
  Image image = PictureDecoder::blank(*layout, view);
  if (locked()) decoder_.paint(Lines(last_, last_timing_), *layout, view, image);
  return image;
}

// That of the frame in progress, once its last visible line has passed.
std::optional<Layout> Monitor::layout_if_drawn() const {
  std::optional<Layout> layout = live_layout();
  if (!layout) return std::nullopt;
  const Lines lines(separator_.frame(), layout->timing);
  if (lines.last() < layout->window.lines.end) return std::nullopt;
  layout->fit_window(lit_box(lines, decoder_.colour_mask()));
  return layout;
}

Image Monitor::picture(View view) const {
  const std::optional<Layout> layout = layout_if_drawn();
  if (!layout) return last_picture(layout_, view);
  // The raster's last lines may be still to come, and are then the last frame's.
  Image image =
      view == View::kRaster ? last_picture(layout, view) : PictureDecoder::blank(*layout, view);
  decoder_.paint(Lines(separator_.frame(), layout->timing), *layout, view, image);
  return image;
}

Image Monitor::partial_picture(View view) const {
  const std::optional<Layout> layout = live_layout();
  Image image = last_picture(layout, view);
  for (Pixel& pixel : image.pixels) pixel = kBlack | (pixel >> 2 & 0x3f3f3f);
  if (layout) decoder_.paint(Lines(separator_.frame(), layout->timing), *layout, view, image);
  return image;
}

PixelClocks Monitor::pixel_clocks(View view, bool partial) const {
  const std::optional<Layout> live = partial ? live_layout() : layout_if_drawn();
  const std::optional<Layout>& layout = live ? live : layout_;
  if (!layout) return {};
  const bool raster = view == View::kRaster;
  PixelClocks clocks = {.columns = PictureDecoder::column_clocks(*layout, view)};
  clocks.rows.resize(raster ? layout->timing.lines_per_frame : layout->height());
  const auto fill = [&](const Lines& lines, int64_t age, int64_t PixelClocks::Row::*member) {
    for (int line = raster ? 0 : layout->window.lines.begin; PixelClocks::Row & row : clocks.rows) {
      if (line >= lines.first() && line <= lines.last()) row.*member = age - lines.start(line);
      ++line;
    }
  };
  const FrameSamples& frame = separator_.frame();
  if (live) fill(Lines(frame, live->timing), frame.size() - 1, &PixelClocks::Row::in_progress);
  if (locked()) {
    fill(Lines(last_, last_timing_), frame.size() + last_.size() - 1, &PixelClocks::Row::last);
  }
  return clocks;
}

std::optional<Beam> Monitor::beam() const {
  const std::optional<Layout> layout = live_layout();
  if (!layout) return std::nullopt;
  const Timing& timing = layout->timing;
  const Lines lines(separator_.frame(), timing);
  const int line = lines.last();
  const int clock = std::min(lines.end(line) - 1 - lines.start(line), timing.clocks_per_line - 1);
  const auto& [clocks, rows] = layout->window;
  const auto pixel = [&](int at) { return static_cast<int>(at / layout->clocks_per_pixel); };
  // The sync and back porch before a line of the picture count as the end of the line above.
  const int across = wrapped(clock - clocks.begin, timing.clocks_per_line);
  const int down = line - rows.begin - int{clock < clocks.begin};
  return Beam{.hpos = pixel(across),
              .vpos = wrapped(down, timing.lines_per_frame),
              .raster_x = pixel(clock),
              .raster_y = wrapped(line, timing.lines_per_frame),
              .visible = clocks.contains(clock) && rows.contains(line),
              .clocks_to_line_end = timing.clocks_per_line - (across + 1) % timing.clocks_per_line};
}

}  // namespace raycaster
