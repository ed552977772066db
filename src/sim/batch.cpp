#include "sim/batch.hpp"

#include <fmt/core.h>

#include "formats/text.hpp"
#include "sim/parallel.hpp"

namespace yokotame {
namespace {

class BatchRunner {
 public:
  BatchRunner(std::span<const Entrant> entrants, const BatchControl& control)
      : entrants_(entrants), control_(control), results_(entrants.size()) {}

  std::vector<std::vector<GameResult>> run() && {
    std::size_t rounds = 0;
    for (std::size_t i = 0; i < entrants_.size(); ++i) {
      const Batch& batch = entrants_[i].batch;
      if (!batch.record.empty()) make_folder(batch.record);
      results_[i].resize(batch.games);
      rounds = std::max(rounds, results_[i].size());
      all_pieces_ += static_cast<double>(batch.games) * static_cast<double>(batch.pieces);
    }
    parallel_for(
        rounds * entrants_.size(), control_.threads, [this](std::size_t job) { run_job(job); },
        [this] { report_progress(); });
    for (std::vector<GameResult>& games : results_) {
      std::erase_if(games, [](const GameResult& game) { return game.frames == 0; });
    }
    return std::move(results_);
  }

 private:
  bool stopped() const { return failed_ || (control_.stop != nullptr && *control_.stop); }

  void report_progress() const {
    if (control_.progress) {
      control_.progress(static_cast<double>(pieces_done_) / all_pieces_, games_done_);
    }
  }

  void run_job(std::size_t job) {
    const std::size_t entrant = job % entrants_.size();
    const std::size_t index = job / entrants_.size();
    if (index >= results_[entrant].size() || stopped()) return;
    try {
      const Batch& batch = entrants_[entrant].batch;
      const auto seed = static_cast<std::uint32_t>((batch.setup.seed + index) % kSeedCount);
      const AnyPilot pilot(entrants_[entrant].agent, batch.hand, seed);
      results_[entrant][index] =
          pilot.visit([&](const auto& own) { return play(batch, seed, own); });
    } catch (...) {
      failed_ = true;  // The error should not wait for the other threads' long games.
      throw;
    }
  }

  template <typename OwnPilot>
  GameResult play(const Batch& batch, std::uint32_t seed, const OwnPilot& pilot) {
    Movie movie{batch.setup};
    movie.setup.seed = seed;
    const bool recording = !batch.record.empty();

    PilotMemory memory;
    GameOf<OwnPilot> game(movie.setup);
    const auto& state = game.state();
    Tally tally;
    const auto finished = [&] {
      return game.over() || state.pieces >= batch.pieces ||
             (batch.stop_at_max && tally.lines_at_max);
    };
    while (!finished() && !stopped()) {
      const Events events = pilot.play_frame(game, memory);
      tally.record(state, events);
      if (recording) movie.append(state.input);
      if (events.locked) ++pieces_done_;
    }

    if (recording && state.frames > 0) {
      save_movie(batch.record / fmt::format("{}.movie", seed), movie);
    }
    pieces_done_ += batch.pieces - state.pieces;
    ++games_done_;
    return {.seed = seed,
            .frames = state.frames,
            .pieces = state.pieces,
            .lines = state.lines,
            .score = state.score,
            .level = state.level,
            .topped_out = game.over(),
            .interrupted = !finished(),
            .tally = tally};
  }

  std::span<const Entrant> entrants_;
  const BatchControl& control_;
  std::vector<std::vector<GameResult>> results_;
  double all_pieces_ = 0;
  std::atomic<bool> failed_ = false;
  // On a cache line of their own, because every frame reads the flag above.
  alignas(64) std::atomic<std::int64_t> pieces_done_ = 0;
  std::atomic<int> games_done_ = 0;
};

}  // namespace

std::vector<std::vector<GameResult>> play_batches(std::span<const Entrant> entrants,
                                                  const BatchControl& control) {
  return BatchRunner(entrants, control).run();
}

std::vector<GameResult> play_batch(const Batch& batch, AnyAgent agent,
                                   const BatchControl& control) {
  const Entrant entrant{batch, std::move(agent)};
  return std::move(play_batches({&entrant, 1}, control).front());
}

std::vector<GameResult> play_batch(const Batch& batch, const AgentSettings& agent,
                                   const BatchControl& control) {
  return play_batch(batch, make_agent(batch.setup.rules, agent), control);
}

}  // namespace yokotame
