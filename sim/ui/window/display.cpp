#include "sim/ui/window/display.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cfloat>
#include <climits>
#include <cmath>
#include <utility>

#include "sim/base/error.h"
#include "sim/ui/window/style.h"

namespace raycaster {
namespace {

template <typename Thing>
Thing* made(Thing* thing) {
  if (thing == nullptr) throw BadInput("cannot open the window: {}", SDL_GetError());
  return thing;
}

// In ImGui's order.
constexpr std::array<uint8_t, 3> kMouseButtons = {SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT,
                                                  SDL_BUTTON_MIDDLE};

// ImTextureID is a pointer up to ImGui 1.91.3, and an integer after it.
ImTextureID id_of(SDL_Texture* texture) { return reinterpret_cast<ImTextureID>(texture); }
SDL_Texture* texture_of(ImTextureID id) { return reinterpret_cast<SDL_Texture*>(id); }

// How much denser than usual an X11 screen is, as far as it has room for a larger window. Wayland
// scales the window by itself.
float x11_zoom(int display) {
  constexpr float kUsualDpi = 96;
  constexpr float kLeastScreenPoints = 720;
  float dpi = kUsualDpi;
  SDL_Rect screen = {};
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11" ||
      SDL_GetDisplayDPI(display, nullptr, &dpi, nullptr) != 0 ||
      SDL_GetDisplayBounds(display, &screen) != 0) {
    return 1;
  }
  const float most = float(std::min(screen.w, screen.h)) / kLeastScreenPoints;
  return std::max(std::min(dpi / kUsualDpi, most), 1.0F);
}

}  // namespace

std::optional<std::string> no_display_reason() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");  // only this thread waits: the simulation has its own
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return SDL_GetError();
  // With no screen SDL falls back on a driver that shows nothing.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if ((driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
    SDL_Quit();
    return "no X11 or Wayland server answers";
  }
  return std::nullopt;
}

Display::Display()
    : window_(made(SDL_CreateWindow(
                  "Raycaster", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 640, 480,
                  SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN)),
              SDL_DestroyWindow),
      renderer_(made(SDL_CreateRenderer(window_.get(), -1, 0)), SDL_DestroyRenderer) {
  measure();
  SDL_SetWindowMinimumSize(window_.get(), 320, 240);
  SDL_StopTextInput();
  start_imgui();
}

// A new context is the one way to change the font that every version of ImGui has.
void Display::start_imgui() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  apply_style(font_scale_ = scale());

  unsigned char* pixels = nullptr;
  int font_width = 0;
  int font_height = 0;
  io.Fonts->GetTexDataAsRGBA32(&pixels, &font_width, &font_height);
  font_.reset(made(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32,
                                     SDL_TEXTUREACCESS_STATIC, font_width, font_height)));
  SDL_UpdateTexture(font_.get(), nullptr, pixels, font_width * int(sizeof(Pixel)));
  SDL_SetTextureBlendMode(font_.get(), SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(font_.get(), SDL_ScaleModeNearest);
  io.Fonts->SetTexID(id_of(font_.get()));
}

Display::~Display() { ImGui::DestroyContext(); }

ImVec2 Display::measure() {
  int units = 0;
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window_.get(), &units, nullptr);
  SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
  pixels_per_unit_ = float(std::max(width, 1)) / float(std::max(units, 1));
  const float exact = pixels_per_unit_ * x11_zoom(SDL_GetWindowDisplayIndex(window_.get()));
  density_ = std::max(std::round(4 * exact) / 4, 1.0F);
  return {float(width), float(height)};
}

