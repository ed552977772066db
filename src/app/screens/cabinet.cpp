#include "app/screens/cabinet.hpp"

#include "app/screens/attract_screens.hpp"
#include "app/screens/name_entry_screen.hpp"
#include "game/sega/rules.hpp"
#include "platform/files.hpp"

namespace yokotame::app {

Cabinet::Cabinet(const Launch& launch, ScreenStack& screens, Store& store, GameKeeper& keeper)
    : screens_(screens),
      game_(screens.game()),
      store_(store),
      keeper_(keeper),
      launched_(launch.setup),
      ai_player_(launch.players.back().rewired(1)) {
  ai_player_.person = false;
}

void Cabinet::add_credit() {
  credits_ = std::min(credits_ + 1, kMaxCredits);
  cues_.insert(Cue::coin);
  if (!game_.chrome.by_touch) game_.chrome.held_back.key_list = false;  // A player needs the keys.
}

void Cabinet::insert_coin() {
  add_credit();
  show_title();
}

void Cabinet::start(int players) {
  if (credits_ < players) {
    return game_.session.notices.news(
        tr(players == 1 ? msg("Insert a coin first: {key}")
                        : msg("Two players need two coins: {key} inserts one"),
           {{"key", game_.commands.prompt("coin")}}),
        "coin");
  }
  credits_ -= players;
  begin_paid_game(std::vector(players, person_player()));
}

void Cabinet::challenge() {
  begin_paid_game({person_player(), ai_player_});
}

void Cabinet::play_again(int level) {
  Setup setup = game_.session.timeline.setup();
  setup.level = level;
  begin_game(setup, {person_player()});
  paid_ = true;
  cues_.insert(Cue::start);
}

void Cabinet::watch() {
  screens_.show_game();
  if (game_.session.timeline.over()) start_ai();
}

void Cabinet::start_ai() {
  begin_game(setup_for(launched_.level, 0), {ai_player_});
}

bool Cabinet::watch_past_game(const std::filesystem::path& name) {
  if (!game_.session.files.open_copy(store_.games.folder() / name)) return false;
  screens_.show_game();
  game_.session.playback.set_paused(false);
  return true;
}

/// As on the cabinet, each game takes the next list of pieces.
Setup Cabinet::setup_for(int level, std::uint32_t later_games) const {
  const Setup& now = game_.session.timeline.setup();
  return {.rules = now.rules,
          .difficulty = now.difficulty,
          .randomizer = launched_.randomizer,
          .seed = (launched_.seed + later_games) % kSeedCount,
          .level = level,
          .revision = launched_.revision};
}

void Cabinet::begin_game(const Setup& setup, const std::vector<PlayerConfig>& players) {
  screens_.show_game();
  game_.session.playback.set_speed(0);
  game_.session.playback.set_paused(false);
  game_.session.editor.restart(setup, players);
}

void Cabinet::begin_paid_game(const std::vector<PlayerConfig>& players) {
  begin_game(setup_for(launched_.level, games_++), players);
  paid_ = true;
  cues_.insert(Cue::start);
}

void Cabinet::show_scores(std::optional<int> new_place) {
  screens_.show_game();
  screens_.push<ScoresScreen>(*this, new_place);
}

void Cabinet::show_title() {
  screens_.show_game();
  screens_.push<TitleScreen>(*this);
}

void Cabinet::show_demo() {
  // Each demo starts in another landscape.
  constexpr std::array kLevels = {15, 4, 9, 13, 6, 11, 8, 2};
  ++demos_;
  screens_.show_game();
  screens_.push<DemoScreen>(
      *this, new_game(setup_for(kLevels[demos_ % kLevels.size()], demos_), {ai_player_}), game_);
}

Prompts Cabinet::prompts() const {
  const Commands& commands = game_.commands;
  if (commands.control == Control::touch) return {.credits = credits_};
  return {credits_, commands.prompt("coin"), commands.prompt("start-1"), commands.prompt("start-2"),
          commands.prompt("back")};
}

// A score enters the table on the frame of the top-out, so that nothing after that can lose it.
void Cabinet::enter_score(int well) {
  const Status& state = game_.session.timeline.state(well);
  GameRecorder& recorder = keeper_.recorder();
  recorder.advance(0);
  recorder.flush();
  const NameEntry entry(game_.player_of(well), static_cast<int>(state.score),
                        static_cast<int>(std::min<std::int64_t>(state.lines, sega::kMaxShownLines)),
                        utf8(recorder.name_of(well)));
  if (entry.game().score > 0 && store_.add_score(entry.game())) unsigned_.push_back(entry);
}

void Cabinet::follow_game() {
  const Timeline& timeline = game_.session.timeline;
  bests_.follow(timeline);
  // An agent's weights belong to one ruleset.
  if (std::exchange(launched_.rules, timeline.setup().rules) != timeline.setup().rules)
    ai_player_.agent = ai_player_.agent.switched_to(AgentKind::score);
  for (int seat = 0; seat < timeline.seats(); ++seat) {
    const int well = timeline.first_well(seat);
    if (timeline.driver(well) == Driver::ai && timeline.wells_per_seat() == 1)
      ai_player_ = timeline.player(well);
    if (timeline.stopped(well) && timeline.ranked(well) &&
        !std::exchange(scored_[timeline.identity()][seat], true)) {
      enter_score(well);
    }
  }
  const std::vector<int> people = game_.people_wells();
  if (people.empty()) paid_ = false;
  if (!unsigned_.empty() &&
      std::ranges::none_of(people, [&](int well) { return timeline.stopped(well); })) {
    unsigned_.clear();
    game_.session.notices.news(tr("Your score is in the best ten, with no name"));
  }
}

void Cabinet::sign(std::deque<NameEntry> entries,
                   const std::function<void(std::optional<int>)>& next) {
  paid_ = false;
  screens_.push<NameEntryScreen>(*this, store_, std::move(entries), next);
}

void Cabinet::end_game() {
  if (!unsigned_.empty())
    return sign(std::exchange(unsigned_, {}), [this](auto place) { show_scores(place); });
  // Someone who took over from the AI to study a position is left with it.
  if (std::exchange(paid_, false) && game_.session.timeline.wells_per_seat() == 1)
    return show_scores();
  game_.session.notices.news(
      tr("Game over. {key} plays again", {{"key", game_.commands.prompt("restart")}}));
}

void Cabinet::after_signing(const std::function<void()>& next) {
  if (unsigned_.empty()) return next();
  game_.session.notices.news(tr("Sign your score first"));
  sign(std::exchange(unsigned_, {}), [next](auto /*place*/) { next(); });
}

}  // namespace yokotame::app
