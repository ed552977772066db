#pragma once

#include <memory>
#include <span>
#include <vector>

#include "game/guideline/game.hpp"
#include "yokotame/agent.hpp"

namespace yokotame::guideline {

/// What an agent is told. It has no seed and no bag, so an agent cannot cheat.
struct Observation {
  Field field;
  std::vector<Piece> queue;  ///< The piece in play, then the previews.
  std::optional<Piece> hold{};
  Chain chain{};
  bool may_hold = true;  ///< Whether the hold is ever used.
  int revision = kLatestRevision;

  /// The piece that a hold would bring into play, if a hold may be made and changes anything.
  std::optional<Piece> swap() const {
    if (!may_hold || hold) return may_hold ? hold : std::nullopt;
    return queue.size() > 1 && queue[1] != queue[0] ? std::optional(queue[1]) : std::nullopt;
  }
};

Observation observe(const State& state, bool may_hold);

/// What an agent makes of one option.
struct Rating {
  /// Pieces that it looked at before dropping this option, if it did; 0 for a lock out.
  int depth = 1;
  Value value = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 16 misreads a defaulted comparison.
  auto operator<=>(const Rating&) const = default;
};

/// Judges where a piece should go. An answer depends on the arguments alone, and calls may come
/// from several threads at once.
class Agent {
 public:
  Agent() = default;
  Agent(const Agent&) = delete;
  Agent& operator=(const Agent&) = delete;
  virtual ~Agent() = default;

  /// A rating for each option. One with another piece than the first of the queue implies a hold.
  /// A lock out is rated below every other option, whatever the agent's weights.
  std::vector<Rating> rate(const Observation& seen, std::span<const Placement> options) const;

  /// Splits `value`, which rate() gave `option`, into terms that add up to it.
  virtual std::vector<Term> explain(const Observation& seen, Placement option,
                                    Value value) const = 0;

 private:
  virtual std::vector<Rating> evaluate(const Observation& seen,
                                       std::span<const Placement> options) const = 0;
};

/// The indices of `ratings`, best first; the earlier wins a tie.
std::vector<std::size_t> best_first(std::span<const Rating> ratings);

}  // namespace yokotame::guideline
