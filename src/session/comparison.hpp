#pragma once

#include "ai/player_config.hpp"
#include "session/notices.hpp"
#include "sim/summary.hpp"

namespace yokotame {

/// What `yokotame compare` does, in the background: two players on the same seeds.
class Comparison {
 public:
  static constexpr int kSeeds = 50;
  /// Too few for 999,999, so that the score can still tell two good players apart.
  static constexpr int kPieces = 1000;

  struct Request {
    Setup setup;  ///< The seeds count up from its seed.
    std::vector<PlayerConfig> players{};
    int seeds = kSeeds;
    std::int64_t pieces = kPieces;

    void members(auto visit) { visit(setup, players, seeds, pieces); }
  };

  explicit Comparison(Notices& notices) : notices_(notices) {}

  void start(Request request);
  /// Keeps the results so far.
  void stop() { job_.stop(); }
  void clear();
  /// Collects results, waiting for all of them until `deadline`. A failure leaves a notice.
  void poll(Time deadline);

  bool running() const { return job_.running(); }
  /// Nothing unless one has been started.
  const std::optional<Request>& request() const { return request_; }
  /// The seeds that both have played, in order.
  const std::vector<Pair>& pairs() const { return pairs_; }

 private:
  Notices& notices_;
  Job<std::vector<Pair>> job_;
  std::optional<Request> request_;
  std::vector<Pair> pairs_;
};

}  // namespace yokotame
