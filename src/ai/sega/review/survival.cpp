#include "ai/sega/review/survival.hpp"

#include <ranges>

#include "ai/sega/agents.hpp"
#include "ai/sega/agents/foresight.hpp"
#include "ai/sega/controller.hpp"
#include "ai/sega/decision.hpp"
#include "ai/sega/review/review.hpp"
#include "game/random.hpp"
#include "platform/stop.hpp"

namespace yokotame::review {
namespace {

/// A stack that is down to this is taken for saved.
constexpr int kSavedHeight = 8;
constexpr int kQuickGames = 20;
/// A position can be saved if no more than kMostFailures of kRescues fail.
constexpr int kRescues = 20;
constexpr int kMostFailures = 1;

/// Frames for which a rescuer has seen the preview. One who is handed the position, as in a drill,
/// is late with the first charge.
constexpr int kHandedOver = 0;
constexpr int kWatching = kMaxReaction;

Pose quick_choice(const Agent& agent, const Observation& seen, Piece preview,
                  const PoseList& placements, Random& random) {
  std::vector<Outlook> outlooks(placements.size());
  agent.forecast(seen, placements, outlooks);
  const auto best = std::ranges::max_element(outlooks, {}, [&](const Outlook& outlook) {
    return between(value_given(preview, outlook), mean_over_previews(outlook), kMaster);
  });
  const Pose meant = placements[best - outlooks.begin()];
  if (random.below(kAlwaysSlips) >= misdrops_of(kMaster)) return meant;
  const auto* const slip =
      std::ranges::find_if(placements, [&](Pose pose) { return is_one_slip_from(meant, pose); });
  return slip == placements.end() ? meant : *slip;
}

bool survives_quick_game(const Agent& agent, Observation seen, int gravity, Random random) {
  for (int piece = 0; piece < kSavedPieces && seen.board.height() > kSavedHeight; ++piece) {
    if (!seen.board.fits(sega::spawn_pose(seen.piece))) return false;
    const PoseList placements =
        any_charge(reach_for(seen, seen.board, seen.piece, gravity)).list(seen.piece);
    const Piece preview = kPieces[random.below(kPieceCount)];
    seen.board = board_after(seen.board, quick_choice(agent, seen, preview, placements, random));
    seen.piece = preview;
  }
  return true;
}

std::optional<std::vector<Input>> play_on(sega::Game game, std::int64_t pieces, const Skill& skill,
                                          std::uint32_t seed, int preview_age) {
  const sega::Controller controller(make_agent({AgentKind::survive}), {.skill = skill}, seed);
  ControllerMemory memory(HandMemory::of(game.state()), preview_age);
  std::vector<Input> inputs;
  while (game.state().pieces < pieces && !game.over()) {
    controller.play_frame(game, memory);
    inputs.push_back(game.state().input);
  }
  const sega::State& end = game.state();
  if (game.over() || !board_to_place_on(end).fits(sega::spawn_pose(end.next))) return std::nullopt;
  return inputs;
}

/// How a master fares from the lock before a piece.
struct Trial {
  int chance = 0;
  bool passed = false;
  std::vector<Input> other_way{};  ///< A rescue that puts the piece elsewhere than it went.
};

Trial try_rescues(const PlayedPiece& piece, int preview_age) {
  const std::int64_t until = piece.start.state().pieces + kSavedPieces;
  Trial trial;
  int failures = 0;
  int tries = 0;
  for (; tries < kRescues && failures <= kMostFailures; ++tries) {
    throw_if_stopped();
    const auto inputs = play_on(piece.start, until, kMaster, tries, preview_age);
    failures += static_cast<int>(!inputs);
    if (inputs && trial.other_way.empty() &&
        outcome_of(piece.start, *inputs).placement != piece.placement())
      trial.other_way = *inputs;
  }
  trial.chance = 100 * (tries - failures) / tries;
  // A position that a flawless hand loses is saved only by luck.
  trial.passed =
      failures <= kMostFailures && play_on(piece.start, until, kFlawless, 0, preview_age);
  return trial;
}

}  // namespace

int chance_of_surviving(const Agent& survive, const sega::State& spawned, Pose placement) {
  Observation seen = observation_of(spawned, Hand::human, kMaster);
  seen.board = board_after(seen.board, placement);
  seen.piece = spawned.next;
  seen.preview.reset();
  int saved = 0;
  // Every position gets the same pieces, so that two differ by more than luck.
  for (int game = 0; game < kQuickGames; ++game)
    saved += static_cast<int>(
        survives_quick_game(survive, seen, sega::gravity(spawned), Random::at(0, game)));
  return 100 * saved / kQuickGames;
}

std::optional<std::vector<Input>> play_rescue(sega::Game game, std::int64_t pieces,
                                              std::uint32_t seed) {
  return play_on(std::move(game), pieces, kMaster, seed, kWatching);
}

LastChance find_last_chance(std::span<const PlayedPiece> pieces) {
  std::vector<Trial> trials;  // From the last piece back.
  const auto from_last = [&](std::size_t back) -> auto& {
    return pieces[pieces.size() - 1 - back];
  };
  while (trials.size() < pieces.size() && (trials.empty() || !trials.back().passed))
    trials.push_back(try_rescues(from_last(trials.size()), kHandedOver));
  // A piece that went where every rescue puts it did not lose the game. The next one did, though
  // only a player who had been watching could save that.
  while (trials.size() > 1 && trials.back().other_way.empty() && trials.back().chance > 0) {
    trials.pop_back();
    trials.back() = try_rescues(from_last(trials.size() - 1), kWatching);
  }

  LastChance last = {pieces[pieces.size() - trials.size()].start.state().pieces + 1,
                     trials.back().other_way};
  for (const Trial& trial : std::views::reverse(trials)) last.chances.push_back(trial.chance);
  last.chances.push_back(0);
  return last;
}

}  // namespace yokotame::review
