#include "ai/wells/beam.hpp"

#include <algorithm>
#include <cassert>

#include "ai/sega/reach/problem.hpp"
#include "ai/sega/reach/quick_reach.hpp"
#include "platform/stop.hpp"

namespace yokotame::wells {
namespace {

/// In frames. Shorter than an entry delay, so no piece appears on a board that is not yet known.
constexpr int kHorizon = 24;
constexpr int kMostInputs = 8;
/// A rank is a loss, and below it this many bits of an index.
constexpr int kIndexBits = 22;

}  // namespace

struct Beam::Problem {
  std::span<const WellStart> wells;
  const LeverStates& lever_states;
  const Weights& weights;

  /// The loss from pieces that will appear too soon after one another.
  std::int64_t crowding(const Sequence& sequence, int spawn) const {
    int frames_short = 0;
    for (std::size_t well = 0; well < wells.size(); ++well) {
      const int next_spawn = sequence.pieces[well].next_spawn;
      const int other = next_spawn != 0 ? next_spawn : wells[well].appears_in;
      if (other != 0) frames_short += std::max(weights.spacing - std::abs(spawn - other), 0);
    }
    return std::int64_t{kBasePriority} * weights.crowding * frames_short /
           std::max(weights.spacing, 1);
  }

  void lock(Sequence& sequence, std::size_t well, int frame) const {
    const Survey& survey = *wells[well].survey;
    const Pose placement = sequence.pieces[well].piece.pose;
    Board board = survey.board();
    board.add(placement);
    const int spawn =
        frame + sega::kEntryDelay + 1 + (board.full_rows() != 0 ? sega::kClearDelay : 0);
    sequence.spent += std::int64_t{wells[well].weight} * survey.losses().of_lock(placement) +
                      crowding(sequence, spawn);
    sequence.pieces[well] = {{}, static_cast<std::uint16_t>(spawn)};
  }

  /// What a coming piece loses with the best charge that there is still time for.
  Value loss_at_spawn(const WellStart& well, int frame, Lever lever, int held) const {
    const auto loss_with = [&](Lever charge, int frames) {
      const HandMemory then = {
          {charge}, static_cast<std::uint8_t>(std::min(frames, HandMemory::kLongestHold))};
      return well.survey->losses().at(well.piece, lever_states.of(then));
    };
    const int frames_left = well.appears_in - frame;
    const HandLimits& limits = lever_states.limits();
    const int frames_free = frames_left - std::max(limits.min_hold - held, 0);
    Value least = loss_with(lever, held + frames_left);
    for (const Lever other : kCharges) {
      const bool rests = !limits.may_reverse && is_reversal(lever, other);
      const int frames = frames_free - (rests ? limits.min_hold : 0);
      if (other != lever && frames > 0) least = std::min(least, loss_with(other, frames));
    }
    return least;
  }

