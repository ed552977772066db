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

/// Edited inputs, by frame. The AI must play them in place of its own.
using Pins = std::map<std::int64_t, Input>;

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
  /// What would make this track again, up to `frame`.
  Movie movie(std::int64_t frame) const;

  const Pins& pins() const { return pins_; }
  /// Who plays the frame after `frame` or, during a replay, who would take over.
  const PlayerSegment& segment_at(std::int64_t frame) const;
  const PlayerSegment& last_segment() const { return segments_.back(); }

  /// Whether it only plays back what is recorded.
  bool replaying() const { return successor_.has_value(); }
  void replay(PlayerSegment successor) { successor_ = std::move(successor); }

  /// Adds a frame that no AI decided.
  void append(Input input, InputSource source);
  /// Adds a frame, given as a record for each well.
  void append(std::span<const InputRecord> records);
  /// Drops all that lies after `frame`.
  void truncate(std::int64_t frame);
  /// Drops all that lies after the segment's start, and gives it the lever.
  void begin(PlayerSegment segment);

  /// Replaces `count` frames from `first` on with `inputs`, and keeps the later ones.
  void splice(std::int64_t first, std::int64_t count, const std::vector<Input>& inputs);
  /// The same, but drops the AI's later frames and leaves `ai` to play them again.
  void splice_for(PlayerSegment ai, std::int64_t first, std::int64_t count,
                  const std::vector<Input>& inputs);

 private:
  void rewrite(std::int64_t first, const std::vector<Input>& inputs, std::int64_t kept_first,
               std::int64_t kept_last);
  void add_segment(PlayerSegment segment);

  std::shared_ptr<const Setup> setup_;
  std::vector<History> histories_;
  std::vector<PlayerSegment> segments_;
  std::optional<PlayerSegment> successor_;
  Pins pins_;
};

}  // namespace yokotame
