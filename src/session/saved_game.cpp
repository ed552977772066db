#include "session/saved_game.hpp"

#include <fmt/format.h>

#include "ai/sega/agents.hpp"
#include "formats/text.hpp"
#include "session/old_placements.hpp"
#include "session/weights_editor.hpp"

namespace yokotame {
namespace {

static_assert(kMostMatchWells == kMaxWells);

SavedPlayer saved_player_of(const PlayerConfig& player, std::int64_t start) {
  const std::filesystem::path& weights = player.agent.weights;
  const bool embedded = !weights.empty() && player.has_classic_weights();
  return {start,
          player.person,
          std::string(name_of(player.agent.kind)),
          player.agent.effort,
          embedded || player.agent.has_weights_file() ? utf8(weights) : "",
          player.hand.hand,
          player.hand.skill,
          player.hand.pace == kDefaultPace ? 0 : player.hand.pace,
          player.hand.holds,
          embedded ? classic_weights_of(player.agent).numbers() : std::vector<int>()};
}

void extend_ranges(std::vector<FrameRange>& ranges, FrameRange frames) {
  if (ranges.empty() || ranges.back().last + 1 != frames.first) ranges.push_back(frames);
  ranges.back().last = frames.last;
}

SavedPlacements saved_placements_of(const Track& track) {
  const OldPlacements* old = track.old_placements();
  if (old == nullptr) return {};
  SavedPlacements saved = {old->pieces, old->edits};
  if (!old->with_later_inputs) return saved;
  const History& before = old->with_later_inputs->history();
  if (track.recorded() > before.recorded()) return {};  // The AI has played past all of it.
  for (const RecordedRun& run : before.runs({old->edits.back().last + 1, before.recorded()}))
    saved.later.push_back({run.frames, run.input});
  return saved;
}

std::shared_ptr<const OldPlacements> placements_of(const SavedPlacements& saved,
                                                   const Track& track) {
  if (saved.edits.empty() || track.wells() > 1) return nullptr;
  auto old = std::make_shared<OldPlacements>(OldPlacements{saved.pieces, saved.edits});
  if (saved.later.empty()) return old;
  Track& before = old->with_later_inputs.emplace(track);
  before.truncate(saved.edits.back().last);
  for (const Run& run : saved.later) before.append(std::array{RecordedRun{run.frames, run.input}});
  return old;
}

SavedWell saved_well_of(const Track& track) {
  SavedWell well = {{track.setup(), {}, track.notes()}, track.wells()};
  std::int64_t frame = 0;
  for (const RecordedRun& run : track.history().runs({1, track.recorded()})) {
    well.movie.append(run.input);
    well.movie.runs.back().frames += run.frames - 1;
    const FrameRange frames = {frame + 1, frame + run.frames};
    if (run.source == InputSource::person) extend_ranges(well.by_person, frames);
    if (run.source == InputSource::edit) extend_ranges(well.edited, frames);
    frame = frames.last;
  }
  for (const PlayerSegment& segment : track.segments()) {
    well.players.push_back(saved_player_of(segment.player, segment.start));
  }
  well.forced = {track.forced_inputs().upper_bound(track.recorded()), track.forced_inputs().end()};
  well.old = saved_placements_of(track);
  well.replaying = track.replaying();
  if (track.replaying() || track.waiting())
    well.next = saved_player_of(track.segment_at(0).player, 0);
  return well;
}

/// The movie's runs, split wherever their source changes. The AI's decisions are not saved, so its
/// frames come back as a movie's.
std::vector<RecordedRun> recorded_runs_of(const SavedWell& well) {
  std::vector<InputSource> sources(well.movie.frames(), InputSource::movie);
  const auto mark = [&](const std::vector<FrameRange>& ranges, InputSource source) {
    for (const FrameRange range : ranges) {
      std::fill_n(sources.begin() + range.first - 1, range.count(), source);
    }
  };
  mark(well.by_person, InputSource::person);
  mark(well.edited, InputSource::edit);

  std::vector<RecordedRun> runs;
  auto source = sources.begin();
  for (const Run& run : well.movie.runs) {
    for (std::int64_t i = 0; i < run.frames; ++i, ++source) {
      if (i == 0 || *source != runs.back().source) runs.push_back({0, run.input, *source});
      ++runs.back().frames;
    }
  }
  return runs;
}

class GameLoader {
 public:
  explicit GameLoader(std::string_view name) : name_(name) {}

