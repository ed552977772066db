#pragma once

#include <deque>

#include "app/files/game_keeper.hpp"
#include "app/screens/cabinet_pictures.hpp"
#include "app/screens/personal_bests.hpp"
#include "app/screens/screen.hpp"

namespace yokotame::app {

/// The life of the cabinet around the user's games: credits, scores, and the way from GAME OVER
/// through name entry to the attract mode.
class Cabinet {
 public:
  static constexpr int kMaxCredits = 9;

  Cabinet(const Launch& launch, ScreenStack& screens, Store& store, GameKeeper& keeper);

  void add_credit();
  /// Adds one, and shows the title.
  void insert_coin();
  /// Starts a game for one or two people, if there are credits for it.
  void start(int players);
  /// Starts a person's game beside the AI, free of charge.
  void challenge();
  /// Starts a person's game with the pieces of the user's latest, free of charge.
  void play_again(int level);
  /// Shows the user's game, or a new one of the AI's if that has ended.
  void watch();
  /// Starts a new game of the AI's.
  void start_ai();
  /// Plays a past game in the place of the user's. Returns false if it cannot be read.
  bool watch_past_game(const std::filesystem::path& name);

  // The attract mode, in its order.
  void show_scores(std::optional<int> new_place = {});
  void show_title();
  void show_demo();

  /// Call after the user's game has moved on. It enters the scores of those who have topped out.
  void follow_game();
  /// Call once their GAME OVER has been shown.
  void end_game();
  /// Has any score that waits signed, and then calls `next`.
  void after_signing(const std::function<void()>& next);

  PersonalBests& bests() { return bests_; }
  int credits() const { return credits_; }
  /// Whether the user's game was started with a credit, and has not ended.
  bool paid() const { return paid_; }
  Prompts prompts() const;
  const ScoreTable& scores() const { return store_.scores(); }
  /// The AI that last played a well alone, or that the command line asked for.
  const PlayerConfig& ai_player() const { return ai_player_; }
  std::set<Cue> take_cues() { return std::exchange(cues_, {}); }

 private:
  PlayerConfig person_player() const { return {.person = true, .agent = ai_player_.agent}; }
  Setup setup_for(int level, std::uint32_t later_games) const;
  void begin_game(const Setup& setup, const std::vector<PlayerConfig>& players);
  void begin_paid_game(const std::vector<PlayerConfig>& players);
  void enter_score(int well);
  void sign(std::deque<NameEntry> entries, const std::function<void(std::optional<int>)>& next);

  ScreenStack& screens_;
  SessionView& game_;
  Store& store_;
  GameKeeper& keeper_;
  PersonalBests bests_{store_, game_.session.notices};
  Setup launched_;
  PlayerConfig ai_player_;
  int credits_ = 0;
  bool paid_ = !game_.people_wells().empty();
  std::uint32_t games_ = paid_ ? 1 : 0;
  std::uint32_t demos_ = 0;
  PerGame<std::array<bool, kMaxSeats>> scored_;
  std::deque<NameEntry> unsigned_;  // Games that have entered the table, during their GAME OVER.
  std::set<Cue> cues_;
};

}  // namespace yokotame::app
