#include "ai/sega/replan/replan.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>

#include "ai/sega/planner.hpp"
#include "ai/sega/reach/problem.hpp"
#include "ai/sega/replan/edit_search.hpp"
#include "ai/sega/route/stall.hpp"
#include "platform/stop.hpp"

namespace yokotame {
namespace {

/// Enough for any two changes to a piece at top speed, and usually for many more.
constexpr std::size_t kRepairNodes = 200'000;
/// A new revision moves an input by a frame or so, but does that to hundreds of pieces.
constexpr std::size_t kRevisionNodes = 20'000;

/// `wanted` if the hand may give it on the next frame, and otherwise as little as it may.
Input within_limit(const sega::State& state, Hand hand, Input wanted) {
  const HandMemory memory = HandMemory::of(state);
  for (const Input input : {wanted, Input{wanted.lever}, Input{}}) {
    if (!broken_limit(hand, memory, input, state.revision)) return input;
  }
  return {memory.input.lever};
}

/// Follows `guide` for as long as `target` stays in reach, and then lets the planner take over.
/// Empty if it never is in reach.
std::vector<Input> guided_inputs(sega::Game game, Hand hand, std::span<const Input> guide,
                                 Pose target) {
  std::vector<sega::State> states = {game.state()};
  for (const Input wanted : guide) {
    if (game.step(within_limit(game.state(), hand, wanted)).locked || game.over()) break;
    states.push_back(game.state());
  }
  const auto too_late = std::ranges::partition_point(states, [&](const sega::State& state) {
    return std::ranges::count(reachable(state, hand), target) > 0;
  });
  if (too_late == states.begin()) return {};
  std::vector<Input> inputs;
  for (auto state = std::next(states.begin()); state != too_late; ++state)
    inputs.push_back(state->input);
  const std::optional<Plan> plan = plan_to(*std::prev(too_late), hand, target);
  assert(plan);
  inputs.insert(inputs.end(), plan->inputs.begin(), plan->inputs.end());
  return inputs;
}

/// Plays a movie again a piece at a time, and notes how the new inputs differ from the old.
class Replanner {
 public:
  Replanner(const Setup& setup, std::span<const Input> inputs) : game_(setup) {
    old_.reserve(inputs.size());
    for (const Input input : inputs) old_.push_back({input});
  }

  void fix(FrameRange frames) {
    const std::int64_t last = std::min<std::int64_t>(frames.last, std::ssize(old_));
    for (std::int64_t frame = std::max<std::int64_t>(frames.first, 1); frame <= last; ++frame) {
      old_[frame - 1].fixed = true;
    }
  }

  const sega::State& state() const { return game_.state(); }
  /// Whether the latest piece's frames were changed.
  bool changed() const { return changed_; }
  bool has_fixed_frames(const LockedPiece& piece) const { return fixed_prefix(piece) > 0; }

  /// Each of these four returns whether it has placed the piece.
  bool search(const LockedPiece& piece, Hand hand, bool limited, std::size_t most_nodes) {
    if (game_.over()) return false;
    const auto found = nearest_inputs(
        {game_.state(), piece.pose, hand, old_ahead(), own_frames(piece), limited, most_nodes});
    if (found) adopt(piece, *found);
    assert(!found || game_.state().active.pose == piece.pose);
    return found.has_value();
  }

  /// Lets the planner take over after the piece's last fixed frame.
  bool plan(const LockedPiece& piece, Hand hand) {
    sega::Game game = game_;
    EditedInputs inputs = play_old_frames(game, fixed_prefix(piece));
    if (game.over() || game.state().pieces != game_.state().pieces) return false;
    const std::optional<Plan> plan = plan_to(game.state(), hand, piece.pose);
    if (!plan) return false;
    for (const Input input : plan->inputs) inputs.frames.push_back({input});
    inputs.used = own_frames(piece);
    adopt(piece, inputs);
    return true;
  }