  Snapshot load(const SaveState& saved) && {
    if (saved.wells.size() > kMaxSeats) {
      refuse(tr("the window has room for {most} wells side by side, not {wells}",
                {{"most", kMaxSeats}, {"wells", saved.wells.size()}}));
    }
    for (const SavedWell& well : saved.wells) {
      if (well.movie.setup.rules != saved.wells.front().movie.setup.rules) {
        refuse(tr("the wells must have the same rules"));
      }
      game_.tracks.push_back(track_of(well, saved.frame));
    }
    game_.frame = saved.frame;
    game_.identity->aided.fill(true);  // A file does not say what its game has been through.
    game_.identity->path = path_from_utf8(saved.movie_path);
    return std::move(game_);
  }

 private:
  [[noreturn]] void refuse(std::string_view cause) const {
    throw FileError(fmt::format("{}: {}", name_, cause));
  }

  int within(std::string_view what, int value, int most) const {
    if (value > most) refuse(must_be(what, number_range(0, most), std::to_string(value)));
    return value;
  }

  PlayerConfig player_of(const SavedPlayer& saved, const SavedWell& well) {
    const std::optional<AgentKind> kind = from_name<AgentKind>(saved.agent);
    if (!kind) refuse(must_be("agent", one_of<AgentKind>(), saved.agent));
    PlayerConfig player = {
        saved.person,
        {*kind, within("effort", saved.effort, kMaxEffort), path_from_utf8(saved.weights)},
        {saved.hand, saved.skill,
         saved.pace == 0 ? kDefaultPace : within("pace", saved.pace, kMaxPace), saved.holds},
        well.match_wells};
    if (const auto mismatch = player.mismatch(well.movie.setup.rules)) refuse(*mismatch);
    if (kind == AgentKind::bot) {
      game_.notice =
          tr("A bot played this game. No file can start one, so the usual AI takes its place");
      player.agent = {};
    } else if (player.has_classic_weights() && !saved.classic_weights.empty()) {
      player.agent = with_weights(player.agent, ClassicWeights::from_numbers(saved.classic_weights),
                                  saved.weights.empty() ? kEditedWeights : saved.weights);
    }
    try {
      return ready_to_play(player, well.movie.setup.rules);
    } catch (const FileError& error) {
      game_.notice = tr("The AI uses its built-in weights. {cause}", {{"cause", error.what()}});
      player.agent.weights.clear();
      player.agent.loaded_weights.reset();
      return player;
    }
  }

  Track track_of(const SavedWell& well, std::int64_t frame) {
    Track track({well.movie.setup, {}, well.movie.notes},
                {0, player_of(well.players.front(), well)});
    track.append(recorded_runs_of(well));
    for (const SavedPlayer& player : std::span(well.players).subspan(1)) {
      track.add_segment({player.start, player_of(player, well)});
    }
    if (well.replaying) {
      track.replay({0, player_of(well.next.value_or(well.players.back()), well)});
    } else if (well.next) {
      track.wait_for(player_of(*well.next, well), frame);
    }
    track.set_old_placements(placements_of(well.old, track));
    track.set_forced_inputs(well.forced);
    return track;
  }

  std::string_view name_;
  Snapshot game_;
};

}  // namespace

SaveState saved_state_of(const Snapshot& game) {
  SaveState saved{game.frame};
  for (const Track& track : game.tracks) saved.wells.push_back(saved_well_of(track));
  if (!game.identity->path.empty()) saved.movie_path = utf8(absolute_path(game.identity->path));
  return saved;
}

Snapshot game_of(const SaveState& saved, std::string_view name) {
  return GameLoader(name).load(saved);
}

}  // namespace yokotame
