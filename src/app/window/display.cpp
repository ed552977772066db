#include "app/window/display.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "app/ui/layout.hpp"
#include "app/ui/theme.hpp"
#include "app/window/imgui_backend.hpp"
#include "art/picture/logo.hpp"
#include "art/picture/picture.hpp"
#include "platform/host.hpp"

namespace yokotame::app {
namespace {

[[noreturn]] void fail_to_open(std::string_view cause) {
  throw std::runtime_error(fmt::format(
      "cannot open a window: {}. 'yokotame sim' plays without one, and 'yokotame render' draws a "
      "movie's frames",
      cause));
}

Point free_screen() {
  SDL_Rect bounds = {0, 0, 1280, 720};
  SDL_GetDisplayUsableBounds(0, &bounds);
  return {bounds.w, bounds.h};
}

/// Whether OpenGL is emulated on the processor, which is far slower than SDL's own software.
bool is_emulated(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  if (!std::string_view(info.name).starts_with("opengl")) return false;
  constexpr unsigned kGlRenderer = 0x1F01;
  const auto get_string =
      reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  const char* name = get_string == nullptr ? nullptr : get_string(kGlRenderer);
  return name != nullptr &&
         (SDL_strstr(name, "llvmpipe") != nullptr || SDL_strstr(name, "softpipe") != nullptr);
}

/// The graphics card if there is one. SDL_RENDER_DRIVER overrides the choice.
SDL_Renderer* make_renderer(SDL_Window* window) {
  const char* asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
  if (asked == nullptr || SDL_strcasecmp(asked, "software") != 0) {
    SDL_Renderer* renderer =
        SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (renderer != nullptr && (asked != nullptr || !is_emulated(renderer))) return renderer;
    if (renderer != nullptr) SDL_DestroyRenderer(renderer);
  }
  if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
  return SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}

void set_icon(SDL_Window* window) {
  Canvas icon = draw_icon();
  for (Rgb& pixel : icon.pixels()) pixel ^= kClear;  // Opaque, but for kClear.
  SDL_Surface* surface =
      SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels().data(), icon.width(), icon.height(), 32,
                                         icon.width() * 4, SDL_PIXELFORMAT_ARGB8888);
  SDL_SetWindowIcon(window, surface);
  SDL_FreeSurface(surface);
}

[[maybe_unused]] void set_imgui_modifiers(int modifiers) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = (modifiers & KMOD_CTRL) != 0;
  io.KeyShift = (modifiers & KMOD_SHIFT) != 0;
  io.KeyAlt = (modifiers & KMOD_ALT) != 0;
  io.KeySuper = false;
}

}  // namespace

Display::Video::Video() {
  const char* asked = SDL_getenv("SDL_VIDEODRIVER");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");  // FingerPointer does that.
  // An input method shows its own list of candidates, and its text is not cut at 32 bytes.
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) fail_to_open(SDL_GetError());
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if ((asked == nullptr || *asked == '\0') && (driver == "offscreen" || driver == "dummy")) {
    SDL_Quit();
    fail_to_open("there is no display");
  }
}

Display::Video::~Video() {
  SDL_Quit();
}

Display::Display(const Settings& settings, int picture_width, std::optional<Point> screen)
    : screen_(screen.value_or(free_screen())),
      wanted_size_(
          first_window_size(screen_, settings, ui_scale_for(settings, screen_), picture_width)) {
  Point size = handheld() ? screen_ : wanted_size_;
  if (const auto given = page()) size = {given->width, given->height};
  // A page is already measured in the screen's own pixels.
  const Uint32 density = page() ? 0 : SDL_WINDOW_ALLOW_HIGHDPI;
  window_.reset(SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                 SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN | density));
  if (window_) renderer_.reset(make_renderer(window_.get()));
  if (!renderer_) fail_to_open(SDL_GetError());
  set_icon(window_.get());
  SDL_ShowWindow(window_.get());
  // Only now, since choosing a renderer can remake the window under a script that has found it.
  SDL_SetWindowTitle(window_.get(), "Yokotame");

  // With text input on, a Japanese input method would take the letter keys.
  SDL_StopTextInput();

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().LogFilename = nullptr;
  ui_scale_ = wanted_ui_scale(settings);
  load_theme();
  call_backend(ImGui_ImplSDL2_InitForSDLRenderer, window_.get(), renderer_.get());
  YOKOTAME_IMGUI_RENDERER(Init)(renderer_.get());
  apply(settings, picture_width);
}

