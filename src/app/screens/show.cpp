#include "app/screens/show.hpp"

#include "art/picture/show_picture.hpp"
#include "platform/assets.hpp"
#include "yokotame/rules.hpp"

namespace yokotame::app {
namespace {

constexpr int show_ticks(int seconds) {
  return seconds * sega::kFramesPerSecond;
}

struct ShowPart {
  Message caption;
  int seconds;  ///< At most.
  bool climbs;  ///< It ends soon after top speed is reached.
  Snapshot (*game)(std::uint32_t seed);
};

Snapshot climb_from_level_0(std::uint32_t seed) {
  return new_game({.seed = seed}, {PlayerConfig{}});
}

Snapshot mashing_beside_das(std::uint32_t seed) {
  return new_game({.seed = seed, .level = sega::kTopSpeedLevel},
                  {{.hand = {Hand::mash}}, {.hand = {Hand::human}}});
}

Snapshot seer_at_work(std::uint32_t seed) {
  return new_game({.seed = seed}, {{.agent = {AgentKind::seer}}});
}

Snapshot quickest_route(std::uint32_t /*seed*/) {
  return movie_game(parse_movie(asset("movies/power-on-time.movie"), "power-on-time.movie"), {});
}

Snapshot four_wells(std::uint32_t seed) {
  return new_game({.seed = seed, .level = sega::kTopSpeedLevel}, {PlayerConfig{}.rewired(4)});
}

constexpr std::array<ShowPart, Show::kParts> kShowParts = {{
    {msg("From level 0 to top speed. Watch the AI begin to *charge* as pieces fall faster."), 420,
     true, climb_from_level_0},
    {msg("The same pieces. The left hand *taps* 30 times a second. The right one *charges.*"), 75,
     false, mashing_beside_das},
    {msg("The *seer* works out the pieces to come, and counts down to each *all clear.*"), 120,
     false, seer_at_work},
    {msg("The *power-on pattern* never changes. This planned route races to *999,999.*"), 420,
     false, quickest_route},
    {msg("*One lever* plays *four wells.* A cable lights when an input moves its piece."), 60,
     false, four_wells},
}};

}  // namespace

void Show::set_on(bool on) {
  chrome_.show = chrome_.full_screen_unsaved = on;
  if (on) take_screen();
  if (!on && showing_) screens_.show_game();
}

void Show::take_screen() {
  screens_.show_game();
  screens_.push<ShowScreen>(*this);
}

void Show::advance(int ticks) {
  if (!chrome_.show) return;
  idle_ = screens_.view().person_playing() ? 0 : std::min(idle_ + ticks, kIdleTicks);
  if (idle_ < kIdleTicks) return;
  if (!showing_) take_screen();
  if (Playback& playback = screens_.session().playback;
      playback.paused() && !screens_.session().timeline.movie_ended()) {
    playback.set_paused(false);
  }
}

ShowScreen::ShowScreen(Show& show)
    : Screen(&played_), show_(show), played_(new_game({}, {PlayerConfig{}}), show.screens_.game()) {
  played_.always_wide = true;
  on("coin", [this] { insert_coin(); });
  on("next-part", [this] { begin_next_part(); });
  begin_next_part();
}

void ShowScreen::begin_next_part() {
  part_ = show_.parts_begun_++;
  const ShowPart& part = kShowParts[part_ % Show::kParts];
  // Not through the editor, whose undo would keep every game.
  played_.session.timeline.restore(part.game(static_cast<std::uint32_t>((part_ + 1) % kSeedCount)));
  played_.session.playback.set_paused(false);
  age_ = 0;
  ticks_left_ = show_ticks(part.seconds);
}

void ShowScreen::insert_coin() {
  const Commands& commands = played_.commands;
  show_.cabinet_.add_credit();
  show_.cabinet_.start(1);
  if (commands.control != Control::keyboard) return;
  played_.session.notices.news(
      tr("{left}, {right} and {down} move the piece, and {button} turns it",
         {{"left", commands.shortcut("p1-left")},
          {"right", commands.shortcut("p1-right")},
          {"down", commands.shortcut("p1-down")},
          {"button", commands.shortcut("p1-a")}}));
}

void ShowScreen::advance(int ticks, Sound& sound) {
  const Timeline& timeline = played_.session.timeline;
  played_.advance(ticks, sound);
  keys_ticks_ = std::max(keys_ticks_ - ticks, 0);
  if (played_.session.playback.paused() && !timeline.movie_ended()) return;
  age_ += ticks;
  ticks_left_ -= ticks;
  if (timeline.over() || timeline.movie_ended()) ticks_left_ = std::min(ticks_left_, show_ticks(5));
  if (kShowParts[part_ % Show::kParts].climbs && timeline.level() >= sega::kTopSpeedLevel)
    ticks_left_ = std::min(ticks_left_, show_ticks(30));
  if (ticks_left_ <= 0) begin_next_part();
}

PictureShape ShowScreen::shape() const {
  return {kShowPictureSize, played_.picture_width()};
}

TouchControls ShowScreen::touch_controls() const {
  if (keys_ticks_ == 0) return {};
  return {{{"show", msg("LEAVE")}, {"next-part"}, {"free-play"}}};
}

bool ShowScreen::interrupt() {
  keys_ticks_ = show_ticks(5);
  if (played_.commands.control == Control::keyboard) {
    played_.session.notices.news(
        tr("{coin} starts a game. {back} ends the show",
           {{"coin", played_.commands.prompt("coin")}, {"back", played_.commands.prompt("back")}}));
  }
  return false;
}

bool ShowScreen::refuses(const Command& command) {
  return command.scope != Scope::window && command.id != "pause";
}

std::string ShowScreen::caption() const {
  if (age_ % show_ticks(25) < show_ticks(21)) return tr(kShowParts[part_ % Show::kParts].caption);
  if (played_.commands.control == Control::touch) return tr("*Touch the screen* to play.");
  return tr("*Insert a coin* to play: press {key}.", {{"key", played_.commands.prompt("coin")}});
}

Drawing ShowScreen::draw() {
  const std::vector<WellView> wells = played_.wells();
  Drawing drawing = played_.draw(wells);
  drawing.picture = draw_show_picture(drawing.picture, wells, caption());
  drawing.deck = draw_show_deck(drawing.deck);
  return drawing;
}

}  // namespace yokotame::app
