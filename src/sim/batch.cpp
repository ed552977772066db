#include "sim/batch.hpp"

#include <fmt/format.h>

#include "ai/match.hpp"
#include "formats/movie_text.hpp"
#include "formats/text.hpp"
#include "platform/parallel.hpp"
#include "platform/stop.hpp"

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
  if (wells.size() == 1) return wells.front();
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
    match.tally.misplaced += well.tally.misplaced;
    if (!well.tally.lines_at_max) lines_at_max.reset();
    if (lines_at_max) *lines_at_max += *well.tally.lines_at_max;
  }
  match.wells = std::move(wells);
  return match;
}

std::uint32_t seed_of_game(const Batch& batch, std::size_t index) {
  return static_cast<std::uint32_t>((batch.setup.seed + index) % kSeedCount);
}

std::filesystem::path movie_path(const Batch& batch, std::uint32_t seed, int well) {
  return batch.record / (batch.mode().has(Figures::wells) ? fmt::format("{}-{}.movie", seed, well)
                                                          : fmt::format("{}.movie", seed));
}

/// The first movie tries the folder. Of the others, only one that is there already can differ.
void prepare_recording(const Batch& batch) {
  make_folder(batch.record);
  check_writable(movie_path(batch, batch.setup.seed, 0));
  for (const std::filesystem::path& path : replaced_movies(batch)) check_writable(path);
}

class BatchRunner {
 public:
  BatchRunner(std::span<const Entrant> entrants, const BatchControl& control)
      : entrants_(entrants), control_(control), results_(entrants.size()) {}

  std::vector<std::vector<GameResult>> run() && {
    std::size_t rounds = 0;
    for (std::size_t i = 0; i < entrants_.size(); ++i) {
      const Batch& batch = entrants_[i].batch;
      if (!batch.record.empty()) prepare_recording(batch);
      results_[i].resize(batch.games);
      rounds = std::max(rounds, results_[i].size());
      all_pieces_ += static_cast<double>(batch.games) * static_cast<double>(batch.pieces);
    }
    parallel_for(
        rounds * entrants_.size(), control_.threads, [this](std::size_t job) { run_job(job); },
        [this] { report_progress(); });
    for (std::vector<GameResult>& games : results_) {
      std::erase_if(games,
                    [](const GameResult& game) { return game.frames == 0 && !game.topped_out; });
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
      const auto seed = seed_of_game(batch, index);
      results_[entrant][index] = play(batch, seed, *entrants_[entrant].controllers(seed));
    } catch (...) {
      failed_ = true;  // The error should not wait for the other threads' long games.
      throw;
    }
  }

  /// Plays one frame, unless a stop comes first.
  std::optional<Input> play_frame(Match& match, Controller& controller, std::uint32_t seed) {
    try {
      if (!stopped()) return match.play_frame(controller);
    } catch (const Stopped&) {
      // The search was called off before its frame was played.
    } catch (const BotError& error) {
      if (!control_.bot_failed) throw;
      if (!failed_.exchange(true)) control_.bot_failed(error, seed);
    }
    return std::nullopt;
  }

  void save_movies(const Batch& batch, const Movie& game, bool whole) const {
    for (int well = 0; well < batch.wells; ++well) {
      const std::filesystem::path path = movie_path(batch, game.setup.seed, well);
      try {
        save_movie(whole ? path : interrupted_path(path),
                   {batch.mode().well_setup(game.setup, well), game.runs});
      } catch (const FileError& error) {
        if (!control_.write_failed) throw;
        control_.write_failed(error);
      }
    }
  }

  GameResult play(const Batch& batch, std::uint32_t seed, Controller& controller) {
    const StopScope scope(control_.stop);
    Movie movie{batch.setup};
    movie.setup.seed = seed;
    Match match(movie.setup, batch.wells);
    std::vector<Tally> tallies(batch.wells);
    std::int64_t pieces = 0;
    const auto reached_max = [](const Tally& tally) { return tally.lines_at_max.has_value(); };
    const auto finished = [&] {
      return match.topped_out() || pieces >= batch.pieces ||
             (batch.stop_at_max && std::ranges::all_of(tallies, reached_max));
    };
    while (!finished()) {
      const std::optional<Input> input = play_frame(match, controller, seed);
      if (!input) break;
      for (int well = 0; well < batch.wells; ++well) {
        std::visit([&](const auto& state) { tallies[well].record(state, match.events()[well]); },
                   match.states()[well]);
        tallies[well].misplaced += static_cast<int>(match.misplaced(well));
      }
      if (!batch.record.empty()) movie.append(*input);
      if (match.most_pieces() == pieces) continue;
      ++pieces;
      ++pieces_done_;
    }
    if (!batch.record.empty() && (finished() || !movie.runs.empty()))
      save_movies(batch, movie, finished());
    pieces_done_ += batch.pieces - pieces;
    ++games_done_;

    std::vector<GameResult> wells;
    wells.reserve(batch.wells);
    for (int well = 0; well < batch.wells; ++well) {
      wells.push_back(result_of(batch.mode().well_setup(movie.setup, well).seed,
                                status_of(match.states()[well]), tallies[well], !finished()));
    }
    return match_result(seed, std::move(wells));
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

std::vector<std::filesystem::path> replaced_movies(const Batch& batch) {
  std::vector<std::filesystem::path> paths;
  for (int game = 0; game < batch.games && !batch.record.empty(); ++game) {
    for (int well = 0; well < batch.wells; ++well) {
      const std::filesystem::path path = movie_path(batch, seed_of_game(batch, game), well);
      if (file_exists(path)) paths.push_back(path);
    }
  }
  return paths;
}

Entrant make_entrant(const Batch& batch, const AgentSettings& agent) {
  return {batch, batch.mode().controllers(agent, batch.hand)};
}

std::vector<std::vector<GameResult>> play_batches(std::span<const Entrant> entrants,
                                                  const BatchControl& control) {
  return BatchRunner(entrants, control).run();
}

std::vector<GameResult> play_batch(const Entrant& entrant, const BatchControl& control) {
  return std::move(play_batches({&entrant, 1}, control).front());
}

std::vector<GameResult> play_batch(const Batch& batch, const AgentSettings& agent,
                                   const BatchControl& control) {
  return play_batch(make_entrant(batch, agent), control);
}

}  // namespace yokotame
