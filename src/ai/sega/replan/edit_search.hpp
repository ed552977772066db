#pragma once

#include <optional>
#include <span>
#include <vector>

#include "yokotame/hand.hpp"
#include "yokotame/sega.hpp"

/// The inputs that lock one piece at a target and differ least from given ones, by edit distance.
namespace yokotame {

/// One frame of the old inputs.
struct OldFrame {
  Input input;
  bool fixed = false;  ///< It may not be changed, and no hand's limit applies to it.
};

struct EditProblem {
  const sega::State& state;  ///< In a delay, before the piece appears.
  Pose target;
  Hand hand = Hand::tas;
  /// From the next frame to the movie's end. After that the controls rest.
  std::span<const OldFrame> old;
  /// How many of them were this piece's. Each that is left over, and each that is borrowed from
  /// the next piece, counts as a change, since the next piece needs its own to start on time.
  std::int64_t own = 0;
  /// Whether the limit applies from the start. If not, it applies from the first change.
  bool limited = false;
  /// The search settles for the best so far after this many nodes. At 0 it changes no frame.
  std::size_t most_nodes = 0;
};

struct EditedInputs {
  struct Frame {
    Input input;
    std::optional<std::int64_t> old_index{};  ///< If it is an old frame, unchanged.
  };

  std::vector<Frame> frames{};  ///< Up to the lock.
  std::int64_t used = 0;        ///< Old frames that were kept, replaced or deleted.
};

/// Nothing if it finds no way; there may still be one that changes many frames.
std::optional<EditedInputs> nearest_inputs(const EditProblem& problem);

}  // namespace yokotame
