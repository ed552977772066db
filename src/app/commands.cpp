#include <fmt/format.h>

#include "app/app.hpp"
#include "app/ui/mode_text.hpp"
#include "art/picture/png.hpp"
#include "game/sega/rules.hpp"
#include "platform/files.hpp"

namespace yokotame::app {
namespace {

constexpr int kVolumeStep = 10;
constexpr int kScreenshotScale = 3;

/// After a hand that has no turn, such as naive, comes the first.
Hand next_hand(const Mode& mode, Hand hand) {
  const auto place = std::ranges::find(mode.hands_in_turn, hand);
  return std::distance(place, mode.hands_in_turn.end()) > 1 ? *std::next(place)
                                                            : mode.hands_in_turn.front();
}

const char* hand_notice(Hand hand) {
  if (hand == Hand::tas) return "TAS hand: any input on any frame";
  return hand == Hand::mash ? "Mash hand: 30 taps a second, and never a charge"
                            : "Human hand: 6 taps a second at most, so it charges DAS";
}

void switch_hands(Session& session) {
  std::string notice = "No AI is playing, so there is no hand to switch";
  for (int well = 0; well < session.timeline.wells(); well += session.timeline.player(well).wells) {
    if (session.timeline.driver(well) != Driver::ai) continue;
    PlayerConfig player = session.timeline.player(well);
    player.hand.hand = next_hand(session.timeline.mode(), player.hand.hand);
    session.editor.set_player(well, player);
    notice = session.timeline.players().size() == 1 ? hand_notice(player.hand.hand)
                                                    : "Switched the AI's hands";
  }
  session.notify(notice);
}

void switch_rules(Session& session) {
  const Setup& setup = session.timeline.setup();
  const int next = (static_cast<int>(setup.rules) + 1) % static_cast<int>(kNames<Ruleset>.size());
  // Two AIs differ only in their hands or agents, and would be twins under other rules.
  std::vector<PlayerConfig> players = session.timeline.players();
  if (std::ranges::none_of(players, &PlayerConfig::person)) players = {players.back()};
  session.editor.restart(under_rules(setup, static_cast<Ruleset>(next)), players);
  session.notify(std::string(text_of(session.timeline.mode()).rules_notice));
}

void restart_at_top_speed(Session& session) {
  Setup setup = session.timeline.setup();
  setup.level = sega::kTopSpeedLevel;
  session.editor.restart(setup, session.timeline.players());
}

/// Puts `rival` beside the human hand or, if they are there already, goes back to one well.
void toggle_versus(Session& session, PlayerConfig ai, Hand rival) {
  ai.hand.hand = Hand::human;
  PlayerConfig other = ai;
  other.hand.hand = rival;
  const bool leaving = session.timeline.players().size() == 2 &&
                       (rival == Hand::mash || session.timeline.player(0).hand.hand == rival);
  session.editor.restart(Setup(session.timeline.setup()),
                         leaving ? std::vector{ai} : std::vector{other, ai});
}

void take_over(Session& session, int well) {
  // Enter is the natural key at a game over, and must not give a score away to the AI.
  if (session.timeline.stopped(well)) return;
  const bool handing_back = session.timeline.driver(well) == Driver::person;
  session.editor.set_driver(well, handing_back ? Driver::ai : Driver::person);
  if (handing_back) return session.notify("The AI has the controls");
  session.notify(session.timeline.track(well).waiting()
                     ? "You have the controls. The recorded frames play on until you press a key"
                     : "You have the controls");
}

void change_speed(Session& session, int by) {
  session.playback.set_speed(session.playback.speed() + by);
  session.notify("Speed " + speed_name(session.playback.speed()));
}

void change_volume(App& app, int by) {
  Settings& settings = app.settings();
  settings.volume = std::clamp(settings.volume + by, 0, kMaxVolume);
  settings.mute = false;
  app.session.notify(fmt::format("Volume {}%", settings.volume));
}

void save_screenshot(App& app) {
  const std::filesystem::path folder =
      host().has_paths ? app.store.folder() / "screenshots" : download_folder();

  std::filesystem::path path;
  for (int number = 1; path.empty() || file_exists(path); ++number) {
    path = folder / fmt::format("yokotame-{:04}.png", number);
  }
  try {
    make_folder(folder);
    save_png(path, app.picture(app.views()), kScreenshotScale);
    offer_download(path);
    app.session.notify("Saved " + utf8(host().has_paths ? path : path.filename()));
  } catch (const FileError& error) {
    app.session.notify(error.what());
  }
}

/// Returns whether `action` was one of those that leave the game alone.
bool perform_on_app(App& app, Action action) {
  Settings& settings = app.settings();
  switch (action) {
    case Action::coin:
      app.arcade.insert_coin();
      return true;
    case Action::start_1:
    case Action::start_2:
      app.arcade.start(action == Action::start_1 ? 1 : 2);
      return true;
    case Action::hints:
      settings.hints = !settings.hints;
      app.session.notify(settings.hints
                             ? "Hints on while you play. Such games stay out of the score table"
                             : "Hints off");
      return true;
    case Action::panel:
      app.show_panel(!app.shown().panel);
      return true;
    case Action::full_screen:
      settings.full_screen = !app.shown().full_screen;
      app.full_screen_unsaved = false;
      return true;
    case Action::screenshot:
      save_screenshot(app);
      return true;
    case Action::mute:
      settings.mute = !settings.mute;
      app.session.notify(settings.mute ? "Sound off" : "Sound on");
      return true;
    case Action::quieter:
    case Action::louder:
      change_volume(app, action == Action::louder ? kVolumeStep : -kVolumeStep);
      return true;
    default:
      return false;
  }
}

void perform_on_game(App& app, Action action, bool shifted) {
  Session& session = app.session;
  const bool joins_wells = action == Action::versus && session.timeline.levers() == 2;
  const bool needs_hands = action == Action::switch_hand || action == Action::top_speed ||
                           action == Action::versus || action == Action::more_wells;
  if (needs_hands && !session.timeline.mode().has_hands()) {
    if (joins_wells) return app.wire_lever(1);
    return session.notify(
        fmt::format("Hands, speeds and matches belong to Sega rules. {} goes back to them",
                    app.keymap.shortcut(Action::switch_rules)));
  }
  switch (action) {
    case Action::switch_rules:
      return switch_rules(session);
    case Action::take_over:
      return take_over(session, app.debugger.well());
    case Action::switch_hand:
      return switch_hands(session);
    case Action::top_speed:
      return restart_at_top_speed(session);
    case Action::versus:
      return toggle_versus(session, app.arcade.ai_player(), shifted ? Hand::naive : Hand::mash);
    case Action::more_wells:
      return app.wire_lever(session.timeline.player(0).wells % kMaxWells + 1);
    case Action::pause:
      return session.playback.set_paused(!session.playback.paused());
    case Action::step:
      return shifted ? session.playback.step_piece() : session.playback.step_frame();
    case Action::step_back:
      return shifted ? session.playback.step_piece_back() : session.playback.step_frame_back();
    case Action::fast_forward:
      return session.playback.set_fast_forward(true);
    case Action::slower:
      return change_speed(session, -1);
    case Action::faster:
      return change_speed(session, 1);
    case Action::first_frame:
      return session.playback.seek(0);
    case Action::last_frame:
      return session.playback.seek(session.timeline.length());
    default:
      return;
  }
}

}  // namespace

bool App::refuses_stray(Action action) {
  constexpr std::array kSpoilers = {Action::switch_hand,  Action::top_speed, Action::versus,
                                    Action::more_wells,   Action::seer,      Action::review,
                                    Action::switch_rules, Action::retry,     Action::next_mistake};
  const Timeline& timeline = session.timeline;
  if (std::ranges::count(kSpoilers, action) == 0 || arcade.screen() != Screen::game ||
      session.playback.paused() || !timeline.mode().ranked) {
    return false;
  }
  for (int well = 0; well < timeline.wells(); ++well) {
    if (!timeline.ranked(well) || arcade.frames_over(well) >= Arcade::kGameOverWait) continue;
    // Once the game is over, the coach's keys are just what its player wants.
    if (timeline.stopped(well) && action < Action::switch_hand) continue;
    session.notify(fmt::format("That would spoil your game. Pause{} first if you mean it",
                               by_touch ? "" : " (" + keymap.shortcut(Action::pause) + ")"));
    return true;
  }
  return false;
}

void App::perform(Action action, bool shifted) {
  if (action < Action::panel) tour.skip();
  if (action == Action::seer) tour.withdraw();
  // Someone who tries to type their name must not start anything.
  if (arcade.name_entry() == nullptr && offer(&Feature::perform, action, shifted)) return;
  if (NameEntry* entry = arcade.name_entry()) {
    if (action == Action::step_back) entry->rub_out();
    if (action == Action::take_over) entry->finish();
    if (action != Action::hints) perform_on_app(*this, action);
  } else if (!perform_on_app(*this, action)) {
    // Stepping back is the way to see how a lost game ended.
    action == Action::step_back ? arcade.show_game() : arcade.watch();
    perform_on_game(*this, action, shifted);
  }
}

void App::run(Command command) {
  tour.skip();
  if (offer(&Feature::run, command)) return;
  switch (command) {
    case Command::restart:
      return restart();
    case Command::quit:
      quit = host().can_quit;
      return;
    case Command::undo:
      return session.editor.undo();
    case Command::redo:
      return session.editor.redo();
    case Command::copy:
      return debugger.copy_fumen();
    case Command::paste:
      return debugger.paste_fumen();

    default:
      return;
  }
}

void App::open(const std::filesystem::path& path) {
  if (!offer(&Feature::open, path)) session.files.open(path);
}

void App::wire_lever(int count) {
  arcade.show_game();
  PlayerConfig player = count == 1 ? arcade.ai_player() : session.timeline.player(0).rewired(count);
  player.person = session.timeline.driver(0) == Driver::person;
  session.notify(
      count == 1
          ? "One well"
          : fmt::format("{} wells on one lever. The score is the product of their lines", count));
  session.editor.restart(Setup(session.timeline.setup()), {player});
}

void App::restart() {
  arcade.show_game();
  if (session.timeline.driver(0) != Driver::movie)
    return session.editor.restart(Setup(session.timeline.setup()), session.timeline.players());
  const bool paused = session.playback.paused();
  session.playback.seek(0);
  session.playback.set_paused(paused);
}

}  // namespace yokotame::app
