#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/names.hpp"
#include "yokotame/movie.hpp"

/// Judges every piece of a Sega game against the best that the human hand could have done.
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

  Verdict verdict() const;
  bool is_mistake() const { return loss >= kMistakeLoss; }

  void members(auto visit) {
    visit(number, start, spawn, frame, played, best, loss, cause, late_by, charge_margin, sentence,
          better);
  }
};

/// Calls `take` with each piece that the movie locks, in order. The movie must be under Sega's
/// rules. It can be stopped: see stop.hpp.
void review_movie(const Movie& movie, Aim aim, const std::function<void(PieceReview)>& take);
std::vector<PieceReview> review_movie(const Movie& movie, Aim aim);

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

  /// The mean mark of a piece, which falls evenly from 100 for the best to 0 for any blunder.
  double accuracy = 100;
  std::array<int, 5> verdicts{};  ///< By Verdict.
  std::array<Share, kCauses.size()> causes{};
  std::array<int, kBars> charges{};
  std::vector<std::int64_t> costliest{};  ///< The numbers of up to three pieces, worst first.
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
