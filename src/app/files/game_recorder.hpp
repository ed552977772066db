#pragma once

#include "session/session.hpp"
#include "store/past_games.hpp"

namespace yokotame::app {

/// Keeps each game that a person plays among the past games, every few seconds as it goes.
class GameRecorder {
 public:
  GameRecorder(Session& session, PastGames& past_games)
      : session_(session), past_games_(past_games) {}
  GameRecorder(const GameRecorder&) = delete;
  GameRecorder& operator=(const GameRecorder&) = delete;
  ~GameRecorder() { flush(); }

  /// Call on every update, after the frames that are due have been played.
  void advance(int ticks);
  /// Writes the frames that wait.
  void flush();

  /// Whether all the user's work on the session's game is kept, or is about to be.
  bool has_all_work() const;
  /// The name of a well's movie, or empty if the session's game is not kept.
  std::filesystem::path name_of(int well) const;

 private:
  struct Kept {
    std::string name{};
    std::optional<ChangeIds> work{};  // Nothing if the movies lack some of it.
    std::vector<Track> tracks{};
    std::uint64_t version = 0;  // The timeline's.
    std::int64_t frames = 0;
    std::array<bool, kMaxSeats> played{};
    bool ended = false;
  };

  void note_frames();
  bool is_another_game(const Kept& kept) const;

  Session& session_;
  PastGames& past_games_;
  PerGame<Kept> games_;
  std::optional<Snapshot> unwritten_;
  int ticks_unwritten_ = 0;
  bool failed_ = false;
  // As they were on the last update.
  std::shared_ptr<GameIdentity> last_game_;
  ChangeIds last_work_{};
  std::int64_t last_frame_ = 0;
};

}  // namespace yokotame::app
