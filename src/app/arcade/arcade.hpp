#pragma once

#include <deque>
#include <utility>

#include "app/arcade/name_entry.hpp"
#include "app/files/game_recorder.hpp"
#include "app/input/stick.hpp"
#include "app/store.hpp"
#include "art/sound/mixer.hpp"
#include "session/session.hpp"

namespace yokotame::app {

/// What the picture shows.
enum class Screen : std::uint8_t {
  game,  ///< The session, for as long as it lasts.
  demo,  ///< The session, for a while, between the title and the scores.
  title,
  scores,
  name_entry,
};

/// The life of the cabinet around its games: credits, game over, name entry and the attract mode.
class Arcade {
 public:
  static constexpr int kMaxCredits = 9;
  static constexpr int kGameOverWait = 4 * sega::kFramesPerSecond;
  static constexpr int kStillScreenFrames = 8 * sega::kFramesPerSecond;
  static constexpr int kDemoFrames = 40 * sega::kFramesPerSecond;

  Arcade(const Launch& launch, Session& session, Store& store, std::span<Stick, kPlayers> sticks);

  /// Call on every turn of the main loop with the sixtieths of a second that have passed.
  void advance(int ticks);

  void insert_coin();
  /// Starts a game for one or two people, if there are credits for it. During one, it pauses.
  void start(int players);
  /// Starts a person's game beside the AI, free of charge.
  void challenge();
  /// Leaves the attract mode for the AI's game, which is a new one if the last has ended.
  void watch();
  /// Shows the session's game, and lets it run for good. A name being entered is kept as it stands.
  void show_game();
  /// Shows the title or the scores, and goes on into the attract mode.
  void attract(Screen first);

  Screen screen() const { return screen_; }
  bool shows_session() const { return screen_ == Screen::game || screen_ == Screen::demo; }
  /// Frames since the screen appeared.
  int age() const { return age_; }
  int credits() const { return credits_; }
  /// Frames since a well topped out.
  int frames_over(int well) const;
  /// Null unless the screen is name_entry.
  NameEntry* name_entry() { return entries_.empty() ? nullptr : &entries_.front(); }
  const NameEntry* name_entry() const { return entries_.empty() ? nullptr : &entries_.front(); }
  /// The place in the table of the game just signed.
  std::optional<int> new_place() const { return new_place_; }

  /// Whether a person's keys are moving a piece now.
  bool person_playing() const;
  /// Which player's stick a well listens to: the first person is 1P, whichever their well.
  int player_of(int well) const;
  /// The AI that last played a well alone, or that the command line asked for.
  const PlayerConfig& ai_player() const { return ai_player_; }
  /// Whether the picture changes though the session does not.
  bool animating() const;

  GameRecorder& recorder() { return recorder_; }

  std::vector<Cue> take_cues() { return std::exchange(cues_, {}); }

 private:
  void go_to(Screen screen);
  void advance_game(int ticks);
  void tick();
  void tick_game();
  void enter_scores();
  void tick_name_entry();
  /// A well for each lever that a person has.
  std::vector<int> people_wells() const;
  PlayerConfig person_player() const { return {.person = true, .agent = ai_player_.agent}; }
  void begin_game(int level, const std::vector<PlayerConfig>& players, std::uint32_t seed);
  void begin_paid_game(const std::vector<PlayerConfig>& players);
  void begin_demo();

  Session& session_;
  Store& store_;
  std::span<Stick, kPlayers> sticks_;
  GameRecorder recorder_;
  Setup launched_;
  PlayerConfig ai_player_;

  Screen screen_ = Screen::game;
  int age_ = 0;
  int frames_after_end_ = 0;
  int credits_ = 0;
  bool paid_ = false;    // The session's game was started with a credit.
  bool judged_ = false;  // Its end has been dealt with.
  std::uint32_t games_ = 0;
  int demos_ = 0;
  std::pair<std::uint64_t, std::int64_t> left_at_;  // The timeline's version and frame.
  // Games that have entered the table unsigned: during GAME OVER, and then on the screen for names.
  std::deque<NameEntry> unsigned_;
  std::deque<NameEntry> entries_;
  std::array<bool, kMaxLevers> scored_{};
  std::optional<int> new_place_;
  std::vector<Cue> cues_;
};

}  // namespace yokotame::app
