#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "game/splice.hpp"
#include "session/frame_state.hpp"
#include "yokotame/movie.hpp"

namespace yokotame {

/// How things stood when a piece locked.
struct PieceRecord {
  std::int64_t frame = 0;
  std::int64_t score = 0;
  int lines = 0;
  int points = 0;  ///< For the rows that it filled, even after the counter has stopped.
  float thinking_ms = 0;
  std::uint8_t height = 0;  ///< Once the full rows have gone.
  std::uint8_t cleared = 0;
  int level = 0;
  Pose pose{};
};

/// Frames that have the same input from the same source.
struct RecordedRun {
  std::int64_t frames = 0;
  Input input;
  InputSource source = InputSource::movie;
};

/// Every frame of one well. It is kept in short blocks, each a FrameState and the inputs after it,
/// so any frame is a short replay away. Copies share their blocks, which makes undo cheap.
class History {
 public:
  static constexpr std::int64_t kBlockFrames = 512;
  /// Past this, the oldest decisions are dropped. Their inputs stay, so the game does not change.
  static constexpr std::size_t kDecisionBytes = std::size_t{48} << 20;

  explicit History(const Movie& movie, std::size_t most_decision_bytes = kDecisionBytes);

  const Setup& setup() const { return *setup_; }
  /// The game after the last recorded frame.
  const FrameState& end() const { return end_; }
  /// Frames with an input. It is more than end().frame() if inputs go on after a top-out.
  std::int64_t recorded() const;

  /// `frame` counts from 1 to recorded().
  InputRecord record(std::int64_t frame) const;
  /// The game after `frame` frames, or end() if there are fewer.
  FrameState at(std::int64_t frame) const;
  /// The game at the last start of a block up to `frame`: a sample that costs nothing.
  const FrameState& keyframe(std::int64_t frame) const;
  /// Calls `visit` after each frame from `first` to `last` that was played.
  void replay(std::int64_t first, std::int64_t last,
              const std::function<void(const FrameState&)>& visit) const;
  /// The last `count` pieces to lock up to `frame`, oldest first.
  std::vector<PieceRecord> pieces(std::int64_t frame, std::size_t count) const;
  /// The first piece to lock after `frame`, if any does.
  std::optional<PieceRecord> next_lock(std::int64_t frame) const;
  /// The inputs up to `frame`.
  Movie movie(std::int64_t frame) const;
  /// Those of `frames` that are recorded.
  std::vector<RecordedRun> runs(FrameRange frames) const;
  std::vector<Input> inputs(FrameRange frames) const;
  /// About how much memory the frames after `frame` take.
  std::size_t bytes_after(std::int64_t frame) const;

  void append(const InputRecord& record);
  /// Far quicker than a frame at a time.
  void append(std::span<const RecordedRun> runs);
  /// Drops every frame after `frame`.
  void truncate(std::int64_t frame);

 private:
  struct KeyframeBlock;

  const KeyframeBlock& block_of(std::int64_t frame) const;
  KeyframeBlock& last_block();
  KeyframeBlock& block_with_room();
  void play(const InputRecord& record, KeyframeBlock& block);
  void drop_old_decisions();

  std::shared_ptr<const Setup> setup_;
  std::vector<std::shared_ptr<KeyframeBlock>> blocks_;
  FrameState end_;
  float thinking_ms_ = 0;  // Spent on the piece that has yet to lock.
  std::size_t most_decision_bytes_;
  std::size_t decision_bytes_ = 0;
  std::size_t bare_blocks_ = 0;  // The oldest, whose decisions have been dropped.
};

}  // namespace yokotame
