#pragma once

#include <map>
#include <memory>
#include <vector>

#include "ai/player_config.hpp"
#include "session/history.hpp"

namespace yokotame {

/// A player's time at a lever.
struct PlayerSegment {
  std::int64_t start = 0;  ///< It plays the frames after this one.
  PlayerConfig player;
};

struct OldPlacements;

/// Edited inputs, by frame. The AI must play them in place of its own.
using ForcedInputs = std::map<std::int64_t, Input>;

/// One lever's past in each well that it is wired to, who played it, and the edits made to it.
/// All its wells have the same inputs. Copies are cheap.
class Track {
 public:
  /// Gives the movie's inputs to each of the player's wells.
  Track(const Movie& movie, PlayerSegment first);

  /// In a match, each well's own setup follows from this one.
  const Setup& setup() const { return *setup_; }
  const Mode& mode() const { return mode_of(setup().rules, wells()); }
  int wells() const { return static_cast<int>(histories_.size()); }
  /// `well` counts among this lever's.
  const History& history(int well = 0) const { return histories_[well]; }
  /// Frames with an input.
  std::int64_t recorded() const { return history().recorded(); }
  /// The same, but only up to the first top-out.
  std::int64_t played() const;
  /// Whether what is recorded leads to a top-out.
  bool topped_out() const;
  /// Every well after `frame` frames, or after played() if that is fewer.
  std::vector<FrameState> at(std::int64_t frame) const;
  /// What would make this track again, up to `frame`, with its notes.
  Movie movie(std::int64_t frame) const;

  const MovieNotes& notes() const { return *notes_; }
  void set_notes(MovieNotes notes);
  /// Unlike set_notes(), this is no work of the user's.
  void set_rerecords(std::int64_t count);
  /// 0 until the user edits it, plays in it or writes a note; then a number that no other state of
  /// any track has had.
  std::uint64_t change_id() const { return change_id_; }
  /// Where the pieces lay before the latest edits, or null. See old_placements.hpp.
  const OldPlacements* old_placements() const { return old_placements_.get(); }
  void set_old_placements(std::shared_ptr<const OldPlacements> placements) {
    old_placements_ = std::move(placements);
  }

  const ForcedInputs& forced_inputs() const { return forced_; }
  void set_forced_inputs(ForcedInputs inputs) { forced_ = std::move(inputs); }
  /// Who plays the frame after `frame`; or, if there is one, who waits to, or would take over.
  const PlayerSegment& segment_at(std::int64_t frame) const;
  const PlayerSegment& last_segment() const { return segments_.back(); }
  const std::vector<PlayerSegment>& segments() const { return segments_; }
  /// Makes it the last segment, and leaves the frames alone.
  void add_segment(PlayerSegment segment);

  /// Whether it only plays back what is recorded.
  bool replaying() const { return successor_ && !waiting_; }
  void replay(PlayerSegment successor);
  /// Whether a player has been given the lever in the past, and has yet to replace a frame.
  bool waiting() const { return waiting_.has_value(); }
  /// Gives `player` the lever at `frame`, but keeps the later frames until begin() is called.
  void wait_for(PlayerConfig player, std::int64_t frame);
  void stop_waiting() { waiting_.reset(); }

  /// Adds frames that no AI decided.
  void append(Input input, InputSource source);
  void append(std::span<const RecordedRun> runs);
  /// Adds a frame, given as a record for each well.
  void append(std::span<const InputRecord> records);
  /// Drops all that lies after `frame`.
  void truncate(std::int64_t frame);
  /// Drops all that lies after the segment's start, and gives it the lever.
  void begin(PlayerSegment segment);

  /// Makes the changes, and keeps the other frames. The splices are in order, do not overlap, and
  /// count the frames as they are now.
  void splice(std::span<const Splice> splices);
  /// Whether the AI could play every frame after `frame` again: each is its own, or is forced.
  bool ai_owns_after(std::int64_t frame) const;
  /// Makes the change, drops the later frames, and leaves `ai` to play them again.
  void splice_for(PlayerSegment ai, const Splice& splice);

 private:
  void cut(std::int64_t frame);
  void note_change();

  std::shared_ptr<const Setup> setup_;
  std::shared_ptr<const MovieNotes> notes_;
  std::shared_ptr<const OldPlacements> old_placements_;
  std::vector<History> histories_;
  std::vector<PlayerSegment> segments_;
  std::optional<PlayerSegment> successor_;
  std::optional<PlayerSegment> waiting_;
  ForcedInputs forced_;
  std::uint64_t change_id_ = 0;
};

}  // namespace yokotame
