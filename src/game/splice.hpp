#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "yokotame/movie.hpp"

namespace yokotame {

/// Frames `first` to `last`, both included. A game's first frame is 1.
struct FrameRange {
  std::int64_t first = 1;
  std::int64_t last = 0;

  std::int64_t count() const { return last - first + 1; }
  bool contains(std::int64_t frame) const { return frame >= first && frame <= last; }

  bool operator==(const FrameRange&) const = default;
};

/// Where a piece locked, and the last frame of the inputs that put it there.
struct LockedPiece {
  Pose pose;
  std::int64_t last_frame = 0;

  bool operator==(const LockedPiece&) const = default;
};

/// Puts each marker, and each comment that has a frame, on the frame that `moved` gives for its
/// own.
void move_notes(MovieNotes& notes, const auto& moved) {
  for (Marker& marker : notes.markers) marker.frame = moved(marker.frame);
  for (Comment& comment : notes.comments) {
    if (comment.key.empty() || comment.key == "marker") comment.at = moved(comment.at);
  }
}

/// Any change to a list of inputs: `count` frames from `first` on give way to `inputs`.
struct Splice {
  std::int64_t first = 1;
  std::int64_t count = 0;
  std::vector<Input> inputs{};

  /// Where the new inputs end up.
  FrameRange written() const { return {first, first + std::ssize(inputs) - 1}; }
  /// What must stay as it is for the change to stay: for a deletion, the frames on either side.
  FrameRange kept() const { return inputs.empty() ? FrameRange{first - 1, first} : written(); }
  /// The number that a frame has afterwards. One that is removed joins the frame before it.
  std::int64_t moved(std::int64_t frame) const {
    if (frame >= std::max(first, first + count - 1)) return frame + std::ssize(inputs) - count;
    return std::min(frame, written().last);
  }

  /// Keeps each marker and comment with its frame.
  void move(MovieNotes& notes) const {
    move_notes(notes, [this](std::int64_t frame) { return moved(frame); });
  }

  void members(auto visit) { visit(first, count, inputs); }
  bool operator==(const Splice&) const = default;
};

}  // namespace yokotame
