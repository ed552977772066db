#include "session/comparison.hpp"

#include "platform/parallel.hpp"
#include "platform/stop.hpp"

namespace yokotame {
namespace {

void play_pairs(const Comparison::Request& request, const Reply<std::vector<Pair>>& reply) {
  const int threads = std::max(default_threads() - 1, 1);  // One core is the window's.
  std::atomic<bool> stopped = false;
  const auto pass_on_stop = [&](double /*share*/, int /*games*/) {
    try {
      throw_if_stopped();
    } catch (const Stopped&) {
      stopped = true;
    }
  };
  for (int done = 0; done < request.seeds; done += threads) {
    std::vector<Entrant> entrants;
    for (const PlayerConfig& player : request.players) {
      Batch batch = {request.setup, player.hand, std::min(threads, request.seeds - done),
                     request.pieces};
      batch.setup.seed = (batch.setup.seed + done) % kSeedCount;
      entrants.push_back(make_entrant(batch, player.agent));
    }
    const auto results = play_batches(entrants, {threads, &stopped, pass_on_stop});
    throw_if_stopped();
    reply(finished_pairs(results[0], results[1]));
  }
}

}  // namespace

void Comparison::start(Request request) {
  const PlayerConfig& player = request.players.front();
  request.seeds =
      std::min(request.seeds, distinct_games({request.setup, player.hand}, player.agent.kind));
  pairs_.clear();
  job_.start<play_pairs>(request);
  request_ = std::move(request);
}

void Comparison::clear() {
  stop();
  request_.reset();
  pairs_.clear();
}

void Comparison::poll(Time deadline) {
  notices_.attempt([&] {
    while (const auto more = job_.take(deadline))
      pairs_.insert(pairs_.end(), more->begin(), more->end());
  });
}

}  // namespace yokotame
