#include "app/window/app.hpp"

#include <fmt/format.h>

#include "app/screens/tour_screen.hpp"

namespace yokotame::app {

App::App(const Launch& launch, const std::filesystem::path& folder)
    : store(folder,
            [this](const std::string& trouble) {
              fmt::print(stderr, "yokotame: {}\n", trouble);
              notices.trouble(trouble);
            }),
      game(launch, notices, commands, chrome),
      cabinet(launch, screens, store, keeper) {
  add_commands();
  speak(chrome.language_unsaved = launch.language);  // For any fault of the settings.
  store.read_settings(commands.keymap.checker(), pads.checker());
  speak(chrome.shown().language);
  commands.keymap.load(chrome.settings.bindings);
  pads.load();
  if (page()) chrome.settings.full_screen = false;  // A page may not take the screen unasked.

  game.session.files.start_drill = [this](Drill drill, const std::filesystem::path& origin) {
    coach.shelf.keep_opened(drill, origin);
    coach.start_drill(std::move(drill));
  };
  if (!launch.movie_file.empty()) {
    if (!keeper.is_past_game(launch.movie_file)) game.session.files.set_path(launch.movie_file);
    keeper.remember(launch.movie_file);
  }
  if (keeper.has_other_unsaved()) files.show_unsaved();
  if (!launch.file_to_open.empty()) files.open(launch.file_to_open);
  start_with_tour(launch.tour, screens, game_screen);
}

App::~App() {
  screens.abandon();  // Keeps a name that was being signed.
  store.save_settings();
}

void App::add_commands() {
  add_control_commands(commands, chrome);
  add_file_commands(commands, screens, files, keeper, cabinet, dialogs, store);
  add_edit_commands(commands, screens, files, dialogs);
  add_game_commands(commands, screens, cabinet);
  add_coach_commands(commands, screens, coach, cabinet, keeper, dialogs);
  add_debug_commands(commands, screens);
  add_weights_commands(commands, screens, files);
  add_view_commands(commands, chrome, show, notices, speaker.present());
  add_menu_sheet_command(commands, screens, dialogs);
  add_help_commands(commands, screens, game_screen, dialogs, keyboard, pads);
  add_language_commands(commands, chrome);
}

void App::advance(int ticks) {
  Sound sound = {cabinet.take_cues(), {}};
  commands.advance(ticks);
  dialogs.advance();
  if (dialogs.modal() == nullptr) screens.advance(ticks, sound);
  show.advance(ticks);
  keeper.advance(ticks);

  const Settings& settings = chrome.settings;
  const bool audible = !settings.mute && settings.volume > 0;
  speaker.use([&](Mixer& mixer) {
    mixer.set_volume(audible ? settings.volume : 0);
    mixer.set_tune(audible && settings.music ? sound.tune : std::nullopt);
    if (!audible) return;
    for (const Cue cue : sound.cues) mixer.play(cue);
  });
}

bool App::busy() const {
  return dialogs.busy() || (dialogs.modal() == nullptr && screens.top().busy());
}

bool App::running() const {
  return chrome.show || (dialogs.modal() == nullptr && screens.top().running());
}

void App::suspend() {
  screens.top().suspend();
  if (SessionView& view = screens.view(); view.person_playing()) {
    view.session.playback.set_paused(true);
    notices.news(tr("Paused while you were away. {key} goes on",
                    {{"key", commands.control == Control::touch ? tr(kResumeKey.label)
                                                                : commands.prompt("pause")}}));
  }
  game.debugger.context().fields.commit();
  keeper.flush();
  cabinet.bests().save();
}

}  // namespace yokotame::app
