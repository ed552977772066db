#include <fmt/core.h>

#include "app/cabinet/cabinet.hpp"
#include "app/picture/png.hpp"
#include "game/sega_rules.hpp"

namespace yokotame::app {
namespace {

constexpr int kVolumeStep = 10;
constexpr int kScreenshotScale = 3;

/// A match starts with tas, so that takes its turn too.
Hand next_hand(const Seat& seat) {
  if (!seat.plays_match()) return seat.hand.hand == Hand::human ? Hand::mash : Hand::human;
  const auto place = std::ranges::find(wells::kHands, seat.hand.hand) - wells::kHands.begin();
  return wells::kHands[(place + 1) % wells::kHands.size()];
}

const char* hand_notice(Hand hand) {
  if (hand == Hand::tas) return "TAS: any input on any frame";
  return hand == Hand::mash ? "Mash: 30 taps a second, and never a charge"
                            : "Human: 6 taps a second at most, so it charges DAS";
}

void switch_hands(Session& session) {
  std::string notice = "No AI is playing, so there is no hand to switch";
  for (int well = 0; well < session.wells(); well += session.seat(well).wells) {
    if (session.driver(well) != Driver::ai) continue;
    Seat seat = session.seat(well);
    seat.hand.hand = next_hand(seat);
    session.set_seat(well, seat);
    notice = session.seats().size() == 1 ? hand_notice(seat.hand.hand) : "Switched the AI's hands";
  }
  session.notify(notice);
}

void switch_rules(Session& session) {
  Setup setup = session.setup();
  setup.rules = setup.rules == Ruleset::sega ? Ruleset::guideline : Ruleset::sega;
  session.restart(setup, session.seats());
  session.notify(session.traits().hands ? "Sega rules"
                                        : "Guideline rules: hold, hard drop and T-spins");
}

void restart_at_top_speed(Session& session) {
  Setup setup = session.setup();
  setup.level = sega::kTopSpeedLevel;
  session.restart(setup, session.seats());
}

/// Puts `rival` beside the human hand or, if they are there already, goes back to one well.
void toggle_versus(Session& session, Seat ai, Hand rival) {
  ai.hand.hand = Hand::human;
  Seat other = ai;
  other.hand.hand = rival;
  const bool leaving =
      session.seats().size() == 2 && (rival == Hand::mash || session.seat(0).hand.hand == rival);
  session.restart(Setup(session.setup()), leaving ? std::vector{ai} : std::vector{other, ai});
}

void take_over(Session& session, int well) {
  // Enter is the natural key at a game over, and must not give a score away to the AI.
  if (session.stopped(well)) return;
  const bool handing_back = session.driver(well) == Driver::person;
  session.set_driver(well, handing_back ? Driver::ai : Driver::person);
  session.notify(handing_back ? "The AI has the controls" : "You have the controls");
}

void change_speed(Session& session, int by) {
  session.set_speed(session.speed() + by);
  session.notify("Speed " + speed_name(session.speed()));
}

void change_volume(Cabinet& cabinet, int by) {
  Settings& settings = cabinet.settings();
  settings.volume = std::clamp(settings.volume + by, 0, kMaxVolume);
  settings.mute = false;
  cabinet.session.notify(fmt::format("Volume {}%", settings.volume));
}

void save_screenshot(Cabinet& cabinet) {
  const std::filesystem::path folder = cabinet.store.folder() / "screenshots";
  std::error_code ignored;  // save_png() says why.
  std::filesystem::create_directories(folder, ignored);
  std::filesystem::path path;
  for (int number = 1; path.empty() || std::filesystem::exists(path, ignored); ++number) {
    path = folder / fmt::format("yokotame-{:04}.png", number);
  }
  try {
    save_png(path, cabinet.picture(cabinet.views()), kScreenshotScale);
    cabinet.session.notify("Saved " + path.string());
  } catch (const FileError& error) {
    cabinet.session.notify(error.what());
  }
}

/// Returns whether `action` was one of those that leave the game alone.
bool perform_on_cabinet(Cabinet& cabinet, Action action) {
  Settings& settings = cabinet.settings();
  switch (action) {
    case Action::coin:
      cabinet.arcade.insert_coin();
      return true;
    case Action::start_1:
    case Action::start_2:
      cabinet.arcade.start(action == Action::start_1 ? 1 : 2);
      return true;
    case Action::hints:
      settings.hints = !settings.hints;
      cabinet.session.notify(settings.hints
                                 ? "Hints on while you play. Such games stay out of the score table"
                                 : "Hints off");
      return true;
    case Action::panel:
      settings.panel = !settings.panel;
      return true;
    case Action::full_screen:
      settings.full_screen = !settings.full_screen;
      return true;
    case Action::screenshot:
      save_screenshot(cabinet);
      return true;
    case Action::mute:
      settings.mute = !settings.mute;
      cabinet.session.notify(settings.mute ? "Sound off" : "Sound on");
      return true;
    case Action::quieter:
    case Action::louder:
      change_volume(cabinet, action == Action::louder ? kVolumeStep : -kVolumeStep);
      return true;
    default:
      return false;
  }
}

void perform_on_game(Cabinet& cabinet, Action action, bool shifted) {
  Session& session = cabinet.session;
  const bool needs_hands = action == Action::switch_hand || action == Action::top_speed ||
                           action == Action::versus || action == Action::more_wells;
  if (needs_hands && !session.traits().hands) {
    return session.notify(
        fmt::format("Hands, speeds and matches belong to Sega rules. {} goes back to them",
                    cabinet.keymap.shortcut(Action::switch_rules)));
  }
  switch (action) {
    case Action::switch_rules:
      return switch_rules(session);
    case Action::take_over:
      return take_over(session, cabinet.debugger.well());
    case Action::switch_hand:
      return switch_hands(session);
    case Action::top_speed:
      return restart_at_top_speed(session);
    case Action::versus:
      return toggle_versus(session, cabinet.arcade.ai_seat(), shifted ? Hand::naive : Hand::mash);
    case Action::more_wells:
      return cabinet.wire_lever(session.seat(0).wells % kMaxWells + 1);
    case Action::pause:
      return session.set_paused(!session.paused());
    case Action::step:
      return shifted ? session.step_piece() : session.step_frame();
    case Action::step_back:
      return shifted ? session.step_piece_back() : session.step_frame_back();
    case Action::fast_forward:
      return session.set_fast_forward(true);
    case Action::slower:
      return change_speed(session, -1);
    case Action::faster:
      return change_speed(session, 1);
    case Action::first_frame:
      return session.seek(0);
    case Action::last_frame:
      return session.seek(session.length());
    default:
      return;
  }
}

}  // namespace

void Cabinet::perform(Action action, bool shifted) {
  if (NameEntry* entry = arcade.name_entry()) {
    // Someone who tries to type their name must not restart the game.
    if (action == Action::step_back) entry->rub_out();
    if (action == Action::take_over) entry->finish();
    if (action != Action::hints) perform_on_cabinet(*this, action);
  } else if (!perform_on_cabinet(*this, action)) {
    // Stepping back is the way to see how a lost game ended.
    action == Action::step_back ? arcade.show_game() : arcade.watch();
    perform_on_game(*this, action, shifted);
  }
}

void Cabinet::wire_lever(int count) {
  arcade.show_game();
  Seat seat = count == 1 ? arcade.ai_seat() : session.seat(0).rewired(count);
  seat.person = session.driver(0) == Driver::person;
  session.notify(
      count == 1
          ? "One well"
          : fmt::format("{} wells on one lever. The score is the product of their lines", count));
  session.restart(Setup(session.setup()), {seat});
}

void Cabinet::restart() {
  arcade.show_game();
  if (session.driver(0) != Driver::movie)
    return session.restart(Setup(session.setup()), session.seats());
  const bool paused = session.paused();
  session.seek(0);
  session.set_paused(paused);
}

}  // namespace yokotame::app