Display::~Display() {
  YOKOTAME_IMGUI_RENDERER(Shutdown)();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

Point Display::window_size() const {
  Point size;
  SDL_GetWindowSize(window_.get(), &size.x, &size.y);
  return size;
}

Point Display::size() const {
  Point size = window_size();
  SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
  return size;
}

float Display::pixel_ratio() const {
  // In twentieths, since the two sizes are each rounded.
  return std::max(std::round(20.0F * size().x / std::max(window_size().x, 1)) / 20, 1.0F);
}

float Display::wanted_ui_scale(const Settings& settings) const {
  const auto given = page();
  if (!given) return ui_scale_for(settings, screen_, pixel_ratio());
  return ui_scale_for(settings,
                      {static_cast<int>(given->width / given->density),
                       static_cast<int>(given->height / given->density)},
                      given->density);
}

void Display::load_theme() const {
  constexpr float kPhoneText = 1.13F;
  apply_theme(ui_scale_ * (phone() ? kPhoneText : 1));
}

bool Display::handheld() const {
  return page() ? page()->touch : phone();
}

bool Display::phone() const {
  constexpr int kWidestPhone = 480;
  const auto given = page();
  if (!given) return std::min(screen_.x, screen_.y) < kWidestPhone;
  return given->touch && std::min(given->width, given->height) < kWidestPhone * given->density;
}

bool Display::hidden() const {
  return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
}

std::string Display::renderer_name() const {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer_.get(), &info);
  return info.name;
}

bool Display::apply(const Settings& settings, int picture_width) {
  if (std::exchange(full_screen_, settings.full_screen) != settings.full_screen) {
    set_full_screen(window_.get(), full_screen_);
  }
  if (!page()) make_room(settings, picture_width);
  const float scale = wanted_ui_scale(settings);
  if (std::exchange(ui_scale_, scale) == scale && !font_outdated()) return false;
  YOKOTAME_IMGUI_RENDERER(DestroyDeviceObjects)();
  load_theme();
  return true;
}

bool Display::left_full_screen() {
  const bool full = is_full_screen(window_.get());
  return std::exchange(was_full_screen_, full) && !full && full_screen_;
}

void Display::make_room(const Settings& settings, int picture_width) {
  if (std::exchange(picture_width_, picture_width) != picture_width) {
    SDL_SetWindowMinimumSize(window_.get(), picture_width, kPictureHeight + kDeckHeight);
  }
  const Point before = std::exchange(
      wanted_size_,
      first_window_size(screen_, settings, ui_scale_for(settings, screen_), picture_width));
  const bool fixed =
      full_screen_ || (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MAXIMIZED) != 0;
  const auto grown = [](int now, int was, int wanted) {
    return wanted > was ? std::max(now, wanted) : now;
  };
  const Point larger = {grown(window_size().x, before.x, wanted_size_.x),
                        grown(window_size().y, before.y, wanted_size_.y)};
  if (fixed || larger == window_size()) return;
  SDL_SetWindowSize(window_.get(), larger.x, larger.y);
  const int centred = SDL_WINDOWPOS_CENTERED_DISPLAY(SDL_GetWindowDisplayIndex(window_.get()));
  SDL_SetWindowPosition(window_.get(), centred, centred);
}

void Display::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

SDL_Event Display::in_pixels(SDL_Event event) const {
  const auto enlarge = [this](Sint32& x, Sint32& y) {
    x = static_cast<int>(x * pixel_ratio());
    y = static_cast<int>(y * pixel_ratio());
  };
  if (event.type == SDL_MOUSEMOTION) enlarge(event.motion.x, event.motion.y);
  if (event.type == SDL_MOUSEBUTTONDOWN) enlarge(event.button.x, event.button.y);
  return event;
}

void Display::set_mouse(std::optional<Point> at, bool down) {
  mouse_ = at;
  mouse_buttons_ = down ? SDL_BUTTON_LMASK : 0;
#if IMGUI_VERSION_NUM >= 18700
  ImGui::GetIO().AddMousePosEvent(at ? at->x : -FLT_MAX, at ? at->y : -FLT_MAX);
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
#endif
}

void Display::handle(const SDL_Event& event) {
  if (event.type == SDL_TEXTINPUT) {
    request_glyphs(event.text.text);
    composition_.clear();
  } else if (event.type == SDL_TEXTEDITING) {
    composition_ = event.edit.text;
  } else if (event.type == SDL_TEXTEDITING_EXT) {
    composition_ = event.editExt.text;
    SDL_free(event.editExt.text);
  }
  // Tab is fast-forward. ImGui would move into a text field, which then takes every hotkey.
  const bool tab = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_TAB;
  if (tab && !ImGui::GetIO().WantTextInput) return;
#if IMGUI_VERSION_NUM < 18700
  // This ImGui has no queue of events, and would miss a key that is tapped within one frame.
  // Releases reach it in end_frame().
  if (event.type == SDL_KEYUP) return;
  ImGui_ImplSDL2_ProcessEvent(&event);
  if (event.type == SDL_KEYDOWN) set_imgui_modifiers(event.key.keysym.mod);
#else
  ImGui_ImplSDL2_ProcessEvent(&event);
#endif
  if (event.type == SDL_MOUSEMOTION) mouse_ = {event.motion.x, event.motion.y};
  if (event.type == SDL_MOUSEBUTTONDOWN) mouse_buttons_ |= SDL_BUTTON(event.button.button);
  if (event.type == SDL_MOUSEBUTTONUP) mouse_buttons_ &= ~SDL_BUTTON(event.button.button);
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE) mouse_.reset();
}