  /// Takes about as long over the piece as the old inputs did, since a route may stall to run the
  /// level's timer out. It takes `extra` frames longer if it can.
  bool plan_in_time(const LockedPiece& piece, Hand hand, route::Staller& staller, int extra) {
    const auto own = static_cast<std::size_t>(own_frames(piece));
    std::vector<Input> guide;
    for (const OldFrame& frame : old_ahead().first(own)) guide.push_back(frame.input);
    std::vector<Input> inputs = guided_inputs(game_, hand, guide, piece.pose);
    if (inputs.empty()) return false;
    const sega::State& state = game_.state();
    if (inputs.size() < own + extra && sega::gravity(state) > 1) {
      const std::vector<Input>& stall =
          staller.inputs(board_to_place_on(state), sega::gravity(state), piece.pose);
      guide.assign(sega::frames_to_spawn(state), {});
      guide.insert(guide.end(), stall.begin(), stall.end());
      guide.resize(own + extra - 1);
      std::vector<Input> slower = guided_inputs(game_, hand, guide, piece.pose);
      if (slower.size() > inputs.size()) inputs = std::move(slower);
    }
    EditedInputs edited = {{}, own_frames(piece)};
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      edited.frames.push_back({inputs[i]});
      if (i < own && inputs[i] == old_ahead()[i].input) edited.frames.back().old_index = i;
    }
    adopt(piece, edited);
    return true;
  }

  /// Lets the piece land wherever its old frames take it.
  bool leave(const LockedPiece& piece) {
    sega::Game game = game_;
    const EditedInputs inputs = play_old_frames(game, std::ssize(old_ahead()));
    if (game.state().pieces == game_.state().pieces) return false;
    adopt(piece, inputs);
    return true;
  }

  /// The frames after the last lock keep the limit too, and stop short of another lock.
  void limit_ending(Hand hand) {
    for (; next_ < std::ssize(old_) && !game_.over(); ++next_) {
      const Input input = within_limit(game_.state(), hand, old_[next_].input);
      if (game_.step(input).locked) return add_splice({next_ + 1, std::ssize(old_) - next_});
      if (input != old_[next_].input) add_splice({next_ + 1, 1, {input}});
    }
  }

  std::vector<Splice> take_splices() { return std::move(splices_); }

 private:
  std::span<const OldFrame> old_ahead() const { return std::span(old_).subspan(next_); }

  std::int64_t own_frames(const LockedPiece& piece) const {
    return std::clamp<std::int64_t>(piece.last_frame - next_, 0, std::ssize(old_ahead()));
  }

  /// How many of the piece's frames there are up to its last fixed one.
  std::int64_t fixed_prefix(const LockedPiece& piece) const {
    std::int64_t count = own_frames(piece);
    while (count > 0 && !old_ahead()[count - 1].fixed) --count;
    return count;
  }

  /// Stops early at a lock.
  EditedInputs play_old_frames(sega::Game& game, std::int64_t count) const {
    EditedInputs played;
    for (bool locked = false; played.used < count && !locked && !game.over(); ++played.used) {
      played.frames.push_back({old_ahead()[played.used].input, played.used});
      locked = game.step(played.frames.back().input).locked;
    }
    return played;
  }

  void adopt(const LockedPiece& piece, const EditedInputs& inputs) {
    // The next piece starts on its own first frame, unless that would drop or repeat a fixed one.
    std::int64_t end = own_frames(piece);
    const std::int64_t used = std::min<std::int64_t>(inputs.used, std::ssize(old_ahead()));
    const auto between = old_ahead().subspan(std::min(end, used), std::abs(end - used));
    if (std::ranges::any_of(between, &OldFrame::fixed)) end = used;

    changed_ = false;
    Splice gap = {next_ + 1};
    const auto close_gap = [&](std::int64_t index) {
      gap.count = next_ + index + 1 - gap.first;
      if (gap.count > 0 || !gap.inputs.empty()) add_splice(gap);
      gap = {next_ + index + 2};
    };
    for (const auto& [input, old_index] : inputs.frames) {
      game_.step(input);
      old_index&&* old_index < end ? close_gap(*old_index) : gap.inputs.push_back(input);
    }
    close_gap(end);
    next_ += end;
  }

