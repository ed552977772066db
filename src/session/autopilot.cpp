#include "session/autopilot.hpp"

#include <set>

#include "ai/sega/seer/reading.hpp"
#include "platform/stop.hpp"

namespace yokotame {
namespace {

/// Every plan begins at the start, after a lock or, for a skilled hand, as a piece appears. In a
/// match it can outlast other wells' pieces.
std::set<std::int64_t> latest_locks(const Track& track) {
  const std::size_t count = std::min(track.wells() + 1, 3);
  std::set<std::int64_t> frames;
  for (int well = 0; well < track.wells(); ++well) {
    const std::vector<PieceRecord> locks = track.history(well).pieces(track.played(), count);
    if (locks.size() < count) frames.insert(0);
    for (const PieceRecord& lock : locks) {
      frames.insert(lock.frame);
      const std::int64_t spawn =
          lock.frame + (lock.cleared > 0 ? sega::kClearDelay : 0) + sega::kEntryDelay + 1;
      if (track.wells() == 1 && spawn <= track.played()) frames.insert(spawn);
    }
  }
  return frames;
}

/// Where `seer` made its plan: the latest all clear or the start, unless that was too long ago.
std::optional<std::int64_t> latest_empty_well(const Track& track) {
  constexpr std::size_t kMostPieces = 60;
  const std::vector<PieceRecord> locks = track.history().pieces(track.played(), kMostPieces);
  const auto found = std::ranges::find(locks.rbegin(), locks.rend(), 0, &PieceRecord::height);
  if (found != locks.rend()) return found->frame;
  return locks.size() < kMostPieces ? std::optional<std::int64_t>(0) : std::nullopt;
}

/// The match at `frame` for `seer` to take over, with the pieces that were shown until then.
Match match_for_seer(const Track& track, std::int64_t frame) {
  const History& history = track.history();
  const std::vector<PieceRecord> locks = history.pieces(frame, seer::ShownPieces::kMostKept + 1);
  seer::ShownPieces shown;
  history.replay(std::ssize(locks) > seer::ShownPieces::kMostKept ? locks.front().frame : 1, frame,
                 [&](const FrameState& well) {
                   seer::note_pieces(shown, std::get<sega::State>(well.game.state()));
                 });
  Match match = match_of(track.at(frame));
  match.memories().front().seer().shown = shown;
  return match;
}

/// The match after a checkpoint's inputs, if the controller would have given those very inputs.
std::optional<Match> replayed(Autopilot::Checkpoint checkpoint, Controller& controller) {
  checkpoint.match.forget_plans();
  for (const Input input : checkpoint.inputs) {
    if (checkpoint.match.play_frame(controller) != input) return std::nullopt;
  }
  return std::move(checkpoint.match);
}

/// A movie holds no plans. But if this controller would have given the very inputs that lead here,
/// its plan is known, and the game goes on as if it had never been interrupted.
Match with_recovered_plan(const Autopilot& autopilot, Controller& controller) {
  for (const Autopilot::Checkpoint& checkpoint : autopilot.checkpoints) {
    if (auto match = replayed(checkpoint, controller)) return std::move(*match);
  }
  Match match = autopilot.match;
  match.forget_plans();
  return match;
}

/// `recorded` has the memories as the history will have them before this frame.
void record_frame(Match& match, Controller& controller, const ForcedInputs& forced,
                  std::vector<ControllerMemory>& recorded, std::vector<InputRecord>& records) {
  InputRecord shared{{}, InputSource::ai};
  if (const auto entry = forced.find(match.frames() + 1); entry != forced.end()) {
    shared = {entry->second, InputSource::edit};
  } else if (controller.will_think(match.states(), match.memories())) {
    const Time start = thread_time();
    shared.input = match.ask(controller);
    shared.thinking_ms = static_cast<float>(1000 * in_seconds(thread_time() - start));
  } else {
    shared.input = match.ask(controller);
  }
  for (int well = 0; well < match.wells(); ++well) {
    InputRecord& record = records.emplace_back(shared);
    if (match.memories()[well] != recorded[well]) record.decision = match.memories()[well];
  }
  match.step(shared.input);
  std::ranges::copy(match.memories(), recorded.begin());
}

}  // namespace

Autopilot Autopilot::at_end_of(const Track& track) {
  const std::int64_t end = track.played();
  const std::vector<FrameState> wells = track.at(end);
  Autopilot autopilot = {track.last_segment().player,
                         track.setup().rules,
                         track.setup().seed,
                         match_of(wells),
                         {track.forced_inputs().upper_bound(end), track.forced_inputs().end()}};
  autopilot.new_player = track.last_segment().start == end;
  const bool from_movie =
      end > 0 && std::ranges::count(wells, InputSource::movie, &FrameState::source) > 0;
  const bool is_seer = autopilot.player.agent.kind == AgentKind::seer;
  if (is_seer && (from_movie || autopilot.new_player)) autopilot.match = match_for_seer(track, end);
  if (!from_movie) return autopilot;

  std::set<std::int64_t> starts = latest_locks(track);
  if (const auto empty = is_seer ? latest_empty_well(track) : std::nullopt) starts = {*empty};
  for (const std::int64_t start : starts) {
    Checkpoint& checkpoint = autopilot.checkpoints.emplace_back(
        Checkpoint{is_seer ? match_for_seer(track, start) : match_of(track.at(start))});
    for (std::int64_t frame = start + 1; frame <= end; ++frame) {
      checkpoint.inputs.push_back(track.history().record(frame).input);
    }
  }
  return autopilot;
}

void run_autopilot(const Autopilot& autopilot, const Reply<PlayedFrames>& reply) {
  constexpr std::size_t kLongestBatch = 256;
  Controller& controller = controller_for(autopilot.player, autopilot.rules, autopilot.seed);
  const auto first_memories = autopilot.match.memories();
  std::vector<ControllerMemory> recorded(first_memories.begin(), first_memories.end());
  const bool afresh = autopilot.new_player || !autopilot.checkpoints.empty();
  Match match = afresh ? with_recovered_plan(autopilot, controller) : autopilot.match;
  const std::int64_t last = match.frames() + autopilot.frames;
  for (bool done = false; !done;) {
    throw_if_stopped();
    PlayedFrames batch;
    do {
      record_frame(match, controller, autopilot.forced, recorded, batch.records);
    } while (batch.records.size() < kLongestBatch && !match.topped_out() &&
             !controller.will_think(match.states(), match.memories()));
    done = match.topped_out() || match.frames() >= last;
    if (done) batch.end = match;
    reply(batch);
  }
}

}  // namespace yokotame
