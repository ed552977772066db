#include "app/dialogs/dialogs.hpp"
#include "app/dialogs/keys_dialog.hpp"
#include "app/menus/menus.hpp"
#include "app/screens/tour_screen.hpp"
#include "app/ui/language_choice.hpp"

namespace yokotame::app {
namespace {

constexpr int kVolumeStep = 10;

/// A row that turns a setting on and off.
Command toggle(const char* id, Message label, bool& setting) {
  return {.id = id,
          .label = label,
          .checked = [&setting] { return setting; },
          .run = [&setting] { setting = !setting; }};
}

void draw_ui_scales(Settings& settings) {
  for (const int percent : {0, kMinUiScale, 100, 125, 150, 175, 200, 250, kMaxUiScale}) {
    const std::string label =
        percent == 0 ? tr("To suit the screen") : std::to_string(percent) + "%";
    if (ImGui::MenuItem(label.c_str(), nullptr, settings.ui_scale == percent))
      settings.ui_scale = percent;
  }
}

void change_volume(Settings& settings, Notices& notices, int by) {
  settings.volume = std::clamp(settings.volume + by, 0, kMaxVolume);
  settings.mute = false;
  notices.news(tr("Volume {volume}%", {{"volume", settings.volume}}));
}

}  // namespace

void add_view_commands(Commands& commands, Chrome& chrome, Show& show, Notices& notices,
                       bool has_sound_card) {
  constexpr Message kView = msg("View");
  Settings& settings = chrome.settings;
  const auto switch_key_list = [&] {
    settings.key_list = !chrome.shown().key_list;
    chrome.held_back.key_list = false;
  };
  const auto switch_full_screen = [&] {
    settings.full_screen = !chrome.shown().full_screen;
    chrome.full_screen_unsaved = false;
  };
  const auto switch_sound = [&] {
    settings.mute = !settings.mute;
    notices.news(settings.mute ? tr("Sound off") : tr("Sound on"));
  };
  const auto draw_volume = [&settings, has_sound_card] {
    if (!has_sound_card) ui::text(tr("No sound card was found"), ui::kMuted);
    ImGui::SliderInt(tr("Volume"), &settings.volume, 0, kMaxVolume, "%d%%",
                     ImGuiSliderFlags_AlwaysClamp);
  };

  // clang-format off
  commands.add({kView}, {
      {.id = "view-panel", .label = msg("Debug panel"), .draw = [&] { menu_item(commands, "panel"); }},
      toggle("deck", msg("Control deck"), settings.deck),
      {.id = "key-list", .label = msg("List of keys"),
       .checked = [&] { return chrome.shown().key_list; }, .run = switch_key_list},
      toggle("call-outs", msg("Call-outs and trail"), settings.call_outs),
  });
  commands.add({kView}, {
      toggle("scanlines", msg("Scanlines"), settings.scanlines),
      toggle("whole-scale", msg("Scale by whole multiples"), settings.whole_scale),
      {.id = "full-screen", .label = msg("Full screen"), .keys = {SDLK_F11},
       .browser_keys = KeyPair{SDLK_8}, .chords = {{SDLK_RETURN, KMOD_ALT}, {SDLK_KP_ENTER, KMOD_ALT}},
       .checked = [&] { return chrome.shown().full_screen; }, .run = switch_full_screen},
      {.id = "show", .label = msg("Show mode"), .checked = [&] { return chrome.show; },
       .run = [&] { show.set_on(!chrome.show); }},
  });
  commands.add({.menu = kView, .in_bar = false}, {
      {.id = "next-part", .label = msg("The next part of the show"), .chords = {{SDLK_SPACE}},
       .touch_label = msg("of the show", "NEXT")},
  });
  commands.add({kView, msg("UI scale")}, {
      {.id = "ui-scale", .label = msg("UI scale"), .draw = [&] { draw_ui_scales(settings); }},
  });
  commands.add({msg("Sound")}, {
      {.id = "mute", .label = msg("Mute"), .keys = {SDLK_0},
       .checked = [&] { return settings.mute; }, .run = switch_sound},
      toggle("music", msg("Music"), settings.music),
      {.id = "volume", .label = msg("Volume"), .draw = draw_volume},
      {.id = "quieter", .label = msg("Quieter"), .keys = {SDLK_LEFTBRACKET},
       .run = [&] { change_volume(settings, notices, -kVolumeStep); }},
      {.id = "louder", .label = msg("Louder"), .keys = {SDLK_RIGHTBRACKET},
       .run = [&] { change_volume(settings, notices, kVolumeStep); }},
  });
  // clang-format on
}

void add_help_commands(Commands& commands, ScreenStack& screens, GameScreen& game, Dialogs& dialogs,
                       Keyboard& keyboard, Pads& pads) {
  const auto show_keys = [&] {
    dialogs.open<KeysDialog>(commands, keyboard, pads, screens.game().chrome.settings,
                             screens.session().notices);
  };
  // clang-format off
  commands.add({msg("Keys")}, {{.id = "keys", .label = msg("Keys"), .run = show_keys}});
  commands.add({msg("Help")}, {
      {.id = "tour", .label = msg("Take the tour"), .scope = Scope::game,
       .run = [&] { screens.push<TourScreen>(game, false); }},
      {.id = "every-key", .label = msg("Every key"),
       .run = [&] { show_help(dialogs, commands, HelpPage::keys); }},
      {.id = "glossary", .label = msg("Glossary"),
       .run = [&] { show_help(dialogs, commands, HelpPage::glossary); }},
  });
  commands.add({.menu = msg("Help"), .in_bar = false}, {
      {.id = "close-dialog", .label = msg("Close a dialog"), .chords = {{SDLK_ESCAPE}},
       .enabled = [&] { return dialogs.latest(Dialog::Kind::beside) != nullptr; },
       .run = [&] { dialogs.latest(Dialog::Kind::beside)->close(); }},
  });
  // clang-format on
}

void add_language_commands(Commands& commands, Chrome& chrome) {
  // TRANSLATORS: Keep the English word too, for whoever cannot read the rest.
  constexpr Message kMenu = msg("Language 言語");
  const auto row = [&chrome](const std::string& code, Message label) -> Command {
    const auto choose = [&chrome, code] {
      chrome.language_unsaved.clear();
      speak(chrome.settings.language = code);
    };
    return {
        .id = "language-" + (code.empty() ? "auto" : code),
        .label = label,
        .checked = [&chrome,
                    code] { return find_language(chrome.shown().language) == find_language(code); },
        .run = choose};
  };
  std::vector<Command> rows;
  for (const Language& language : languages()) {
    rows.push_back(row(std::string(language.code), {language.name}));
  }
  commands.add({kMenu}, rows);
  commands.add({kMenu}, {row("", msg("The system's language"))});
}

}  // namespace yokotame::app
