#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/names.hpp"
#include "yokotame/hand.hpp"
#include "yokotame/movie.hpp"
#include "yokotame/rules.hpp"

/// Judges every piece of a Sega game against the best that a person's hand could count on.
namespace yokotame::review {

/// What the player is taken to want. With `either`, a piece loses only what it loses for both.
enum class Aim : std::uint8_t { either, survive, score };
enum class Verdict : std::uint8_t { best, good, inaccuracy, mistake, blunder };
enum class Cause : std::uint8_t { choice, charge, slip };

inline constexpr std::array kCauses = {Cause::choice, Cause::charge, Cause::slip};

// A loss runs from 0 for the best placement towards kMaxLoss. These are the least of each verdict.
inline constexpr int kInaccuracyLoss = 10;
inline constexpr int kMistakeLoss = 25;
inline constexpr int kBlunderLoss = 50;
inline constexpr int kMaxLoss = 100;

/// A game is saved if it lasts this many more pieces.
inline constexpr int kSavedPieces = 30;

/// What a game is judged by.
struct Standard {
  Aim aim = Aim::either;
  Skill skill = kMaster;  ///< A better place counts only if this gets it 19 times in 20.

  void members(auto visit) { visit(aim, skill); }
};

struct PieceReview {
  std::int64_t number = 0;  ///< From 1.
  std::int64_t start = 0;   ///< The frame of the previous lock, or 0.
  std::int64_t spawn = 0;
  std::int64_t frame = 0;  ///< Of the lock.
  Pose played;
  Pose best;
  int loss = 0;
  std::optional<Cause> cause{};        ///< There is one if there is a loss.
  std::optional<int> late_by{};        ///< For a charge that was late.
  std::optional<int> charge_margin{};  ///< Frames that a charge had to spare. Negative if short.
  std::string sentence{};
  std::vector<Input> better{};  ///< If there is a loss, the way from `start` to a lock at `best`.
  int survival = 100;  ///< A master's chance in 100 of saving the game, once it has locked.
  bool lost = false;   ///< The game was lost before it, so it is not judged.

  Verdict verdict() const;
  bool is_mistake() const { return loss >= kMistakeLoss; }

  void members(auto visit) {
    visit(number, start, spawn, frame, played, best, loss, cause, late_by, charge_margin, sentence,
          better, survival, lost);
  }
};

/// Why a game ended.
struct TopOut {
  std::int64_t piece = 0;  ///< After which it could not be saved. 0 if no piece locked.
  Cause cause = Cause::choice;
  std::string sentence{};
  /// A master's inputs for kSavedPieces pieces, from the lock before that piece. Empty if the game
  /// could never be saved.
  std::vector<Input> rescue{};
  std::optional<std::int64_t> origin{};  ///< An earlier piece with which the trouble began.
  std::string origin_sentence{};

  void members(auto visit) { visit(piece, cause, sentence, rescue, origin, origin_sentence); }
};

/// What the inputs tell of the player's hand. A figure is missing if there are too few of its kind.
struct Habits {
  std::optional<int> tap_gap{};  ///< Frames from one tap to the next, when they come quickly.
  /// Eight in ten charges began within this many frames of each other, counted from the lock.
  std::optional<int> charge_spread{};
  std::optional<Skill::Preset> nearest{};

  double taps_a_second() const {
    return static_cast<double>(sega::kFramesPerSecond) / tap_gap.value();
  }

  void members(auto visit) { visit(tap_gap, charge_spread, nearest); }
};

struct Review {
  std::vector<PieceReview> pieces{};
  std::optional<TopOut> top_out{};
  Habits habits{};

  void members(auto visit) { visit(pieces, top_out, habits); }
};

/// The movie must be under Sega's rules. `show` is given each piece as it is judged. It can be
/// stopped: see stop.hpp.
Review review_movie(const Movie& movie, const Standard& standard,
                    const std::function<void(const PieceReview&)>& show = {});

struct Summary {
  /// The chart of charges has a bar for every kBarFrames frames of margin, from kLeastMargin on.
  /// The last bar takes all that lies beyond it.
  static constexpr int kBarFrames = 4;
  static constexpr int kLeastMargin = -20;
  static constexpr int kBars = 9;

  struct Share {
    int pieces = 0;   ///< That were inaccuracies or worse.
    double loss = 0;  ///< Points of accuracy. The shares and the accuracy add up to 100.
  };

  /// The mean mark of a piece, which falls evenly from 100 for the best to 0 for any blunder. The
  /// more a piece loses, in value or in the chance of surviving, the more it weighs.
  double accuracy = 100;
  std::array<int, 5> verdicts{};  ///< By Verdict. Lost pieces are in no figure.
  std::array<Share, kCauses.size()> causes{};
  std::array<int, kBars> charges{};
  std::vector<std::int64_t> costliest{};  ///< The numbers of up to three pieces, worst first.

  int judged() const { return std::reduce(verdicts.begin(), verdicts.end()); }
};

Summary summarise(std::span<const PieceReview> pieces);

}  // namespace yokotame::review

namespace yokotame {

template <>
inline constexpr auto kNames<review::Aim> =
    std::to_array<std::string_view>({"either", "survive", "score"});
template <>
inline constexpr auto kNames<review::Verdict> =
    std::to_array<std::string_view>({"best", "good", "inaccuracy", "mistake", "blunder"});
template <>
inline constexpr auto kNames<review::Cause> =
    std::to_array<std::string_view>({"choice", "charge", "slip"});

}  // namespace yokotame
