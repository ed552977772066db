#include "app/screens/game_screen.hpp"

#include "app/screens/seer_view.hpp"
#include "app/ui/card.hpp"
#include "art/picture/lettering.hpp"
#include "art/tour/screens.hpp"
#include "session/narration/narration.hpp"

namespace yokotame::app {
namespace {

/// The invitation stays for this long after the user has first switched hands.
constexpr int kAcceptedTicks = 15 * sega::kFramesPerSecond;

/// In the order of an Invitation.
constexpr std::array kInvitedTo = {"switch-hand", "versus", "seer", "pause"};

Invitation invitation_keys(const Commands& commands) {
  const auto key = [&](int index) {
    const std::string label = commands.prompt(kInvitedTo[index]);
    return typeset(label, Face::block).whole && text_width(label) <= 80 ? label : "";
  };
  return {commands.control == Control::touch ? tr("TAP") : tr("PRESS"), key(0), key(1), key(2),
          key(3)};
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
  session_.notices.news(tr("That would spoil your game. Pause ({key}) first if you mean it",
                           {{"key", game_.commands.prompt("pause")}}));
  return true;
}

void GameScreen::invite() {
  invitation_ = {session_.timeline.version()};
  age_invitation(0);
  // There is no room beside the well for its plates.
  if (invitation_ && game_.narrow()) {
    session_.notices.news(tr("{key} switches the AI between mashing and charging",
                             {{"key", game_.commands.prompt("switch-hand")}}));
  }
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
  if (game_.narrow()) return drawing;
  if (cabinet_.credits() > 0 && timeline.wells() == 1)
    draw_credits(drawing.picture, cabinet_.credits());
  if (invitation_) {
    invitation_->buttons =
        draw_invitation(drawing.picture, invitation_keys(game_.commands), invitation_->age);
  }
  return drawing;
}

/// No key here can end the game, nor take its rank.
TouchControls GameScreen::person_controls() const {
  const Timeline& timeline = session_.timeline;
  if (ended_) return {{{"menu"}, {"review"}, {"watch"}, {"restart"}}, true};
  if (timeline.stopped(game_.people_wells().front())) return {{{"menu"}, {"review"}}, true};
  if (!session_.playback.paused()) return {{{"menu"}, {"pause"}}, true};
  if (timeline.ranked(game_.people_wells().front()))
    return {{{"menu"}, kResumeKey}, true, Sheet::small};
  return {{{"menu"}, {"step-back"}, {"step"}, kResumeKey}, true, Sheet::small};
}

TouchControls GameScreen::touch_controls() const {
  if (!game_.people_wells().empty()) return person_controls();
  const Timeline& timeline = session_.timeline;
  const bool movie = timeline.driver(0) == Driver::movie;
  if (session_.playback.paused()) {
    // A movie that has not ended may be a person's own game, which they have been reviewing.
    const bool ended = timeline.history(0).end().game.over() || timeline.movie_ended();
    const TouchKey other = {!movie ? "switch-hand" : (ended ? "free-play" : "take-over")};
    return {{{"menu"}, {"step-back"}, {"step"}, other, kResumeKey}, false, Sheet::small};
  }
  if (movie) {
    return {{{"menu"}, {"watch"}, {"free-play"}, {"pause"}},
            false,
            stall_ ? Sheet::small : Sheet::none};
  }
  const TouchKey hand = {.command = "switch-hand",
                         .lit = invitation_ && invitation_->age % 60 < 40};
  return {{hand,
           {"switch-skill"},
           {"versus"},
           {"seer"},
           {"menu"},
           {"top-speed"},
           {"free-play"},
           {"pause"}}};
}

void GameScreen::draw_stall() {
  const std::int64_t left = std::max<std::int64_t>(stall_->last - session_.timeline.frame(), 0);
  ui::text(tr("Stalling on purpose"), ui::kAmber);
  ui::wrapped(
      tr("For {time} more, it lets the timer raise the level, so that each line is worth more.",
         {{"time", clock_time(left)}}));
  card_button(game_.commands, "skip-stall", tr("Skip ahead"));
}

void GameScreen::draw_frame_sheet(const Layout& layout) {
  PanelContext& context = game_.debugger.context();
  const int wells = session_.timeline.wells();
  for (int well = 0; well < wells && wells > 1; ++well) {
    if (hot_spot("well " + std::to_string(well), layout.on_screen(game_.cells_of(well))))
      context.well = well;
  }
  draw_sheet("Frame sheet", layout.sheet, [&] {
    draw_frame_panel(context);
    if (context.unaided()) return;
    draw_timeline(context);
    draw_player_panel(context);
  });
}

void GameScreen::draw_windows(const Layout& layout) {
  if (stall_ && layout.touch) {
    draw_sheet("Stall sheet", layout.sheet, [this] { draw_stall(); });
  } else if (stall_) {
    draw_card({"Stall", layout.on_screen(game_.beside_well()), true}, [this] { draw_stall(); });
  } else if (layout.sheet.h > 0) {
    draw_frame_sheet(layout);
  }
  for (std::size_t i = 0; invitation_ && !game_.narrow() && i < kInvitedTo.size(); ++i) {
    if (hot_spot(kInvitedTo[i], layout.on_screen(invitation_->buttons[i])))
      game_.commands.run(kInvitedTo[i]);
  }
}

}  // namespace yokotame::app
