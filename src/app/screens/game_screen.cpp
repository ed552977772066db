#include "app/screens/game_screen.hpp"

#include "app/screens/seer_view.hpp"
#include "app/ui/card.hpp"
#include "art/tour/screens.hpp"
#include "session/narration/narration.hpp"

namespace yokotame::app {
namespace {

/// The invitation stays for this long after the user has first switched hands.
constexpr int kAcceptedTicks = 15 * sega::kFramesPerSecond;

Invitation invitation_keys(const Commands& commands, bool by_touch) {
  if (by_touch) return {"TAP", "HAND", "VS", "SEER", "PAUSE"};
  // The picture's lettering has only ASCII.
  const auto key = [&](std::string_view id) {
    const std::string label = commands.shortcut(id);
    const bool ascii = std::ranges::all_of(label, [](unsigned char code) { return code < 0x80; });
    return ascii && label.size() <= 10 ? label : "";
  };
  return {"PRESS", key("switch-hand"), key("versus"), key("seer"), key("pause")};
}

}  // namespace

GameScreen::GameScreen(SessionView& game, Cabinet& cabinet)
    : Screen(&game), game_(game), cabinet_(cabinet) {
  const auto paid = [this] { return cabinet_.paid(); };
  const auto pause = [this] {
    if (!session_.timeline.over()) session_.playback.set_paused(!session_.playback.paused());
  };
  const auto add_credit = [this] { cabinet_.add_credit(); };
  const auto skip_stall = [this] {
    session_.playback.seek(std::exchange(stall_, std::nullopt)->last);
    session_.playback.set_paused(false);
  };
  on("coin", add_credit, paid);
  on("start-1", pause, paid);
  on("start-2", pause, paid);
  on("skip-stall", skip_stall, [this] { return stall_.has_value(); });
}

void GameScreen::leave() {
  if (game_.person_playing()) session_.playback.set_paused(true);
  invitation_.reset();
}

void GameScreen::advance(int ticks, Sound& sound) {
  const Timeline& timeline = session_.timeline;
  const bool was_playing = timeline.person_playing();
  game_.advance(ticks, sound);
  cabinet_.follow_game();
  age_invitation(ticks);
  look_for_stall();
  if (was_playing && !timeline.person_playing() && timeline.stopped(0) &&
      timeline.driver(0) == Driver::person && timeline.mode().reviewable) {
    session_.notices.news(tr("The coach can go over this game"), "review");
  }
  if (!session_.playback.paused()) follow_game_over();
}

void GameScreen::follow_game_over() {
  const Timeline& timeline = session_.timeline;
  const std::vector<int> people = game_.people_wells();
  if (people.empty()) {
    if (!game_.game_over_shown() || timeline.driver(0) == Driver::movie) return;
    Setup next = timeline.setup();
    next.seed = (next.seed + 1) % kSeedCount;
    return session_.editor.restart(next, timeline.players());
  }
  const bool ended = game_.game_over_shown() || std::ranges::all_of(people, [&](int well) {
                       return game_.frames_over(well) >= SessionView::kGameOverWait;
                     });
  if (!std::exchange(ended_, ended) && ended) cabinet_.end_game();
}

bool GameScreen::refuses(const Command& command) {
  const Timeline& timeline = session_.timeline;
  const auto at_risk = [&](int well) {
    // Once the game is over, the coach's keys are just what its player wants.
    return timeline.ranked(well) && game_.frames_over(well) < SessionView::kGameOverWait &&
           (command.risk == Risk::replaces || !timeline.stopped(well));
  };
  if (command.risk == Risk::none || session_.playback.paused() ||
      std::ranges::none_of(game_.people_wells(), at_risk)) {
    return false;
  }
  session_.notices.news(game_.chrome.by_touch
                            ? tr("That would spoil your game. Pause first if you mean it")
                            : tr("That would spoil your game. Pause ({key}) first if you mean it",
                                 {{"key", game_.commands.shortcut("pause")}}));
  return true;
}

void GameScreen::invite() {
  invitation_ = {session_.timeline.version()};
  age_invitation(0);
}

void GameScreen::age_invitation(int ticks) {
  if (!invitation_) return;
  const Timeline& timeline = session_.timeline;
  invitation_->age += ticks;
  if (invitation_->version != timeline.version()) invitation_->since_accepted += ticks;
  const bool watching = timeline.wells() == 1 && timeline.driver(0) == Driver::ai &&
                        timeline.mode().has_hands() && !seer_plays(timeline, 0);
  if (!watching || session_.playback.paused() || invitation_->since_accepted > kAcceptedTicks)
    invitation_.reset();
}

void GameScreen::look_for_stall() {
  const Timeline& timeline = session_.timeline;
  if (timeline.wells() > 1 || timeline.driver(0) != Driver::movie || session_.playback.paused()) {
    stall_.reset();
    looked_at_.reset();
    return;
  }
  const std::pair now(timeline.version(), timeline.frame() / sega::kFramesPerSecond);
  if (std::exchange(looked_at_, now) != now)
    stall_ = stall_at(timeline.history(0), timeline.frame());
  if (stall_ && timeline.frame() >= stall_->last) stall_.reset();
}

Drawing GameScreen::draw() {
  const Timeline& timeline = session_.timeline;
  const bool ranks = timeline.driver(0) == Driver::person && timeline.mode().ranked;
  Drawing drawing = game_.draw(game_.wells(), ranks ? cabinet_.scores().best() : 0);
  if (cabinet_.credits() > 0 && timeline.wells() == 1)
    draw_credits(drawing.picture, cabinet_.credits());
  if (invitation_) {
    draw_invitation(drawing.picture, invitation_keys(game_.commands, game_.chrome.by_touch),
                    invitation_->age);
  }
  return drawing;
}

void GameScreen::draw_windows(const Layout& layout) {
  if (!stall_) return;
  const std::int64_t left = std::max<std::int64_t>(stall_->last - session_.timeline.frame(), 0);
  draw_card({"Stall", layout.on_screen(game_.beside_well()), true}, [&] {
    ui::text(tr("Stalling on purpose"), ui::kAmber);
    ui::wrapped(
        tr("For {time} more, it lets the timer raise the level, so that each line is worth more.",
           {{"time", clock_time(left)}}));
    card_button(game_.commands, "skip-stall", tr("Skip ahead"));
  });
}

}  // namespace yokotame::app
