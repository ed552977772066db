#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "ai/mode.hpp"
#include "sim/tally.hpp"
#include "yokotame/movie.hpp"

/// Many games on threads. The results never depend on the number of threads.
namespace yokotame {

/// Which games to play.
struct Batch {
  Setup setup;  ///< The seeds count up from its seed, and wrap.
  HandSettings hand{};
  int games = 1;
  std::int64_t pieces = 2500;      ///< A game ends on the frame that locks this many.
  bool stop_at_max = false;        ///< A game ends on the frame that reaches 999,999.
  std::filesystem::path record{};  ///< If not empty, the folder that gets SEED.movie.
  /// Above 1, each game is a match on one lever. It ends when any well tops out or has placed
  /// `pieces`, or with `stop_at_max` when all have 999,999. Well K's movie is SEED-K.movie.
  int wells = 1;

  const Mode& mode() const { return mode_of(setup.rules, wells); }
};

/// The files that are there now, and that recording would replace.
std::vector<std::filesystem::path> replaced_movies(const Batch& batch);

/// How to run them.
struct BatchControl {
  int threads = 0;                          ///< 0 means one a core.
  const std::atomic<bool>* stop = nullptr;  ///< Once it is set, games end where they are.
  /// Called on the calling thread, with the share of the work done and the games finished.
  std::function<void(double share, int games)> progress{};
  /// Called, on any thread, for a movie that could not be written; the games then go on.
  std::function<void(const FileError&)> write_failed{};
  /// Called, on any thread, with a bot's failure and the seed of its game. The games then end where
  /// they are, as after a stop.
  std::function<void(const BotError&, std::uint32_t seed)> bot_failed{};
};

struct GameResult {
  std::uint32_t seed = 0;
  std::int64_t frames = 0;
  std::int64_t pieces = 0;
  std::int64_t lines = 0;
  std::int64_t score = 0;
  int level = 0;
  bool topped_out = false;
  bool interrupted = false;  ///< BatchControl::stop ended it early.
  Tally tally{};
  /// Only a match has any. Its own counts are then their sums, and its level their highest.
  std::vector<GameResult> wells{};

  void members(auto visit) {
    visit(seed, frames, pieces, lines, score, level, topped_out, interrupted, tally, wells);
  }
  bool operator==(const GameResult&) const = default;
};

/// A batch with the agent that plays it.
struct Entrant {
  Batch batch;
  ControllerFactory controllers;
};

/// Throws FileError for a bad weights file.
Entrant make_entrant(const Batch& batch, const AgentSettings& agent);

/// One result a game, in the order of play; after a stop, only the games that had begun.
/// A game that a stop cut short is recorded under interrupted_path(). Throws FileError before any
/// game if the movies have no place to go, and later for one that fails with no `write_failed`.
std::vector<GameResult> play_batch(const Entrant& entrant, const BatchControl& control = {});
std::vector<GameResult> play_batch(const Batch& batch, const AgentSettings& agent,
                                   const BatchControl& control = {});

/// The results of each entrant. They take turns game by game and share the threads, so no core
/// idles between batches, and after a stop they have played the same seeds.
std::vector<std::vector<GameResult>> play_batches(std::span<const Entrant> entrants,
                                                  const BatchControl& control = {});

}  // namespace yokotame