  void add_splice(const Splice& splice) {
    changed_ = true;
    if (splices_.empty() || splices_.back().first + splices_.back().count != splice.first) {
      return splices_.push_back(splice);
    }
    Splice& last = splices_.back();
    last.count += splice.count;
    last.inputs.insert(last.inputs.end(), splice.inputs.begin(), splice.inputs.end());
  }

  sega::Game game_;
  std::vector<OldFrame> old_;
  std::int64_t next_ = 0;  // Old frames that have been dealt with.
  bool changed_ = false;
  std::vector<Splice> splices_;
};

std::int64_t count_breaks(const Setup& setup, std::span<const Input> inputs, Hand hand) {
  sega::Game game(setup);
  HandMemory memory;
  std::int64_t breaks = 0;
  for (const Input input : inputs) {
    if (game.over()) break;
    if (broken_limit(hand, memory, input, setup.revision)) ++breaks;
    memory.record(input, game.step(input).repeated);
  }
  return breaks;
}

/// Calls `visit(state, events)` after each frame of a movie, until the game is over.
void for_each_frame(const Movie& movie, const auto& visit) {
  sega::Game game(movie.setup);
  for (const Run& run : movie.runs) {
    for (std::int64_t i = 0; i < run.frames && !game.over(); ++i) {
      const sega::Events events = game.step(run.input);
      visit(game.state(), events);
    }
  }
}

/// How the level stood when a piece's frames began.
struct PieceLevel {
  int level = 0;
  int timer = 0;
  bool clears = false;
  bool times_out = false;  ///< This level is ended by its timer.
};

std::vector<PieceLevel> piece_levels(const Movie& movie) {
  std::vector<PieceLevel> pieces = {{movie.setup.level}};
  for_each_frame(movie, [&](const sega::State& state, const sega::Events& events) {
    if (!events.locked) return;
    pieces.back().clears = events.lines > 0;
    for (PieceLevel& piece : std::views::reverse(pieces)) {
      if (!events.level_up || events.lines > 0 || piece.level != state.level - 1) break;
      piece.times_out = true;
    }
    pieces.push_back({state.level, state.level_timer});
  });
  return pieces;
}

/// Frame 0, and then the frames on which pieces appear and lock.
std::vector<std::int64_t> spawns_and_locks(const Movie& movie) {
  std::vector<std::int64_t> frames = {0};
  for_each_frame(movie, [&](const sega::State& state, const sega::Events& events) {
    if (events.spawned) frames.push_back(state.frames);
    if (events.locked) frames.push_back(state.frames);
  });
  return frames;
}

}  // namespace

std::int64_t Replan::changed_frames() const {
  std::int64_t frames = 0;
  for (const Splice& splice : splices)
    frames += std::max<std::int64_t>(splice.count, std::ssize(splice.inputs));
  return frames;
}

Replan repair(const RepairRequest& request) {
  Replanner replanner(request.setup, request.inputs);
  // Neither the edits nor a stray frame here and there make it another hand's movie.
  std::int64_t most_breaks = std::ssize(request.pieces) / 10;
  std::int64_t first_edit = std::ssize(request.inputs);
  for (const FrameRange edit : request.edits) {
    replanner.fix(edit);
    most_breaks += edit.count() + 2;
    first_edit = std::min(first_edit, edit.first);
  }
  replanner.fix({1, first_edit - 1});
  const Hand own_hand = hand_of(request.setup, request.inputs, most_breaks);

  Replan result = {.hand = own_hand};
  std::int64_t number = 0;
  for (const LockedPiece& piece : request.pieces) {
    throw_if_stopped();
    ++number;
    const auto place = [&](Hand hand) {
      return replanner.search(piece, hand, replanner.changed(), kRepairNodes) ||
             replanner.plan(piece, hand);
    };
    if (place(own_hand)) continue;
    if (own_hand != Hand::tas && place(Hand::tas)) {
      result.hand = Hand::tas;
    } else if (replanner.has_fixed_frames(piece) && replanner.leave(piece)) {
      ++result.left_moved;
    } else {
      result.unplaced = {number, piece.pose};
      break;
    }
  }
  result.splices = replanner.take_splices();
  return result;
}

