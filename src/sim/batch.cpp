#include "sim/batch.hpp"

#include <fmt/core.h>

#include "formats/text.hpp"
#include "sim/parallel.hpp"

namespace yokotame {
namespace {

GameResult result_of(std::uint32_t seed, const Status& state, const Tally& tally,
                     bool interrupted) {
  return {.seed = seed,
          .frames = state.frames,
          .pieces = state.pieces,
          .lines = state.lines,
          .score = state.score,
          .level = state.level,
          .topped_out = state.phase == Phase::over,
          .interrupted = interrupted,
          .tally = tally};
}

GameResult match_result(std::uint32_t seed, std::vector<GameResult> wells) {
  GameResult match = {.seed = seed, .frames = wells[0].frames, .interrupted = wells[0].interrupted};
  std::optional<std::int64_t>& lines_at_max = match.tally.lines_at_max = 0;
  for (const GameResult& well : wells) {
    match.pieces += well.pieces;
    match.lines += well.lines;
    match.score += well.score;
    match.level = std::max(match.level, well.level);
    match.topped_out = match.topped_out || well.topped_out;
    match.tally.tetrises += well.tally.tetrises;
    match.tally.all_clears += well.tally.all_clears;
    if (!well.tally.lines_at_max) lines_at_max.reset();
    if (lines_at_max) *lines_at_max += *well.tally.lines_at_max;
  }
  match.wells = std::move(wells);
  return match;
}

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
      results_[entrant][index] = std::visit(
          [&](const auto& player) { return play(batch, seed, player); }, entrants_[entrant].player);
    } catch (...) {
      failed_ = true;  // The error should not wait for the other threads' long games.
      throw;
    }
  }

  GameResult play(const Batch& batch, std::uint32_t seed, const AnyAgent& agent) {
    return AnyPilot(agent, batch.hand, seed).visit([&](const auto& own) {
      return this->play_game(batch, seed, own);
    });
  }

  template <typename OwnPilot>
  GameResult play_game(const Batch& batch, std::uint32_t seed, const OwnPilot& pilot) {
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
    return result_of(seed, status_of(state), tally, !finished());
  }

  GameResult play(const Batch& batch, std::uint32_t seed, wells::MatchPilot pilot) {
    Setup setup = batch.setup;
    setup.seed = seed;
    wells::Match match(setup, batch.wells);
    Movie movie;
    std::vector<Tally> tallies(batch.wells);
    const auto reached_max = [](const Tally& tally) { return tally.lines_at_max.has_value(); };
    const auto finished = [&] {
      return match.topped_out() || match.most_pieces() >= batch.pieces ||
             (batch.stop_at_max && std::ranges::all_of(tallies, reached_max));
    };
    while (!finished() && !stopped()) {
      const std::int64_t pieces_before = match.most_pieces();
      const Input input = pilot.next_input(match.states(), match.memories());
      match.step(input);
      for (int well = 0; well < batch.wells; ++well) {
        tallies[well].record(match.states()[well], match.events()[well]);
      }
      if (!batch.record.empty()) movie.append(input);
      if (match.most_pieces() > pieces_before) ++pieces_done_;
    }

    std::vector<GameResult> results;
    for (int well = 0; well < batch.wells; ++well) {
      movie.setup = wells::well_setup(setup, well);
      results.push_back(
          result_of(movie.setup.seed, status_of(match.states()[well]), tallies[well], !finished()));
      if (!movie.runs.empty())
        save_movie(batch.record / fmt::format("{}-{}.movie", seed, well), movie);
    }
    pieces_done_ += batch.pieces - match.most_pieces();
    ++games_done_;
    return match_result(seed, std::move(results));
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

Entrant make_entrant(const Batch& batch, const AgentSettings& agent) {
  if (batch.wells > 1) return {batch, wells::MatchPilot(agent, batch.hand.hand)};
  return {batch, make_agent(batch.setup.rules, agent)};
}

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
  const Entrant entrant = make_entrant(batch, agent);
  return std::move(play_batches({&entrant, 1}, control).front());
}

}  // namespace yokotame
