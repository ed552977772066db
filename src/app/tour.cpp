#include "app/tour.hpp"

#include <algorithm>
#include <utility>

#include "app/app.hpp"
#include "art/tour/screens.hpp"
#include "yokotame/rules.hpp"

namespace yokotame::app {
namespace {

/// The invitation stays for this long after the user has first switched hands.
constexpr int kAcceptedTicks = 15 * sega::kFramesPerSecond;

/// The picture's lettering has only ASCII.
std::string key_for_picture(const Keymap& keymap, Action action) {
  const std::string label = keymap.shortcut(action);
  const bool ascii = std::ranges::all_of(label, [](unsigned char code) { return code < 0x80; });
  return ascii && label.size() <= 10 ? label : "";
}

}  // namespace

Tour::Tour(App& app) : app_(app) {}

Tour::~Tour() = default;

void Tour::start_with(const Launch& launch) {
  if (launch.tour == TourStart::never) return;
  if (launch.tour == TourStart::if_unseen) {
    if (app_.settings().tour_seen) return;
    start_top_speed_game();
  }
  app_.held_back = {.panel = true, .key_list = true};
  start();
  game_ready_ = true;
}

void Tour::start() {
  if (app_.arcade.person_playing()) app_.session.playback.set_paused(true);
  app_.arcade.show_game();
  app_.settings().tour_seen = true;
  script_ = std::make_unique<TourScript>();
  tick_ = 0;
  game_ready_ = false;
  version_ = app_.session.timeline.version();
  invitation_age_ = -1;
}

void Tour::skip() {
  if (!playing()) return;
  script_.reset();
  if (!game_ready_) return;
  version_ = app_.session.timeline.version();
  invitation_age_ = 0;
  ticks_since_accepted_ = 0;
  age_invitation(0);
}

void Tour::start_top_speed_game() {
  Session& session = app_.session;
  session.editor.restart({.level = sega::kTopSpeedLevel}, {PlayerConfig{}});
  session.playback.set_speed(0);
  session.playback.set_paused(false);
}

void Tour::advance(int ticks, std::set<Cue>& cues) {
  if (!playing()) return age_invitation(ticks);
  // A menu or a dropped file has changed the game, so that is what the user wants to see.
  if (version_ != app_.session.timeline.version() || !app_.arcade.shows_session()) {
    game_ready_ = false;
    return skip();
  }
  const TourTime before = script_->at(tick_);
  tick_ += ticks;
  const TourTime now = script_->at(tick_);
  if (now.shot->beat == before.shot->beat) {
    const Take& take = script_->take(now.shot->beat);
    for (int frame = before.frame() + 1; frame <= std::min(now.frame(), take.last_frame());
         ++frame) {
      add_cues(cues, take.at(frame).events);
    }
  }
  if (tick_ < script_->length()) return;
  if (!std::exchange(game_ready_, true)) start_top_speed_game();
  skip();
}

void Tour::age_invitation(int ticks) {
  if (!inviting()) return;
  const Timeline& timeline = app_.session.timeline;
  invitation_age_ += ticks;
  if (version_ != timeline.version()) ticks_since_accepted_ += ticks;
  const bool watching = app_.arcade.screen() == Screen::game && timeline.wells() == 1 &&
                        timeline.driver(0) == Driver::ai && timeline.mode().has_hands();
  if (!watching || app_.session.playback.paused() || ticks_since_accepted_ > kAcceptedTicks) {
    invitation_age_ = -1;
  }
}

Canvas Tour::picture() const {
  Canvas canvas = draw_tour_picture(*script_, tick_);
  draw_tour_progress(canvas, *script_, tick_, app_.by_touch ? "A TAP SKIPS" : "ANY KEY SKIPS");
  return canvas;
}

Canvas Tour::deck() const {
  return draw_tour_deck(*script_, tick_);
}

void Tour::draw_on(Canvas& picture) const {
  if (!inviting()) return;
  const auto key = [&](Action action) { return key_for_picture(app_.keymap, action); };
  draw_invitation(picture,
                  app_.by_touch ? Invitation{"TAP", "HAND", "VS", "SEER", "PAUSE"}
                                : Invitation{"PRESS", key(Action::switch_hand), key(Action::versus),
                                             key(Action::seer), key(Action::pause)},
                  invitation_age_);
}

}  // namespace yokotame::app
