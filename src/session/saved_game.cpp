#include "session/saved_game.hpp"

#include <fmt/format.h>

#include "formats/text.hpp"

namespace yokotame {
namespace {

static_assert(kMostMatchWells == kMaxWells);

SavedWell saved_well(const Track& track, std::int64_t frame) {
  const PlayerConfig& player = track.segment_at(frame).player;
  const std::filesystem::path& weights = player.agent.weights;
  return {track.movie(track.replaying() ? track.recorded() : frame),
          track.replaying(),
          player.person,
          std::string(name_of(player.agent.kind)),
          player.agent.effort,
          weights.empty() ? "" : utf8(absolute_path(weights)),
          player.hand.hand,
          player.hand.reaction,
          player.hand.jitter,
          player.hand.pace == kDefaultPace ? 0 : player.hand.pace,
          player.hand.holds,
          player.wells};
}

PlayerConfig saved_player(const SavedWell& well, std::string_view name) {
  const auto refuse = [&](std::string_view what, std::string_view allowed, std::string_view word) {
    throw FileError(fmt::format("{}: {}", name, must_be(what, allowed, word)));
  };
  const auto within = [&](std::string_view what, int value, int most) {
    if (value > most) refuse(what, number_range(0, most), std::to_string(value));
    return value;
  };
  const std::optional<AgentKind> kind = from_name<AgentKind>(well.agent);
  if (!kind) refuse("agent", one_of<AgentKind>(), well.agent);
  PlayerConfig player = {
      well.person,
      {*kind, within("effort", well.effort, kMaxEffort), path_from_utf8(well.weights)},
      {well.hand, within("reaction", well.reaction, kMaxReaction),
       within("jitter", well.jitter, kMaxJitter),
       well.pace == 0 ? kDefaultPace : within("pace", well.pace, kMaxPace), well.holds},
      well.match_wells};
  if (const auto mismatch = player.mismatch(well.movie.setup.rules)) {
    throw FileError(fmt::format("{}: {}", name, *mismatch));
  }
  return player;
}

}  // namespace

SaveState saved_state_of(const Snapshot& game) {
  SaveState saved{game.frame};
  for (const Track& track : game.tracks) saved.wells.push_back(saved_well(track, game.frame));
  return saved;
}

Snapshot game_of(const SaveState& saved, std::string_view name) {
  if (saved.wells.size() > kMaxLevers) {
    throw FileError(fmt::format("{}: the window has room for {} wells side by side, not {}", name,
                                kMaxLevers, saved.wells.size()));
  }
  Snapshot game{{}, saved.frame};
  for (const SavedWell& well : saved.wells) {
    const Ruleset rules = well.movie.setup.rules;
    if (rules != saved.wells.front().movie.setup.rules) {
      throw FileError(fmt::format("{}: the wells must have the same rules", name));
    }
    const PlayerSegment segment = {0, ready_to_play(saved_player(well, name), rules)};
    Track& track = game.tracks.emplace_back(well.movie, segment);
    if (well.replaying) track.replay(segment);
  }
  return game;
}

}  // namespace yokotame
