#include "session/baseline.hpp"

#include <fmt/format.h>

#include "formats/commas.hpp"
#include "session/pieces.hpp"

namespace yokotame {

Baseline baseline_after(const Track& track, const Splice& splice) {
  Baseline baseline;
  if (track.baseline() != nullptr && !track.baseline()->with_later_inputs) {
    baseline = *track.baseline();
  } else {
    for (const PieceRecord& piece : every_piece(track.history())) {
      baseline.pieces.push_back({piece.pose, piece.frame});
    }
  }
  // Whoever deletes the end of a movie means to be rid of its pieces.
  if (splice.inputs.empty() && splice.first + splice.count > track.recorded()) {
    std::erase_if(baseline.pieces,
                  [&](const LockedPiece& piece) { return piece.last_frame >= splice.first; });
  }
  for (LockedPiece& piece : baseline.pieces) {
    piece.last_frame = splice.moved(piece.last_frame);
  }
  for (FrameRange& edit : baseline.edits)
    edit = {splice.moved(edit.first), splice.moved(edit.last)};
  baseline.edits.push_back(splice.kept());
  return baseline;
}

std::optional<MovedPiece> first_moved_piece(const Track& track) {
  const Baseline* baseline = track.baseline();
  if (baseline == nullptr) return std::nullopt;
  const std::optional<Track>& old = baseline->with_later_inputs;
  // Once the AI has played past the old game's end, that game is history.
  if (old && track.recorded() > old->recorded()) return std::nullopt;

  const std::vector<PieceRecord> pieces = every_piece(track.history());
  std::int64_t previous_lock = 0;
  for (std::size_t i = 0; i < baseline->pieces.size(); ++i) {
    MovedPiece moved = {static_cast<std::int64_t>(i) + 1,
                        baseline->pieces[i].pose,
                        std::nullopt,
                        {std::min(previous_lock + 1, track.played()), track.played()}};
    if (i == pieces.size()) return old && !track.topped_out() ? std::nullopt : std::optional(moved);
    moved.now = pieces[i].pose;
    moved.frames.last = previous_lock = pieces[i].frame;
    if (moved.now != moved.was) return moved;
  }
  return std::nullopt;
}

std::string describe(const MovedPiece& piece) {
  const std::string name =
      fmt::format("Piece {} ({})", with_commas(piece.number), letter(piece.was.piece));
  if (!piece.now) return name + " no longer locks";
  return fmt::format("{} now lands somewhere else, on frame {}", name,
                     with_commas(piece.frames.last));
}

}  // namespace yokotame
