#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/clock.hpp"

struct SDL_Window;

/// What surrounds the window: a desktop, or a page in a browser.
namespace yokotame {

struct Host {
  /// The user's files have paths. If not, use pick_file() and offer_download().
  bool has_paths = true;
  bool runs_ffmpeg = true;
  bool can_quit = true;
  /// Whether copy_link() works.
  bool has_links = false;
  /// Ctrl with L, N, Q, T, W or Tab, and F11 and F12, never reach the window.
  bool keeps_keys = false;
};

Host host();

/// A page gives the window its size, in the screen's own pixels. The window must not change that.
struct Page {
  int width = 0;
  int height = 0;
  float density = 1;   ///< The screen's pixels to one of a desktop's.
  bool touch = false;  ///< The main pointer is a finger.
};

/// Nothing on a desktop.
std::optional<Page> page();

/// A browser may refuse, and its user can leave full screen at any time.
void set_full_screen(SDL_Window* window, bool full);
bool is_full_screen(SDL_Window* window);

/// Where there are no paths, this lets the user choose a file. It arrives as an SDL_DROPFILE.
void pick_file();
/// Where to write a file for which the user names no folder.
std::filesystem::path download_folder();
/// Call once such a file is written. Where there are no paths, the user gets it as a download.
void offer_download(const std::filesystem::path& path);

/// Calls `use` with the clipboard's text: at once or, in a browser, between two later updates, and
/// not at all if the user declines.
void read_clipboard(const std::function<void(const std::string&)>& use);
/// Calls `done` once the text is on the clipboard, likewise. A page that is refused says so itself.
void write_clipboard(const std::string& text, const std::function<void()>& done);

/// Copies a link to the page that opens the first of these files that is short enough, and then
/// calls `done` with its index, or -1 if none is. A page that is refused says so itself.
void copy_link(std::initializer_list<std::string_view> files, const std::function<void(int)>& done);

/// An asset from a folder named "late". A page fetches it at the first call, and it is empty until
/// it has come.
std::string_view late_asset(const std::string& name);

/// The user's languages, the best first, such as "ja_JP.UTF-8".
std::vector<std::string> preferred_languages();
/// Gives a page's own words the language with this code.
void show_language(std::string_view code);

/// Where the next letter of a text field will go, in the window's coordinates.
struct Caret {
  int x = 0;
  int y = 0;
  int height = 0;

  bool operator==(const Caret&) const = default;
};

/// Text, an input method and a phone's keyboard are on only while there is a caret. A desktop sends
/// the composition as SDL_TEXTEDITING, and a page shows it itself.
void set_caret(std::optional<Caret> caret);

/// Keeps the screen from sleeping, or lets it.
void keep_awake(bool awake);

/// Says whether the finger that is down will click as it lifts. WebKit allows the clipboard only
/// inside the user's own event, so a page then has its updates at once.
void expect_tap(bool expected);

/// What the key at an SDL scancode types, if the host knows that better than SDL does.
std::optional<std::int32_t> character_at(int scancode);

/// One update of the main loop. It is told the time since the first, and returns when the next is
/// due, or nothing to end the loop.
using Update = std::function<std::optional<Time>(Time now)>;

/// A desktop returns when the loop ends. A page returns at once and has an update for each frame
/// that it shows, so `update` must own all that it uses. Before a page is hidden or closed, it
/// sends SDL_APP_WILLENTERBACKGROUND and has one more.
void run_main_loop(const Update& update);

}  // namespace yokotame
