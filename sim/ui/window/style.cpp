#include "sim/ui/window/style.h"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string_view>

#include "sim/base/files.h"

namespace raycaster {
namespace {

struct FontFile {
  std::string bytes;
  int face;  // in a collection
};

// The best match that is in a format that ImGui reads.
std::optional<FontFile> read_monospace_font() {
  const std::unique_ptr<FcConfig, void (*)(FcConfig*)> config(FcInitLoadConfigAndFonts(),
                                                              FcConfigDestroy);
  if (!config) return std::nullopt;
  const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>("monospace")), FcPatternDestroy);
  FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result = FcResultMatch;
  const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> fonts(
      FcFontSort(config.get(), wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
  for (int index = 0; fonts && index < fonts->nfont; ++index) {
    const auto property = [&](const char* name) -> std::string_view {
      FcChar8* value = nullptr;
      FcPatternGetString(fonts->fonts[index], name, 0, &value);
      return value != nullptr ? reinterpret_cast<const char*>(value) : "";
    };
    const fs::path file = property(FC_FILE);
    const bool outlines = property(FC_FONTFORMAT) == "TrueType" || property(FC_FONTFORMAT) == "CFF";
    if (!outlines || file.extension().string().starts_with(".woff")) continue;
    int face = 0;
    FcPatternGetInteger(fonts->fonts[index], FC_INDEX, 0, &face);
    return FontFile{read_file(file), face & 0xffff};  // the rest names a variable font's instance
  }
  return std::nullopt;
}

void add_font(float scale) {
  // Latin letters, and the dashes and quotation marks of compilers' messages.
  static constexpr std::array<ImWchar, 5> kGlyphs = {0x20, 0x17f, 0x2010, 0x2026, 0};
  static std::optional<FontFile> font = read_monospace_font();
  ImFontConfig config;
  config.SizePixels = std::round(kFontPoints * scale);
  config.OversampleH = 1;
  config.PixelSnapH = true;
  if (!font) {
    ImGui::GetIO().Fonts->AddFontDefault(&config);
    return;
  }
  config.FontNo = font->face;
  config.FontDataOwnedByAtlas = false;
  config.RasterizerMultiply = 1.15F;  // light text on dark looks thinner than it is
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(font->bytes.data(), int(font->bytes.size()),
                                             config.SizePixels, &config, kGlyphs.data());
}

}  // namespace

void apply_style(float scale) {
  constexpr ImU32 kHovered = IM_COL32(66, 74, 92, 255);
  constexpr ImU32 kPressed = IM_COL32(84, 96, 122, 255);
  add_font(scale);
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {8, 8};
  style.FramePadding = {4, 3};
  style.ItemSpacing = {4, 4};
  style.CellPadding = {4, 2};
  style.ScrollbarSize = 10;
  style.ScaleAllSizes(scale);
  style.WindowMinSize = {1, 1};
  style.WindowBorderSize = 0;
  style.AntiAliasedLinesUseTex = false;  // it needs a font texture that is smoothed
  const auto set = [&](ImU32 colour, std::initializer_list<ImGuiCol> uses) {
    for (const ImGuiCol use : uses) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  set(kText, {ImGuiCol_Text});
  set(kFaint, {ImGuiCol_TextDisabled});
  set(kPanel, {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
  set(kBackdrop, {ImGuiCol_PopupBg});
  set(kControl, {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator, ImGuiCol_Border});
  set(kHovered, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
  set(kPressed, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive});
}

void show_text(const std::string& text, ImU32 colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopStyleColor();
}

void show_wrapped(const std::string& text, ImU32 colour) {
  ImGui::PushTextWrapPos();
  show_text(text, colour);
  ImGui::PopTextWrapPos();
}

void show_fitted(const std::string& text, float width, ImU32 colour) {
  const size_t letters = size_t(std::max(width / ImGui::CalcTextSize("0").x, 4.0F));
  if (text.size() <= letters && text.find('\n') == std::string::npos) {
    show_text(text, colour);
    return;
  }
  show_text(text.substr(0, std::min(letters - 3, text.find('\n'))) + "...", colour);
  add_tooltip(text);
}

void show_at_right(const std::string& text, ImU32 colour, float margin) {
  ImGui::SameLine();
  const float spare = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(text.c_str()).x;
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(spare - margin, 0.0F));
  show_text(text, colour);
}

void add_tooltip(const std::string& text) {
  if (!ImGui::IsItemHovered()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(points(380));
  show_text(text);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

}  // namespace raycaster
