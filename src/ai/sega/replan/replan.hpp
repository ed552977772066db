#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/splice.hpp"
#include "yokotame/hand.hpp"

/// New inputs for a Sega movie that put its pieces where they were. Both searches can be stopped.
namespace yokotame {

struct UnplacedPiece {
  std::int64_t number = 0;  ///< From 1.
  Pose pose;
  /// If they differ, it could be placed, but would clear its lines at another level.
  int old_level = 0;
  int new_level = 0;
};

struct Replan {
  std::vector<Splice> splices{};  ///< In order, with the frames counted as the movie had them.
  /// The first piece that no inputs can place. The splices then stop before it.
  std::optional<UnplacedPiece> unplaced{};
  Hand hand = Hand::tas;        ///< The limit that the new frames keep.
  std::int64_t left_moved = 0;  ///< Pieces that stay where the edited frames put them.

  /// Frames that are replaced, inserted or deleted.
  std::int64_t changed_frames() const;

  void members(auto visit) { visit(splices, unplaced, hand, left_moved); }
};

/// A movie that has been edited, and where its pieces lay before.
struct RepairRequest {
  Setup setup;
  std::vector<Input> inputs{};
  std::vector<LockedPiece> pieces{};
  std::vector<FrameRange> edits{};  ///< These frames are kept, and so are all before the first.

  void members(auto visit) { visit(setup, inputs, pieces, edits); }
};

/// Changes as few frames as it can find a way to, within the limit of the hand that played the
/// movie if that is enough. A piece that the edits themselves put elsewhere is left there.
Replan repair(const RepairRequest& request);

/// The same placements by `hand`, under `revision` of the rules. If the movie is that hand's
/// already, each clear must also come at the level that it did.
Replan replan(const Movie& movie, Hand hand, int revision);
/// The movie that a whole replan() gives. Markers and comments stay with their pieces.
Movie replanned(const Movie& movie, const Replan& result, int revision);

/// The hand that fits the inputs best, of those whose limit at most `most_breaks` frames break.
/// Inputs after the game is over do not count.
Hand hand_of(const Setup& setup, std::span<const Input> inputs, std::int64_t most_breaks = 0);

std::vector<Input> inputs_of(const Movie& movie);
/// Where each piece of a Sega movie locks.
std::vector<LockedPiece> locked_pieces(const Movie& movie);
Movie spliced(const Movie& movie, std::span<const Splice> splices);

}  // namespace yokotame
