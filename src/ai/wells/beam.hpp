#pragma once

#include "ai/mode.hpp"
#include "ai/wells/shared_hand.hpp"
#include "ai/wells/survey.hpp"

namespace yokotame::wells {

/// One well as a search begins.
struct WellStart {
  const Survey* survey = nullptr;
  int weight = 0;
  sega::Falling piece;
  int appears_in = 0;  ///< Frames up to and including its spawn, or 0 for a piece in play.
};

/// Looks ahead over sequences of inputs, a frame at a time, and keeps those with the least sum of
/// weighted losses. It holds nothing between searches but room to work in.
class Beam {
 public:
  /// The inputs that the best sequences vote for. `effort` is the most frames that it may try.
  std::vector<Input> search(std::span<const WellStart> wells, const HandMemory& hand,
                            const LeverStates& lever_states, const Weights& weights, int effort);

 private:
  /// Where a sequence has taken one well's piece. Once it has locked, only its successor matters.
  struct alignas(8) PieceState {
    sega::Falling piece;
    std::uint16_t next_spawn = 0;  // The frame of the search, or 0 before the lock.
  };

  struct Sequence {
    std::array<PieceState, kMaxWells> pieces{};
    std::int64_t spent = 0;  // Losses that are already certain.
    std::int64_t loss = 0;   // Those, and the losses still expected.
    HandMemory hand;
    std::uint32_t parent = 0;
  };

  struct Link {
    std::uint32_t parent;
    Input input;
  };

  struct Problem;

  void extend(const Problem& problem, int frame, std::uint32_t parent);
  void offer(const Sequence& sequence, int hand_key);
  void keep_best(std::size_t width);
  std::vector<Input> vote(int voting) const;

  std::vector<Sequence> kept_;
  std::vector<Sequence> offered_;
  std::vector<std::uint64_t> keys_;   // Of offered_.
  std::vector<std::uint32_t> slots_;  // A hash table of indexes into offered_, plus one.
  std::vector<std::uint64_t> ranks_;
  std::vector<Link> links_;  // Of every sequence that was kept, frame after frame.
  std::uint32_t first_link_ = 0;
};

}  // namespace yokotame::wells
