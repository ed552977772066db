#pragma once

#include <future>
#include <tuple>

#include "app/session/session.hpp"

namespace yokotame::app {

/// What the AI would do in a person's place, with a human hand.
struct Hint {
  int charge = 0;                ///< During a delay: -1 or 1 to charge left or right.
  std::optional<Pose> target{};  ///< Once the piece is in play.
};

/// Works out the hints for one well on another thread.
class Hinter {
 public:
  /// Call on every turn. The hint is empty until one for this piece and phase is ready.
  Hint hint(const Session& session, int well);
  /// Whether a hint is on its way, or has yet to be fetched.
  bool busy() const { return answer_.valid(); }
  /// For when hints are not wanted: lets go of an answer once it has come.
  void rest();

 private:
  /// The session's revision, the pieces locked, and whether a piece is in play.
  using Subject = std::tuple<std::uint64_t, std::int64_t, bool>;

  bool ready() const;

  std::optional<std::pair<Ruleset, AgentSettings>> made_for_;
  AnyAgent agent_;
  std::optional<Subject> subject_;
  std::int64_t asked_on_frame_ = 0;
  Subject asked_about_;
  std::future<Hint> answer_;
  Hint hint_;
};

}  // namespace yokotame::app
