#include <SDL.h>
#include <emscripten.h>
#include <emscripten/html5.h>

#include <array>
#include <exception>
#include <map>
#include <utility>

#include "platform/host.hpp"
#include "platform/terminal.hpp"
#include "platform/web/imports.hpp"
#include "text/language.hpp"

// The linker sends SDL_SetClipboardText() to its wrapper below. SDL's own keeps the text to itself.
// NOLINTNEXTLINE(*reserved-identifier)
extern "C" int __real_SDL_SetClipboardText(const char* text);

namespace yokotame {
namespace {

/// What waits for the page to call back.
struct Waiting {
  Update update;
  SDL_Window* window = nullptr;
  std::function<void(const std::string&)> use_clipboard;
  std::function<void(int)> link_done;
  std::function<void()> copy_done;
  /// The clipboard's text, if the page has handed it over since the last update.
  std::optional<std::string> pasted;
} waiting;

void send_event(Uint32 type) {
  SDL_Event event{};
  event.type = type;
  SDL_PushEvent(&event);
}

void fit_to_page(SDL_Window* window) {
  const Page wanted = *page();
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window, &width, &height);
  if (width == wanted.width && height == wanted.height) return;
  SDL_SetWindowSize(window, wanted.width, wanted.height);
}

}  // namespace

Host host() {
  return {.has_paths = false,
          .runs_ffmpeg = false,
          .can_quit = false,
          .has_links = true,
          .keeps_keys = true};
}

std::optional<Page> page() {
  std::array<double, 4> measures{};
  js_measure(measures.data());
  const auto [width, height, density, touch] = measures;
  return Page{static_cast<int>(width), static_cast<int>(height), static_cast<float>(density),
              touch != 0};
}

void set_full_screen(SDL_Window* /*window*/, bool full) {
  js_set_full_screen(full);
}

bool is_full_screen(SDL_Window* /*window*/) {
  return js_is_full_screen();
}

void pick_file() {
  js_pick_file();
}

std::filesystem::path download_folder() {
  return "/downloads";
}

void offer_download(const std::filesystem::path& path) {
  js_download(path.c_str());
}

void read_clipboard(const std::function<void(const std::string&)>& use) {
  if (waiting.pasted) return use(*waiting.pasted);
  waiting.use_clipboard = use;
  js_read_clipboard();
}

void write_clipboard(const std::string& text, const std::function<void()>& done) {
  SDL_SetClipboardText(text.c_str());
  waiting.copy_done = done;
}

void copy_link(std::initializer_list<std::string_view> files,
               const std::function<void(int)>& done) {
  for (const std::string_view file : files) js_add_link_file(file.data(), file.size());
  waiting.link_done = done;
  js_copy_link();
}

std::string_view late_asset(const std::string& name) {
  static std::map<std::string, std::string> fetched;
  std::string& bytes = fetched[name];
  if (bytes.empty()) {
    bytes.resize(js_asset_size(name.c_str()));
    if (!bytes.empty()) js_copy_asset(name.c_str(), bytes.data());
  }
  return bytes;
}

std::vector<std::string> preferred_languages() {
  return {SDL_getenv("LANG")};  // Emscripten sets it to the browser's.
}

void show_language(std::string_view code) {
  js_show_language(std::string(code).c_str());
}

void set_caret(std::optional<Caret> caret) {
  caret ? SDL_StartTextInput() : SDL_StopTextInput();
  const auto [x, y, height] = caret.value_or(Caret{});
  js_set_caret(x, y, height);
}

void keep_awake(bool awake) {
  js_keep_awake(awake);
}

void expect_tap(bool expected) {
  js_expect_tap(expected);
}

std::optional<std::int32_t> character_at(int scancode) {
  const std::int32_t character = js_character_at(scancode);
  return character != 0 ? std::optional(character) : std::nullopt;
}

void run_main_loop(const Update& update) {
  waiting.update = update;
  waiting.window = SDL_GetKeyboardFocus();
  // SDL would follow the page in CSS pixels, which blurs the picture on a dense screen.
  emscripten_set_resize_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, nullptr, false, nullptr);
}

// What the page calls.
extern "C" {

/// A canvas keeps the first kind of context that it is asked for, so SDL must not try both.
EMSCRIPTEN_KEEPALIVE void yokotame_choose_renderer() {
  SDL_SetHint(SDL_HINT_RENDER_DRIVER, js_has_webgl() ? "opengles2" : "software");
}

/// The page's own language, in which a link is refused before there is a window.
EMSCRIPTEN_KEEPALIVE void yokotame_speak(const char* code) {
  if (const Language* language = find_language(code)) use_language(*language);
}

/// Returns whether to go on.
EMSCRIPTEN_KEEPALIVE bool yokotame_update(double milliseconds) {
  try {
    fit_to_page(waiting.window);
    const bool going = waiting.update(Time(static_cast<Time::rep>(milliseconds * 1e6))).has_value();
    waiting.pasted.reset();
    if (!going) waiting = {};
    return going;
  } catch (const std::exception& error) {
    report_error(error.what());
    return false;
  }
}

EMSCRIPTEN_KEEPALIVE void yokotame_suspend() {
  send_event(SDL_APP_WILLENTERBACKGROUND);
}

EMSCRIPTEN_KEEPALIVE void yokotame_redraw() {
  send_event(SDL_USEREVENT);
}

EMSCRIPTEN_KEEPALIVE void yokotame_drop(const char* path) {
  SDL_Event event{};
  event.type = SDL_DROPFILE;
  event.drop.file = SDL_strdup(path);
  SDL_PushEvent(&event);
}

EMSCRIPTEN_KEEPALIVE void yokotame_type(const char* text) {
  while (*text != '\0') {
    SDL_Event event{};
    event.type = SDL_TEXTINPUT;
    event.text.windowID = SDL_GetWindowID(waiting.window);
    text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
  }
}

/// The page keeps Ctrl+V from SDL until the browser has handed over the text.
EMSCRIPTEN_KEEPALIVE void yokotame_paste(const char* text) {
  waiting.pasted = text;
  __real_SDL_SetClipboardText(text);
  for (const bool down : {true, false}) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.windowID = SDL_GetWindowID(waiting.window);
    event.key.state = down ? SDL_PRESSED : SDL_RELEASED;
    event.key.keysym = {SDL_SCANCODE_V, SDLK_v, KMOD_RCTRL, 0};
    SDL_PushEvent(&event);
  }
}

EMSCRIPTEN_KEEPALIVE void yokotame_clipboard_read(const char* text) {
  waiting.pasted = text;
  if (const auto use = std::exchange(waiting.use_clipboard, nullptr)) use(text);
  yokotame_redraw();
}

EMSCRIPTEN_KEEPALIVE void yokotame_copied() {
  if (const auto done = std::exchange(waiting.copy_done, nullptr)) done();
  yokotame_redraw();
}

EMSCRIPTEN_KEEPALIVE void yokotame_link_copied(int file) {
  if (const auto done = std::exchange(waiting.link_done, nullptr)) done(file);
  yokotame_redraw();
}

// NOLINTNEXTLINE(*reserved-identifier)
int __wrap_SDL_SetClipboardText(const char* text) {
  waiting.copy_done = nullptr;
  js_write_clipboard(text);
  return __real_SDL_SetClipboardText(text);
}
}

}  // namespace yokotame
