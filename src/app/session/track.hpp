#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "app/launch.hpp"
#include "app/session/history.hpp"

namespace yokotame::app {

/// A seat's time at a well.
struct Stint {
  std::int64_t start = 0;  ///< It plays the frames after this one.
  Seat seat;
  std::shared_ptr<const Pilot> pilot;  ///< A person's seat has one too, for hints.
};

/// Edited inputs, by frame. The AI must play them in place of its own.
using Pins = std::map<std::int64_t, Input>;

/// One well's past, who played it, and the edits made to it. Copies are cheap.
class Track {
 public:
  /// Gives a frame's new input from its old one.
  using Change = std::function<Input(Input)>;

  Track(History history, Stint first);

  const History& history() const { return history_; }
  const Pins& pins() const { return pins_; }
  /// Who plays the frame after `frame`.
  const Stint& stint_at(std::int64_t frame) const;
  const Stint& last_stint() const { return stints_.back(); }

  /// Whether it only plays back what is recorded.
  bool replaying() const { return replaying_; }
  void set_replaying(bool replaying) { replaying_ = replaying; }

  void append(const Move& move) { history_.append(move); }
  /// Drops all that lies after `frame`.
  void truncate(std::int64_t frame);
  /// Drops all that lies after the stint's start, and gives it the well.
  void begin(Stint stint);
  /// Changes the last stint's seat without touching any frame.
  void reseat(Stint stint);

  /// The input of a frame that is recorded or pinned.
  std::optional<Input> known_input(std::int64_t frame) const;
  /// Replaces `count` frames from `first` on with `inputs`.
  void splice(std::int64_t first, std::int64_t count, const std::vector<Input>& inputs);

 private:
  void drop_stints_after(std::int64_t frame);

  History history_;
  std::vector<Stint> stints_;
  Pins pins_;
  bool replaying_ = false;
};

}  // namespace yokotame::app
