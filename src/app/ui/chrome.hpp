#pragma once

#include "formats/settings.hpp"

namespace yokotame::app {

/// Which parts of the window are on show around the picture: the settings, and what overrides them
/// only for now.
struct Chrome {
  /// Parts that the settings ask for, but that a first start or a phone leaves out until the user
  /// shows an interest.
  struct HeldBack {
    bool panel = false;
    bool key_list = false;
  };

  Settings& settings;
  HeldBack held_back{};
  bool picture_only = false;         ///< A screen has the window for its picture and deck.
  bool full_screen_unsaved = false;  ///< A flag asked for it, for this run only.
  std::string language_unsaved{};    ///< Likewise.
  bool by_touch = false;             ///< The user works the window with fingers.

  Settings shown() const {
    Settings now = settings;
    now.panel = now.panel && !held_back.panel && !picture_only;
    now.key_list = now.key_list && !held_back.key_list && !picture_only;
    now.deck = now.deck || picture_only;
    now.full_screen = now.full_screen || full_screen_unsaved;
    if (!language_unsaved.empty()) now.language = language_unsaved;
    return now;
  }

  void show_panel(bool shown = true) {
    settings.panel = shown;
    held_back = {};
  }
};

}  // namespace yokotame::app
