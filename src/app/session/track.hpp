#pragma once

#include <map>
#include <memory>
#include <vector>

#include "ai/any_pilot.hpp"
#include "app/launch.hpp"
#include "app/session/history.hpp"

namespace yokotame::app {

/// A seat's time at a well.
struct Stint {
  std::int64_t start = 0;  ///< It plays the frames after this one.
  Seat seat;
  std::shared_ptr<const AnyPilot> pilot;  ///< A person's seat has one too, for hints.
};

/// Edited inputs, by frame. The AI must play them in place of its own.
using Pins = std::map<std::int64_t, Input>;

/// One well's past, who played it, and the edits made to it. Copies are cheap.
class Track {
 public:
  Track(History history, Stint first);

  const History& history() const { return history_; }
  const Pins& pins() const { return pins_; }
  /// Who plays the frame after `frame` or, during a replay, who would take over.
  const Stint& stint_at(std::int64_t frame) const;
  const Stint& last_stint() const { return stints_.back(); }

  /// Whether it only plays back what is recorded.
  bool replaying() const { return successor_.has_value(); }
  void replay(Stint successor) { successor_ = std::move(successor); }

  void append(const Move& move) { history_.append(move); }
  /// Drops all that lies after `frame`.
  void truncate(std::int64_t frame);
  /// Drops all that lies after the stint's start, and gives it the well.
  void begin(Stint stint);

  /// Replaces `count` frames from `first` on with `inputs`, and keeps the later ones.
  void splice(std::int64_t first, std::int64_t count, const std::vector<Input>& inputs);
  /// The same, but drops the AI's later frames and leaves `ai` to play them again.
  void splice_for(Stint ai, std::int64_t first, std::int64_t count,
                  const std::vector<Input>& inputs);

 private:
  void rewrite(std::int64_t first, const std::vector<Input>& inputs, std::int64_t kept_first,
               std::int64_t kept_last);
  void add_stint(Stint stint);

  History history_;
  std::vector<Stint> stints_;
  std::optional<Stint> successor_;
  Pins pins_;
};

}  // namespace yokotame::app
