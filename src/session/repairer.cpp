#include "session/repairer.hpp"

#include "formats/commas.hpp"
#include "session/old_placements.hpp"
#include "yokotame/planner.hpp"

namespace yokotame {
namespace {

void run_repair(const RepairRequest& request, const Reply<Replan>& reply) {
  reply(repair(request));
}

/// A movie does not say who played it, so its inputs must tell.
Hand hand_that_played(const Track& track, std::int64_t frame) {
  const PlayerConfig& player = track.segment_at(frame).player;
  if (!track.replaying() && !player.person && player.hand.hand != Hand::naive)
    return player.hand.hand;
  const History& history = track.history();
  std::int64_t most_breaks = history.end().state().pieces / 10;
  for (const RecordedRun& run : history.runs({1, history.recorded()})) {
    if (run.source == InputSource::edit) most_breaks += 2;
  }
  return hand_of(track.setup(), history.inputs({1, track.played()}), most_breaks);
}

}  // namespace

bool can_replan(const Track& track) {
  return track.wells() == 1 && track.mode().charges;
}

bool Repairer::possible(int well) const {
  return can_replan(timeline_.track(well)) && first_moved_piece(timeline_.track(well));
}

void Repairer::start(int well) {
  if (!possible(well)) return;
  const Track& track = timeline_.track(well);
  const OldPlacements& placements = *track.old_placements();
  const History& edited =
      (placements.with_later_inputs ? *placements.with_later_inputs : track).history();
  job_.start<run_repair>(RepairRequest{track.setup(), edited.inputs({1, edited.recorded()}),
                                       placements.pieces, placements.edits});
  well_ = well;
  version_ = timeline_.version();
}

void Repairer::poll(Time deadline) {
  if (version_ != timeline_.version()) return stop();
  notices_.attempt([&] {
    if (const std::optional<Replan> result = job_.take(deadline)) finish(*result);
  });
}

void Repairer::finish(const Replan& result) {
  job_.stop();
  if (const auto& piece = result.unplaced) {
    return notices_.trouble(
        tr("No inputs put piece {number} ({piece}) where it was. Nothing was changed",
           {{"number", with_commas(piece->number)},
            {"piece", std::string(1, letter(piece->pose.piece))}}));
  }
  editor_.repair(well_, result.splices);
  if (result.left_moved > 0) {
    notices_.news(tr_n("{count} edited piece stays where the edit put it",
                       "{count} edited pieces stay where the edits put them", result.left_moved));
  }
  notices_.news(tr_n("Replan put the pieces back with the {hand} hand, by changing {count} frame",
                     "Replan put the pieces back with the {hand} hand, by changing {count} frames",
                     result.changed_frames(), {{"hand", tr_name(name_of(result.hand))}}));
}

PieceMover::PieceMover(const Track& track, SeenPiece piece)
    : piece_(std::move(piece)),
      start_(track.history().at(piece_.frames.first - 1).game.as<sega::Game>().state()),
      hand_(hand_that_played(track, piece_.frames.first)),
      places_(reachable(start_, hand_)) {
  if (std::ranges::count(places_, piece_.pose) == 0) places_.push_back(piece_.pose);
}

std::optional<Splice> PieceMover::splice_to(Pose place) const {
  std::optional<Plan> plan = place == piece_.pose ? std::nullopt : plan_to(start_, hand_, place);
  if (!plan) return std::nullopt;
  return Splice{piece_.frames.first, piece_.frames.count(), std::move(plan->inputs)};
}

}  // namespace yokotame
