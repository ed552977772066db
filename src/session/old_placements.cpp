#include "session/old_placements.hpp"

#include "formats/commas.hpp"
#include "session/pieces.hpp"
#include "text/message.hpp"

namespace yokotame {

OldPlacements placements_before(const Track& track, const Splice& splice) {
  OldPlacements placements;
  if (track.old_placements() != nullptr && !track.old_placements()->with_later_inputs) {
    placements = *track.old_placements();
  } else {
    for (const PieceRecord& piece : every_piece(track.history())) {
      placements.pieces.push_back({piece.pose, piece.frame});
    }
  }
  // Whoever deletes the end of a movie means to be rid of its pieces.
  if (splice.inputs.empty() && splice.first + splice.count > track.recorded()) {
    std::erase_if(placements.pieces,
                  [&](const LockedPiece& piece) { return piece.last_frame >= splice.first; });
  }
  for (LockedPiece& piece : placements.pieces) {
    piece.last_frame = splice.moved(piece.last_frame);
  }
  for (FrameRange& edit : placements.edits)
    edit = {splice.moved(edit.first), splice.moved(edit.last)};
  placements.edits.push_back(splice.kept());
  return placements;
}

std::optional<MovedPiece> first_moved_piece(const Track& track) {
  const OldPlacements* placements = track.old_placements();
  if (placements == nullptr) return std::nullopt;
  const std::optional<Track>& old = placements->with_later_inputs;
  // Once the AI has played past the old game's end, that game is history.
  if (old && track.recorded() > old->recorded()) return std::nullopt;

  const std::vector<PieceRecord> pieces = every_piece(track.history());
  std::int64_t previous_lock = 0;
  for (std::size_t i = 0; i < placements->pieces.size(); ++i) {
    MovedPiece moved = {static_cast<std::int64_t>(i) + 1,
                        placements->pieces[i].pose,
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
  const char name = letter(piece.was.piece);
  return tr(piece.now ? msg("Piece {number} ({piece}) now lands somewhere else, on frame {frame}")
                      : msg("Piece {number} ({piece}) no longer locks"),
            {{"number", with_commas(piece.number)},
             {"piece", std::string(1, name)},
             {"frame", with_commas(piece.frames.last)}});
}

}  // namespace yokotame