void Display::begin_frame(float seconds_since_last) {
  YOKOTAME_IMGUI_RENDERER(NewFrame)();
  ImGui_ImplSDL2_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  io.DeltaTime = seconds_since_last;
  io.DisplaySize = imgui_point(size().x, size().y);
  io.DisplayFramebufferScale = {1, 1};
#if IMGUI_VERSION_NUM < 18700
  // This backend polls the mouse. Going by the events puts a quick click where it was made.
  io.MousePos = mouse_ ? imgui_point(mouse_->x, mouse_->y) : ImVec2(-FLT_MAX, -FLT_MAX);
  io.MouseDown[0] |= (mouse_buttons_ & SDL_BUTTON_LMASK) != 0;
  io.MouseDown[1] |= (mouse_buttons_ & SDL_BUTTON_RMASK) != 0;
#else
  // The backend may have polled the mouse, in the window's units.
  if (mouse_) io.AddMousePosEvent(mouse_->x, mouse_->y);
#endif
  ImGui::NewFrame();
}

void Display::fill(Rect area, Rgb colour) {
  if (area.w <= 0 || area.h <= 0) return;
  const SDL_Rect to = {area.x, area.y, area.w, area.h};
  SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_NONE);
  SDL_SetRenderDrawColor(renderer_.get(), colour >> 16, colour >> 8 & 0xFF, colour & 0xFF,
                         SDL_ALPHA_OPAQUE);
  SDL_RenderFillRect(renderer_.get(), &to);
}

/// SDL leaves the text that is being composed for the program to show. It goes at the caret, and
/// the input method is told to put its candidates there.
void Display::draw_composition() {
  if (!ImGui::GetIO().WantTextInput) {
    if (SDL_IsTextInputActive() == SDL_TRUE) set_caret(std::nullopt);
    return composition_.clear();
  }
#if IMGUI_VERSION_NUM < 18700
  const ImVec2 caret = ImGui::GetCurrentContext()->PlatformImePos;
#else
  const ImVec2 caret = ImGui::GetCurrentContext()->PlatformImeData.InputPos;
#endif
  const ImVec2 size = ImGui::CalcTextSize(composition_.c_str());
  const auto in_window = [this](float length) { return static_cast<int>(length / pixel_ratio()); };
  set_caret(Caret{in_window(caret.x), in_window(caret.y), in_window(size.y)});
  if (composition_.empty()) return;

  request_glyphs(composition_);
  const ImVec2 start(std::max(std::min(caret.x, ImGui::GetIO().DisplaySize.x - size.x), 0.0F),
                     caret.y);
  const ImVec2 end(start.x + size.x, start.y + size.y);
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(start, end, imgui_colour(kBackdropColour));
  list.AddText(start, ImGui::GetColorU32(ImGuiCol_Text), composition_.c_str());
  list.AddRectFilled({start.x, end.y - 1}, end, imgui_colour(kAccentColour));
}

void Display::end_frame() {
  draw_composition();
  ImGui::Render();
#if IMGUI_VERSION_NUM < 18700
  std::copy_n(SDL_GetKeyboardState(nullptr), SDL_NUM_SCANCODES, ImGui::GetIO().KeysDown);
  set_imgui_modifiers(SDL_GetModState());
#endif
  call_backend(YOKOTAME_IMGUI_RENDERER(RenderDrawData), ImGui::GetDrawData(), renderer_.get());
}

Canvas Display::capture() const {
  Canvas canvas(size().x, size().y);
  const SDL_Rect all = {0, 0, canvas.width(), canvas.height()};
  SDL_RenderReadPixels(renderer_.get(), &all, SDL_PIXELFORMAT_RGB888, canvas.pixels().data(),
                       canvas.width() * static_cast<int>(sizeof(Rgb)));
  for (Rgb& pixel : canvas.pixels()) pixel &= kWhite;
  return canvas;
}

void Display::present() {
  SDL_RenderPresent(renderer_.get());
}

}  // namespace yokotame::app