  /// Plays one frame in every well, as the engine would.
  void play(Sequence& sequence, int frame, Input input, int lever_state) const {
    const int held = sequence.hand.charge_with(input.lever, lever_states.rules());
    const bool press = input.buttons != 0;
    std::int64_t expected = 0;
    bool repeated = false;
    for (std::size_t well = 0; well < wells.size(); ++well) {
      const auto& [survey, weight, first, appears_in] = wells[well];
      PieceState& current = sequence.pieces[well];
      if (frame < appears_in && lever_states.repertoire().charges) {
        expected += std::int64_t{weight} * loss_at_spawn(wells[well], frame, input.lever, held);
      }
      if (frame < appears_in || current.next_spawn != 0) continue;
      sega::Events events;
      if (frame > appears_in)
        sega::steer(survey->map(), lever_states.rules(), current.piece.pose, input.lever, held,
                    press, events);
      sega::fall_and_lock(survey->map(), current.piece, input.lever, survey->gravity(), events);
      repeated = repeated || events.repeated;
      sequence.spent += std::int64_t{weight} * survey->losses().of_frame();
      if (events.locked) {
        lock(sequence, well, frame);
      } else {
        expected += std::int64_t{weight} * survey->losses().at(current.piece, lever_state);
      }
    }
    // Of equal sequences, the one with the fewest inputs wins.
    sequence.spent += static_cast<int>(press) + static_cast<int>(input.lever != Lever::neutral);
    sequence.loss = sequence.spent + expected;
    sequence.hand.record(input, repeated);
  }
};

std::vector<Input> Beam::search(std::span<const WellStart> wells, const HandMemory& hand,
                                const LeverStates& lever_states, const Weights& weights,
                                int effort) {
  assert(wells.size() <= kMaxWells);
  const Problem problem = {wells, lever_states, weights};
  const std::size_t width = std::max(effort / (kHorizon * kMostInputs), 1);
  kept_.assign(1, {.hand = hand});
  for (std::size_t well = 0; well < wells.size(); ++well)
    kept_[0].pieces[well].piece = wells[well].piece;
  links_.assign(1, {});
  first_link_ = 0;
  for (int frame = 1; frame <= kHorizon; ++frame) {
    offered_.clear();
    keys_.clear();
    slots_.assign(std::bit_ceil(2 * kMostInputs * kept_.size()), 0);
    throw_if_stopped();
    for (std::uint32_t parent = 0; parent < kept_.size(); ++parent) extend(problem, frame, parent);
    keep_best(width);
  }
  return vote(weights.voting);
}

void Beam::extend(const Problem& problem, int frame, std::uint32_t parent) {
  const Sequence& from = kept_[parent];
  const HandLimits& limits = problem.lever_states.limits();
  const SearchState state = {{}, from.hand};
  const bool can_press = state.can_press(limits);
  for (const LeverStates::Step& step :
       problem.lever_states.steps(problem.lever_states.of(from.hand))) {
    if (limits.slides_commit && from.hand.sliding && step.lever != from.hand.input.lever) continue;
    for (int press = 0; press <= static_cast<int>(can_press); ++press) {
      Sequence sequence = from;
      sequence.parent = first_link_ + parent;
      problem.play(sequence, frame, state.input(step.lever, press != 0), step.next);
      const int rested = std::min<int>(sequence.hand.since_press + 1, limits.press_gap);
      offer(sequence, (step.next * 8 + rested) * 2 + static_cast<int>(sequence.hand.sliding));
    }
  }
}

void Beam::offer(const Sequence& sequence, int hand_key) {
  std::uint64_t key = hand_key;
  for (const PieceState& current : sequence.pieces) {
    key = (key ^ std::bit_cast<std::uint64_t>(current)) * 0x9E3779B97F4A7C15;
    key ^= key >> 32;
  }
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = key & mask;
  while (slots_[slot] != 0 && keys_[slots_[slot] - 1] != key) slot = (slot + 1) & mask;
  if (slots_[slot] == 0) {
    offered_.push_back(sequence);
    keys_.push_back(key);
    slots_[slot] = offered_.size();
  } else if (Sequence& duplicate = offered_[slots_[slot] - 1]; sequence.loss < duplicate.loss) {
    duplicate = sequence;
  }
}

void Beam::keep_best(std::size_t width) {
  assert(offered_.size() <= 1U << kIndexBits);
  ranks_.clear();
  for (std::size_t i = 0; i < offered_.size(); ++i)
    ranks_.push_back(static_cast<std::uint64_t>(offered_[i].loss) << kIndexBits | i);
  if (ranks_.size() > width) {
    std::ranges::nth_element(ranks_, ranks_.begin() + width);
    ranks_.resize(width);
  }
  std::ranges::sort(ranks_);
  kept_.clear();
  first_link_ = links_.size();
  for (const std::uint64_t rank : ranks_) {
    const Sequence& sequence = offered_[rank % (1U << kIndexBits)];
    kept_.push_back(sequence);
    links_.push_back({sequence.parent, sequence.hand.input});
  }
}

/// Each frame's vote is among the sequences that won every frame before it.
std::vector<Input> Beam::vote(int voting) const {
  struct Voter {
    std::array<Input, kHorizon> inputs;
    std::int64_t votes;
  };
  std::vector<Voter> voters;
  const std::int64_t cutoff = kept_.front().loss + voting * kBasePriority + 1;
  for (std::size_t rank = 0; rank < kept_.size() && kept_[rank].loss < cutoff; ++rank) {
    Voter& voter = voters.emplace_back(Voter{{}, cutoff - kept_[rank].loss});
    std::size_t link = first_link_ + rank;
    for (int frame = kHorizon - 1; frame >= 0; --frame, link = links_[link].parent) {
      voter.inputs[frame] = links_[link].input;
    }
  }
  for (int frame = 0; frame < kHorizon && voters.size() > 1; ++frame) {
    const auto choice_of = [frame](const Voter& voter) {
      const Input input = voter.inputs[frame];
      return 2 * static_cast<int>(input.lever) + static_cast<int>(input.buttons != 0);
    };
    std::array<std::int64_t, kMostInputs> votes{};
    for (const Voter& voter : voters) votes[choice_of(voter)] += voter.votes;
    const auto winner = std::ranges::max_element(votes) - votes.begin();
    std::erase_if(voters, [&](const Voter& voter) { return choice_of(voter) != winner; });
  }
  return {voters.front().inputs.begin(), voters.front().inputs.end()};
}

}  // namespace yokotame::wells
