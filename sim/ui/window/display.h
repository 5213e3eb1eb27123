// An SDL window with Dear ImGui in it. Sizes are in the screen's own pixels.
//
// This is ImGui's back end too. Its own differ from version to version, Debian leaves out the one
// for SDL's renderer, and ImGui needs only the mouse here.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <cfloat>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "sim/base/image.h"
#include "sim/base/progress.h"

namespace raycaster {

// Starts SDL's video, if there is a screen for it. Otherwise returns why not.
std::optional<std::string> no_display_reason();

class Display {
 public:
  Display();  // hidden, until a size is suggested
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;
  ~Display();

  // The next event, which ImGui has seen too.
  bool poll(SDL_Event& event);

  // Between these two, draw with ImGui.
  void begin_frame();
  void end_frame();

  // The texture holds the image until the next call. It is `sharp` or smoothed when scaled.
  ImTextureID upload(const Image& image, bool sharp);

  void set_title(const std::string& title);

  // Leaves alone a window that has not kept the last such size, as the user has chosen another.
  void suggest_size(int width, int height);

  // Pixels to a point: of the screen that it is on, and of the text and the panels.
  float density() const { return density_; }
  float scale() const { return density_ * text_factor_; }
  void enlarge_text(float factor) { text_factor_ = factor; }

 private:
  template <typename Thing>
  using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

  // Follows the screen that the window is on, and gives the window's size.
  ImVec2 measure();
  void start_imgui();
  void draw(const ImDrawList& list);

  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;
  Owned<SDL_Texture> font_ = {nullptr, SDL_DestroyTexture};
  Owned<SDL_Texture> picture_ = {nullptr, SDL_DestroyTexture};
  float density_ = 1;
  float pixels_per_unit_ = 1;  // SDL's unit is the pixel on X11, and may be larger on Wayland
  float text_factor_ = 1;
  float font_scale_ = 0;  // at which the font was made
  std::optional<std::pair<int, int>> suggested_;
  ImVec2 mouse_ = {-FLT_MAX, -FLT_MAX};
  bool clicked_ = false;  // since the last frame
  Stopwatch frame_age_;
};

}  // namespace raycaster