// A mouse button's event is a frame's last, so that ImGui sees each, and at its own place.
bool Display::poll(SDL_Event& event) {
  if (clicked_ || SDL_PollEvent(&event) == 0) return false;
  ImGuiIO& io = ImGui::GetIO();
  const auto move_to = [&](int x, int y) {
    mouse_ = {float(x) * pixels_per_unit_, float(y) * pixels_per_unit_};
  };
  if (event.type == SDL_MOUSEWHEEL) io.MouseWheel += float(event.wheel.y);
  if (event.type == SDL_MOUSEMOTION) move_to(event.motion.x, event.motion.y);
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE) {
    mouse_ = {-FLT_MAX, -FLT_MAX};
  }
  clicked_ = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
  if (!clicked_) return true;
  move_to(event.button.x, event.button.y);
  for (size_t index = 0; index < kMouseButtons.size(); ++index) {
    if (event.button.button == kMouseButtons[index]) io.MouseDown[index] = event.button.state != 0;
  }
  return true;
}

void Display::begin_frame() {
  const ImVec2 size = measure();
  if (scale() != font_scale_) {
    ImGui::DestroyContext();
    start_imgui();
  }
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = size;
  io.DeltaTime = std::max(float(std::exchange(frame_age_, {}).seconds()), FLT_EPSILON);
  io.MousePos = mouse_;
  clicked_ = false;
  ImGui::NewFrame();
  SDL_RenderSetClipRect(renderer_.get(), nullptr);
  const auto backdrop = std::bit_cast<SDL_Color>(kBackdrop);
  SDL_SetRenderDrawColor(renderer_.get(), backdrop.r, backdrop.g, backdrop.b, backdrop.a);
  SDL_RenderClear(renderer_.get());
}

void Display::end_frame() {
  ImGui::Render();
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int index = 0; index < data.CmdListsCount; ++index) draw(*data.CmdLists[index]);
  SDL_RenderPresent(renderer_.get());
}

void Display::draw(const ImDrawList& list) {
  constexpr int kStride = sizeof(ImDrawVert);
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImVec4& clip = command.ClipRect;
    const SDL_Rect area = {int(clip.x), int(clip.y), int(clip.z - clip.x), int(clip.w - clip.y)};
    if (command.ElemCount == 0 || SDL_RectEmpty(&area)) continue;
    const ImDrawVert& first = list.VtxBuffer[0];
    SDL_RenderSetClipRect(renderer_.get(), &area);
    SDL_RenderGeometryRaw(renderer_.get(), texture_of(command.GetTexID()), &first.pos.x, kStride,
                          reinterpret_cast<const SDL_Color*>(&first.col), kStride, &first.uv.x,
                          kStride, list.VtxBuffer.Size, &list.IdxBuffer[int(command.IdxOffset)],
                          int(command.ElemCount), sizeof(ImDrawIdx));
  }
}

ImTextureID Display::upload(const Image& image, bool sharp) {
  int width = 0;
  int height = 0;
  if (picture_) SDL_QueryTexture(picture_.get(), nullptr, nullptr, &width, &height);
  if (width != image.width || height != image.height) {
    picture_.reset(made(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                          SDL_TEXTUREACCESS_STREAMING, image.width, image.height)));
  }
  SDL_SetTextureScaleMode(picture_.get(), sharp ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
  SDL_UpdateTexture(picture_.get(), nullptr, image.pixels.data(), image.width * int(sizeof(Pixel)));
  return id_of(picture_.get());
}

void Display::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Display::suggest_size(int width, int height) {
  const std::pair wanted(int(float(width) / pixels_per_unit_),
                         int(float(height) / pixels_per_unit_));
  const std::optional<std::pair<int, int>> before = std::exchange(suggested_, wanted);
  if (before == wanted) return;
  SDL_Rect screen = {.w = INT_MAX, .h = INT_MAX};
  SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_.get()), &screen);
  const auto on_screen = [&](std::pair<int, int> size) {
    return std::pair(std::min(size.first, screen.w), std::min(size.second, screen.h));
  };
  std::pair<int, int> now;
  SDL_GetWindowSize(window_.get(), &now.first, &now.second);
  if (before && on_screen(now) != on_screen(*before)) return;
  SDL_SetWindowSize(window_.get(), on_screen(wanted).first, on_screen(wanted).second);
  if (before) return;
  SDL_SetWindowPosition(window_.get(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
  SDL_ShowWindow(window_.get());
}

}  // namespace raycaster