Replan replan(const Movie& movie, Hand hand, int revision) {
  const std::vector<Input> inputs = inputs_of(movie);
  // Another hand's inputs are no guide: the planner's own look far more like that hand.
  const bool same_hand = count_breaks(movie.setup, inputs, hand) == 0;
  Setup setup = movie.setup;
  setup.revision = revision;
  Replanner replanner(setup, inputs);
  route::Staller staller(hand, revision);

  // Every movie keeps the limit of tas, but one that keeps another's too is that hand's.
  const bool same_pace = same_hand && (hand != Hand::tas || hand_of(movie.setup, inputs) == hand);
  const std::vector<PieceLevel> levels = piece_levels(movie);

  Replan result = {.hand = hand};
  std::int64_t number = 0;
  for (const LockedPiece& piece : locked_pieces(movie)) {
    throw_if_stopped();
    const PieceLevel old = levels[number++];
    const sega::State& now = replanner.state();
    if (same_pace && old.clears && old.level != now.level) {
      result.unplaced = {number, piece.pose, old.level, now.level};
      break;
    }
    // Time that earlier pieces could not spend is made up, so that the timer runs out as it did.
    int behind =
        same_pace && old.times_out && old.level == now.level ? old.timer - now.level_timer : 0;
    if (same_pace && now.level < old.level)
      behind = sega::level_timer_limit(now.level) - now.level_timer;
    if (behind > 0 && replanner.plan_in_time(piece, hand, staller, behind)) continue;
    if (replanner.search(piece, hand, true, same_hand ? kRevisionNodes : 0)) continue;
    if (same_hand ? replanner.plan_in_time(piece, hand, staller, 0) : replanner.plan(piece, hand))
      continue;
    result.unplaced = {number, piece.pose};
    break;
  }
  if (!result.unplaced) replanner.limit_ending(hand);
  result.splices = replanner.take_splices();
  return result;
}

Movie replanned(const Movie& movie, const Replan& result, int revision) {
  Movie made = spliced(movie, result.splices);
  made.setup.revision = revision;
  made.notes = movie.notes;
  const std::vector<std::int64_t> now = spawns_and_locks(made);
  std::vector<std::int64_t> before = spawns_and_locks(movie);
  before.resize(std::min(before.size(), now.size()));
  // As long after the same spawn or lock as it was, but before the next.
  move_notes(made.notes, [&](std::int64_t frame) {
    const std::size_t next = std::ranges::upper_bound(before, frame) - before.begin();
    const std::int64_t moved = now[next - 1] + frame - before[next - 1];
    const std::int64_t most = next < now.size() ? now[next] - 1 : made.frames();
    return std::max(now[next - 1], std::min(moved, most));
  });
  return made;
}

Hand hand_of(const Setup& setup, std::span<const Input> inputs, std::int64_t most_breaks) {
  const std::int64_t human = count_breaks(setup, inputs, Hand::human);
  const std::int64_t mash = count_breaks(setup, inputs, Hand::mash);
  if (std::min(human, mash) > most_breaks) return Hand::tas;
  return human <= mash ? Hand::human : Hand::mash;
}

std::vector<Input> inputs_of(const Movie& movie) {
  std::vector<Input> inputs;
  for (const Run& run : movie.runs) inputs.insert(inputs.end(), run.frames, run.input);
  return inputs;
}

std::vector<LockedPiece> locked_pieces(const Movie& movie) {
  std::vector<LockedPiece> pieces;
  for_each_frame(movie, [&](const sega::State& state, const sega::Events& events) {
    if (events.locked) pieces.push_back({state.active.pose, state.frames});
  });
  return pieces;
}

Movie spliced(const Movie& movie, std::span<const Splice> splices) {
  const std::vector<Input> old = inputs_of(movie);
  Movie result = {movie.setup, {}, movie.notes};
  std::int64_t next = 0;
  for (const Splice& splice : splices) {
    for (; next < splice.first - 1; ++next) result.append(old[next]);
    for (const Input input : splice.inputs) result.append(input);
    next += splice.count;
  }
  for (; next < std::ssize(old); ++next) result.append(old[next]);
  for (const Splice& splice : std::views::reverse(splices)) splice.move(result.notes);
  return result;
}

}  // namespace yokotame
