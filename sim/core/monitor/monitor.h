// A virtual VGA monitor. It knows only the pins, finds the mode from them, and reports what is
// wrong.
//
// A frame runs from one leading edge of vsync to the next. Nothing depends on how the pins are
// divided between calls to `feed`, or on what is asked in between.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "sim/base/pins.h"
#include "sim/core/monitor/fault_detector.h"
#include "sim/core/monitor/picture_decoder.h"
#include "sim/core/monitor/pixel_clocks.h"
#include "sim/core/monitor/report.h"
#include "sim/core/monitor/sync_finder.h"
#include "sim/core/monitor/sync_separator.h"

namespace raycaster {

// Enough for a full report: start-up, then frames to compare with each other.
constexpr int kFramesToInspect = kStartUpFrames + 4;

// Where the newest clock was drawn.
struct Beam {
  int hpos, vpos;          // from the picture's top left, counting on through the blanking
  int raster_x, raster_y;  // in View::kRaster
  bool visible;
  int clocks_to_line_end;  // to feed until the newest clock is the last of a line of `hpos`; not 0
};

class Monitor {
 public:
  // Without `clock_hz`, or with 0, the pixel clock is taken to be the standard's.
  explicit Monitor(const PinMap& map = {}, std::optional<double> clock_hz = {});

  // Looks for the signal afresh, as after a reset. The count of frames and the faults are kept.
  void restart();

  void feed(std::span<const Pins> pins);

  // How many frames have ended. One ends when the first clock of the next is fed. Clocks before the
  // first whole vsync pulse are no frame. Without sync, each wait that is given up counts as one,
  // so this always rises within 2 * kMaxFrameClocks.
  uint64_t frames() const { return detector_.frames(); }

  // How many clocks to feed next so as to stop just as `frames` rises: all that remain if this
  // frame is like the last, or else a few. Never 0.
  int clocks_to_frame_end() const;

  // Whether the last frame had sync. If not, `report` gives the reason.
  bool locked() const { return layout_.has_value(); }

  // The design's clock: as given, or else as the mode implies.
  double clock_hz() const;
  double frames_per_second() const;

  // The newest whole picture: that of the frame in progress once its last visible line has passed.
  // Without one it is black, 640 by 480.
  Image picture(View view = View::kPicture) const;

  // The frame in progress as far as the beam, over the last one dimmed.
  Image partial_picture(View view = View::kPicture) const;

  // For the one or the other of those pictures.
  PixelClocks pixel_clocks(View view = View::kPicture, bool partial = false) const;

  // Empty until a vsync pulse and a few lines have shown where it is.
  std::optional<Beam> beam() const;

  TimingReport report() const;

 private:
  void watch_drivers(std::span<const Pins> pins);
  std::string undriven_pins() const;
  void end_frame(bool start_known);
  void lose_sync(const std::string& reason);
  std::optional<Layout> live_layout() const;
  std::optional<Layout> layout_if_drawn() const;
  Image last_picture(const std::optional<Layout>& layout, View view) const;

  PinMap map_;
  std::optional<double> clock_hz_;
  SyncSeparator separator_;
  std::optional<SyncFinder> finder_;  // while it is in doubt which pins carry sync
  bool syncs_confirmed_ = false;      // by the finder or by a standard mode
  int rejected_clocks_ = 0;  // since the last frame, in which the pins did not act as syncs
  Sample undriven_ = 0;      // the video pins that this frame has failed to drive
  PictureDecoder decoder_;
  FaultDetector detector_;
  FrameSamples last_;  // the last frame, if locked
  Timing last_timing_;
  std::optional<Layout> layout_;
};

}  // namespace raycaster
