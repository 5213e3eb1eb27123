// A run as a GIF or MP4 file. Frames stream to ffmpeg, so memory does not grow with the run.
#pragma once

#include <optional>

#include "sim/base/draft_file.h"
#include "sim/base/image.h"
#include "sim/base/process.h"
#include "sim/ui/media/wav_writer.h"

namespace raycaster {

// Whether the name ends in .gif or .mp4, in any case.
bool is_video_file(const fs::path& path);

class VideoWriter {
 public:
  // Throws BadInput if the file is of another kind or cannot be written, or ffmpeg is missing.
  explicit VideoWriter(const fs::path& path);

  // Shows `image` for 1 / `frames_per_second` seconds. The first call sets the video's size and
  // rate; a later image of another size is scaled to fit.
  // An MP4 gets `sound`, whose last sample is at the end of that time. If all of it is silence, the
  // file has no sound track.
  void add(const Image& image, double frames_per_second, std::span<const int16_t> sound = {});
  bool carries_sound() const { return !gif_; }

  // Completes the file, even after Ctrl-C. Until then, and if no frame was added, any file of that
  // name is left as it was. Returns whether there was a frame.
  bool finish();

 private:
  void start(const Image& first, double frames_per_second);
  void add_sound(std::span<const int16_t> sound, double seconds);
  void commit_with_sound();
  void require_success(const Outcome& outcome) const;

  bool gif_;
  DraftFile file_;
  std::optional<Process> ffmpeg_;
  int width_ = 0;
  int height_ = 0;
  double rate_ = 0;        // of the file, in frames a second
  double frames_due_ = 0;  // how far the file lags behind the run

  // ffmpeg's input carries the pictures, so the sound waits in a file and joins them at the end.
  std::optional<TempDir> sound_folder_;
  std::optional<WavWriter> sound_;
  double samples_due_ = 0;
  bool audible_ = false;
};

}  // namespace raycaster
