#include <SDL.h>

#include <memory>
#include <sstream>

#include "platform/assets.hpp"
#include "platform/host.hpp"

namespace yokotame {

Host host() {
  return {};
}

std::optional<Page> page() {
  return std::nullopt;
}

void set_full_screen(SDL_Window* window, bool full) {
  SDL_SetWindowFullscreen(window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool is_full_screen(SDL_Window* window) {
  return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void pick_file() {}

std::filesystem::path download_folder() {
  return ".";
}

void offer_download(const std::filesystem::path& /*path*/) {}

void read_clipboard(const std::function<void(const std::string&)>& use) {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  use(text ? text.get() : "");
}

void write_clipboard(const std::string& text, const std::function<void()>& done) {
  if (SDL_SetClipboardText(text.c_str()) == 0) done();
}

void copy_link(std::initializer_list<std::string_view> /*files*/,
               const std::function<void(int)>& done) {
  done(-1);
}

std::string_view late_asset(const std::string& name) {
  return asset(name);
}

std::vector<std::string> preferred_languages() {
  std::vector<std::string> names;
  // In gettext's order. SDL knows only the first and the last, and takes the last first.
  for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = SDL_getenv(variable);
    std::istringstream list(value != nullptr ? value : "");
    for (std::string name; std::getline(list, name, ':');) names.push_back(name);
    if (!names.empty()) return names;
  }
  const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> all(SDL_GetPreferredLocales(), SDL_free);
  for (const SDL_Locale* each = all.get(); each != nullptr && each->language != nullptr; ++each)
    names.push_back(each->language +
                    (each->country != nullptr ? '_' + std::string(each->country) : ""));
  return names;
}

void show_language(std::string_view /*code*/) {}

void set_caret(std::optional<Caret> caret) {
  if (!caret) return SDL_StopTextInput();
  const SDL_Rect place = {caret->x, caret->y, 1, caret->height};
  SDL_SetTextInputRect(&place);
  if (SDL_IsTextInputActive() == SDL_FALSE) SDL_StartTextInput();
}

void keep_awake(bool awake) {
  awake ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

void expect_tap(bool /*expected*/) {}

std::optional<std::int32_t> character_at(int /*scancode*/) {
  return std::nullopt;
}

void run_main_loop(const Update& update) {
  const Time start = steady_time();
  // The clock sets the pace. Vsync, where there is any, only keeps the picture from tearing.
  while (const std::optional<Time> next = update(steady_time() - start)) sleep_until(start + *next);
}

}  // namespace yokotame
