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
  bool phone = false;                ///< The screen is too small for the panel.
  bool show = false;                 ///< Show mode: there is nothing but the picture and the deck.
  bool narrow = false;               ///< There is room for only the middle of the picture.

  Settings shown() const {
    Settings now = settings;
    now.panel = now.panel && !held_back.panel && !picture_only && !phone && !show;
    now.key_list = now.key_list && !held_back.key_list && !picture_only && !show;
    now.deck = now.deck || picture_only;
    now.full_screen = now.full_screen || full_screen_unsaved;
    if (!language_unsaved.empty()) now.language = language_unsaved;
    return now;
  }

  /// Whether the window has keys, pads and sheets for fingers, in the place of its menus.
  bool touch_layout() const { return by_touch && !shown().panel; }

  void show_panel(bool shown = true) {
    settings.panel = shown;
    held_back = {};
  }
};

}  // namespace yokotame::app
