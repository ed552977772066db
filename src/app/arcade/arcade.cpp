#include "app/arcade/arcade.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/input/keymap.hpp"
#include "game/sega/rules.hpp"
#include "platform/files.hpp"

namespace yokotame::app {

Arcade::Arcade(const Launch& launch, Session& session, Store& store,
               std::span<Stick, kPlayers> sticks)
    : session_(session),
      store_(store),
      sticks_(sticks),
      recorder_(session, store),
      launched_(launch.setup),
      ai_player_(launch.players.back().rewired(1)) {
  paid_ = !people_wells().empty();
  games_ = paid_ ? 1 : 0;
  ai_player_.person = false;
}

void Arcade::advance(int ticks) {
  // The panel or a dropped file has changed the game, so that is what the user wants to see.
  const bool touched =
      left_at_ != std::pair(session_.timeline.version(), session_.timeline.frame());
  if (!shows_session() && touched) show_game();
  if (screen_ == Screen::demo &&
      (session_.playback.paused() || left_at_.first != session_.timeline.version())) {
    show_game();
  }
  advance_game(shows_session() ? ticks : 0);
  recorder_.advance(ticks);
  enter_scores();
  for (int i = 0; i < ticks; ++i) tick();
}

void Arcade::advance_game(int ticks) {
  session_.playback.advance(ticks, [&](int well) {
    Stick& stick = sticks_[player_of(well)];
    return session_.timeline.mode().repeats_lever ? stick.take() : stick.take_repeating();
  });
  // An agent's weights belong to one ruleset.
  if (std::exchange(launched_.rules, session_.timeline.setup().rules) !=
      session_.timeline.setup().rules) {
    ai_player_.agent = {};
  }
  if (shows_session()) left_at_ = {session_.timeline.version(), session_.timeline.frame()};
  if (!session_.timeline.over()) frames_after_end_ = 0;
  for (int well = 0; well < session_.timeline.wells(); ++well) {
    if (session_.timeline.driver(well) == Driver::ai && session_.timeline.wells_a_lever() == 1)
      ai_player_ = session_.timeline.player(well);
  }
  const auto people = static_cast<int>(people_wells().size());
  if (people == 0) paid_ = false;
  for (int player = shows_session() ? people : 0; player < kPlayers; ++player) {
    if (entries_.empty() || entries_.front().player() != player) sticks_[player].forget_taps();
  }
}

void Arcade::tick() {
  ++age_;
  if (session_.timeline.over() && !session_.playback.paused() &&
      frames_after_end_ < kGameOverWait) {
    ++frames_after_end_;
  }
  switch (screen_) {
    case Screen::game:
      return tick_game();
    case Screen::name_entry:
      return tick_name_entry();
    case Screen::title:
      if (credits_ == 0 && age_ >= kStillScreenFrames) begin_demo();
      return;
    case Screen::demo:
      if (age_ >= kDemoFrames || frames_after_end_ == kGameOverWait) attract(Screen::scores);
      return;
    case Screen::scores:
      if (age_ >= kStillScreenFrames) go_to(Screen::title);
      return;
  }
}

// A score enters the table on the frame of the top-out, so that nothing after that can lose it.
void Arcade::enter_scores() {
  const Timeline& timeline = session_.timeline;
  for (int lever = 0; lever < timeline.levers(); ++lever) {
    const int well = timeline.first_well(lever);
    const bool stopped = timeline.stopped(well);
    const bool just_stopped = !std::exchange(scored_[lever], stopped) && stopped;
    if (!just_stopped || !timeline.ranked(well) || recorder_.practice()) continue;
    const Status& state = timeline.state(well);
    const NameEntry entry(
        player_of(well), static_cast<int>(state.score),
        static_cast<int>(std::min<std::int64_t>(state.lines, sega::kMaxShownLines)),
        utf8(recorder_.name_of(well)));
    recorder_.flush();
    if (entry.game().score > 0 && store_.add_score(entry.game())) unsigned_.push_back(entry);
  }
  if (!unsigned_.empty() &&
      std::ranges::none_of(people_wells(), [&](int well) { return timeline.stopped(well); })) {
    unsigned_.clear();
    session_.notify("Your score is in the best ten, with no name");
  }
}

void Arcade::tick_game() {
  if (session_.playback.paused() || recorder_.practice()) return;
  const std::vector<int> people = people_wells();
  if (people.empty()) {
    if (frames_after_end_ < kGameOverWait || session_.timeline.driver(0) == Driver::movie) return;
    Setup next = session_.timeline.setup();
    next.seed = (next.seed + 1) % kSeedCount;
    frames_after_end_ = 0;
    return session_.editor.restart(next, session_.timeline.players());
  }

  const bool ended =
      frames_after_end_ >= kGameOverWait ||
      std::ranges::all_of(people, [&](int well) { return frames_over(well) >= kGameOverWait; });
  if (std::exchange(judged_, ended) || !ended) return;
  entries_ = std::exchange(unsigned_, {});
  // Someone who took over from the AI to study a position is left with it.
  if (!entries_.empty()) {
    go_to(Screen::name_entry);
  } else if (paid_ && session_.timeline.wells_a_lever() == 1) {
    attract(Screen::scores);
  } else {
    paid_ = false;
    session_.notify(fmt::format("Game over. {} plays again", shortcut_of(Command::restart)));
  }
}

void Arcade::tick_name_entry() {
  NameEntry& entry = entries_.front();
  if (entry.step(sticks_[entry.player()].take())) cues_.push_back(Cue::letter);
  if (!entry.done()) return;
  new_place_ = store_.add_score(entry.game());
  entries_.pop_front();
  cues_.push_back(Cue::clear);
  go_to(entries_.empty() ? Screen::scores : Screen::name_entry);
}

void Arcade::insert_coin() {
  credits_ = std::min(credits_ + 1, kMaxCredits);
  cues_.push_back(Cue::coin);
  const bool occupied = screen_ == Screen::name_entry || (screen_ == Screen::game && paid_);
  if (!occupied && screen_ != Screen::title) go_to(Screen::title);
}

void Arcade::start(int players) {
  if (screen_ == Screen::name_entry) return entries_.front().finish();
  if (screen_ == Screen::game && paid_) {
    if (!session_.timeline.over()) session_.playback.set_paused(!session_.playback.paused());
    return;
  }
  if (credits_ < players) {
    return session_.notify(players == 1 ? "Insert a coin first" : "Two players need two coins");
  }
  credits_ -= players;
  begin_paid_game(std::vector(players, person_player()));
}

void Arcade::challenge() {
  show_game();
  begin_paid_game({person_player(), ai_player_});
}

void Arcade::watch() {
  const bool ended = !shows_session() && session_.timeline.over();
  show_game();
  if (ended) begin_game(launched_.level, {ai_player_}, launched_.seed);
}

void Arcade::begin_paid_game(const std::vector<PlayerConfig>& players) {
  // As on the cabinet, each game takes the next list of pieces.
  begin_game(launched_.level, players, launched_.seed + games_++);
  paid_ = true;
  cues_.push_back(Cue::start);
  go_to(Screen::game);
}

void Arcade::begin_demo() {
  // Each demo starts in another landscape.
  constexpr std::array kLevels = {15, 4, 9, 13, 6, 11, 8, 2};
  ++demos_;
  begin_game(kLevels[demos_ % kLevels.size()], {ai_player_}, launched_.seed + demos_);
  go_to(Screen::demo);
}

void Arcade::begin_game(int level, const std::vector<PlayerConfig>& players, std::uint32_t seed) {
  session_.playback.set_speed(0);
  session_.playback.set_paused(false);
  session_.editor.restart({.rules = session_.timeline.setup().rules,
                           .difficulty = session_.timeline.setup().difficulty,
                           .randomizer = launched_.randomizer,
                           .seed = seed % kSeedCount,
                           .level = level,
                           .revision = launched_.revision},
                          players);
  frames_after_end_ = 0;
}

void Arcade::show_game() {
  for (const NameEntry& entry : std::exchange(entries_, {})) store_.add_score(entry.game());
  if (screen_ != Screen::game) go_to(Screen::game);
}

void Arcade::attract(Screen first) {
  show_game();
  new_place_.reset();
  go_to(first);
}

void Arcade::go_to(Screen screen) {
  screen_ = screen;
  age_ = 0;
  left_at_ = {session_.timeline.version(), session_.timeline.frame()};
  if (screen != Screen::game) paid_ = false;
  for (Stick& stick : sticks_) stick.forget_taps();
}

int Arcade::frames_over(int well) const {
  if (!session_.timeline.now(well).game.over()) return 0;
  constexpr std::int64_t kLongOver = 1'000'000'000;
  const std::int64_t outlived = session_.timeline.frame() - session_.timeline.state(well).frames;
  return static_cast<int>(std::min(outlived, kLongOver)) + frames_after_end_;
}

std::vector<int> Arcade::people_wells() const {
  std::vector<int> wells;
  for (int well = 0; well < session_.timeline.wells();
       well += session_.timeline.player(well).wells) {
    if (session_.timeline.driver(well) == Driver::person) wells.push_back(well);
  }
  return wells;
}

bool Arcade::person_playing() const {
  return screen_ == Screen::game && !session_.playback.paused() &&
         std::ranges::any_of(people_wells(),
                             [&](int well) { return !session_.timeline.stopped(well); });
}

int Arcade::player_of(int well) const {
  return session_.timeline.lever_of(well) == 1 && session_.timeline.driver(0) == Driver::person ? 1
                                                                                                : 0;
}

bool Arcade::animating() const {
  return !shows_session() || (session_.timeline.over() && !session_.playback.paused() &&
                              frames_after_end_ < kGameOverWait);
}

}  // namespace yokotame::app
