#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "app/session/moment.hpp"
#include "yokotame/movie.hpp"

namespace yokotame::app {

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
};

/// Every frame of one well. It is kept in short chapters, each a Moment and the moves after it, so
/// any frame is a short replay away. Copies share their chapters, which makes undo cheap.
class History {
 public:
  static constexpr std::int64_t kChapterFrames = 512;
  /// Past this, the oldest decisions are let go. Their inputs stay, so the game does not change.
  static constexpr std::size_t kDecisionBytes = std::size_t{48} << 20;

  explicit History(const Movie& movie, std::size_t most_decision_bytes = kDecisionBytes);

  const Setup& setup() const { return *setup_; }
  /// The game after the last recorded frame.
  const Moment& end() const { return end_; }
  /// Frames with an input. It is more than end().frame() if inputs go on after a top-out.
  std::int64_t recorded() const;

  /// `frame` counts from 1 to recorded().
  Move move(std::int64_t frame) const;
  /// The game after `frame` frames, or end() if there are fewer.
  Moment at(std::int64_t frame) const;
  /// The game at the last start of a chapter up to `frame`: a sample that costs nothing.
  const Moment& near(std::int64_t frame) const;
  /// Calls `visit` after each frame from `first` to `last` that was played.
  void replay(std::int64_t first, std::int64_t last,
              const std::function<void(const Moment&)>& visit) const;
  /// The last `count` pieces to lock up to `frame`, oldest first.
  std::vector<PieceRecord> pieces(std::int64_t frame, std::size_t count) const;
  /// The inputs up to `frame`.
  Movie movie(std::int64_t frame) const;

  void append(const Move& move);
  /// Drops every frame after `frame`.
  void truncate(std::int64_t frame);

 private:
  struct Chapter;

  const Chapter& chapter_of(std::int64_t frame) const;
  Chapter& last_chapter();
  void shed_decisions();

  std::shared_ptr<const Setup> setup_;
  std::vector<std::shared_ptr<Chapter>> chapters_;
  Moment end_;
  float thinking_ms_ = 0;  // Spent on the piece that has yet to lock.
  std::size_t most_decision_bytes_;
  std::size_t decision_bytes_ = 0;
  std::size_t shed_chapters_ = 0;
};

}  // namespace yokotame::app
