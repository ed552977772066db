#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yokotame {

inline constexpr int kSettingsVersion = 3;
inline constexpr int kMaxVolume = 100;
inline constexpr int kMinUiScale = 75;
inline constexpr int kMaxUiScale = 300;
inline constexpr int kMinPanelWidth = 380;
inline constexpr int kMaxPanelWidth = 10'000;

/// A key or a pad's button that is given to an action, both by name.
struct Binding {
  std::string action;
  std::string key;

  bool operator==(const Binding&) const = default;
};

/// How the window looks, sounds and is controlled. Nothing here changes which game the AI plays.
struct Settings {
  int volume = 60;
  bool mute = false;
  bool music = true;
  bool scanlines = false;
  bool full_screen = false;
  int ui_scale = 0;  ///< In percent, or 0 to suit the screen.
  bool panel = true;
  bool deck = true;
  bool key_list = true;
  bool hints = false;
  bool call_outs = true;
  bool whole_scale = false;   ///< The picture is only ever a whole multiple of its size.
  bool neutral_frame = true;  ///< A person's lever passes through neutral between left and right.
  bool tour_seen = false;
  int panel_width = 0;                  ///< At a UI scale of 100, or 0 for what the picture leaves.
  std::string language{};               ///< Such as "ja", or empty for the system's.
  std::vector<Binding> bindings{};      ///< An action that is not named keeps its usual keys.
  std::vector<Binding> pad_bindings{};  ///< A button that is not named keeps its usual action.

  bool operator==(const Settings&) const = default;
};

/// Says what is wrong with a binding, if anything. Only the window knows the actions and keys.
using BindingCheck = std::function<std::optional<std::string>(const Binding&)>;

/// Reads the bytes of a settings file; messages call it `name`. Throws FileError.
Settings parse_settings(std::string_view bytes, std::string_view name,
                        const BindingCheck& check = {}, const BindingCheck& pad_check = {});
std::string format_settings(const Settings& settings);
/// The same, with the comments of `old_bytes`, a settings file, at the settings that they were at.
std::string rewrite_settings(const Settings& settings, std::string_view old_bytes);

/// `theirs`, with every change that leads from `base` to `ours`.
Settings merge_settings(const Settings& base, const Settings& ours, Settings theirs);

}  // namespace yokotame
