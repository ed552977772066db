// New games, changes of player, edits, and undoing them.

#include <fmt/core.h>

#include <algorithm>

#include "app/session/session.hpp"

namespace yokotame::app {
namespace {

constexpr std::size_t kMostUndoSteps = 200;
/// The older undo steps together keep no more than this much game in memory: five hours.
constexpr std::int64_t kMostUndoFrames = std::int64_t{5} * 3600 * sega::kFramesPerSecond;
constexpr std::size_t kMostKeptAgents = 4;

std::string frames_name(std::int64_t first, std::int64_t last) {
  return first == last ? fmt::format("frame {}", first)
                       : fmt::format("frames {} to {}", first, last);
}

}  // namespace

Session::Session(const Launch& launch) {
  restore(launch.movie ? movie_game(*launch.movie, launch.seats.front())
                       : new_game(launch.setup, launch.seats));
  begin_pure();
}

void Session::begin_pure() {
  const bool ordinary = setup().queue.empty() && setup().stack.board().empty();
  for (int lever = 0; lever < levers(); ++lever) {
    pure_[lever] = ordinary && !is_match() && driver(first_well(lever)) == Driver::person;
  }
}

Stint Session::stint_for(const Seat& seat, const Setup& setup) {
  const std::pair wanted(setup.rules, seat.lone_agent());
  auto made = std::ranges::find(agents_, wanted, &decltype(agents_)::value_type::first);
  if (made == agents_.end()) {
    if (agents_.size() == kMostKeptAgents) agents_.erase(agents_.begin());
    made = agents_.insert(agents_.end(), {wanted, make_agent(setup.rules, wanted.second)});
  }
  Stint stint{0, seat, std::make_shared<AnyPilot>(made->second, seat.hand, setup.seed)};
  if (seat.plays_match())
    stint.match_pilot = std::make_shared<wells::MatchPilot>(seat.agent, seat.hand.hand);
  return stint;
}

/// An agent, with its effort and weights, belongs to one ruleset. So does a match.
Seat Session::carried_over(Seat seat, Ruleset rules) const {
  const bool switching = !tracks_.empty() && rules != setup().rules;
  if (rules != Ruleset::sega) seat = seat.rewired(1);
  if ((switching && !seat.plays_match()) || seat.mismatch(rules)) seat.agent = {};
  return seat;
}

Session::Snapshot Session::new_game(const Setup& setup, const std::vector<Seat>& seats) {
  Snapshot game;
  for (const Seat& seat : seats) {
    game.tracks.emplace_back(Movie{setup}, stint_for(carried_over(seat, setup.rules), setup));
  }
  return game;
}

Session::Snapshot Session::movie_game(const Movie& movie, const Seat& seat) {
  const Stint stint = stint_for(carried_over(seat.rewired(1), movie.setup.rules), movie.setup);
  Snapshot game;
  game.tracks.emplace_back(movie, stint);
  game.tracks.front().replay(stint);
  return game;
}

void Session::remember(std::string name, std::int64_t first_changed) {
  Snapshot step = snapshot();
  step.name = std::move(name);
  step.own_frames = std::max<std::int64_t>(length() - first_changed, 0) * wells();
  redo_.clear();

  std::int64_t frames = 0;
  auto oldest_kept = undo_.end();
  while (oldest_kept != undo_.begin() &&
         static_cast<std::size_t>(undo_.end() - oldest_kept) + 1 < kMostUndoSteps) {
    frames += std::prev(oldest_kept)->own_frames;
    if (frames > kMostUndoFrames) break;
    --oldest_kept;
  }
  undo_.erase(undo_.begin(), oldest_kept);
  undo_.push_back(std::move(step));
}

void Session::restore(Snapshot snapshot) {
  tracks_ = std::move(snapshot.tracks);
  frame_ = snapshot.frame;
  pure_ = {};
  changed();
}

void Session::replace(std::string name, Snapshot game) {
  if (movie_ended()) paused_ = false;  // It was the movie that paused, not the user.
  remember(std::move(name), 0);
  restore(std::move(game));
}

void Session::changed() {
  for (Lookahead& lookahead : lookaheads_) lookahead.cancel();
  goal_.reset();
  ++revision_;
  move_cursor(frame_);
}

void Session::restart(const Setup& setup, const std::vector<Seat>& seats) {
  try {
    replace("restart", new_game(setup, seats));
    begin_pure();
  } catch (const FileError& error) {
    notify(error.what());
  }
}

void Session::play_movie(const Movie& movie) {
  replace("opening of a movie", movie_game(movie, seat(0)));
}

void Session::set_seat(int well, const Seat& seat) {
  if (seat == this->seat(well)) return;
  Track& played = tracks_[lever_of(well)];
  try {
    Stint stint = stint_for(seat, setup());
    if (played.replaying()) return played.replay(std::move(stint));
    remember("change of player", frame_);
    stint.start = now(well).frame();
    if (!stopped(well) && !seat.person) pure_[lever_of(well)] = false;
    played.begin(std::move(stint));
    changed();
  } catch (const FileError& error) {
    notify(error.what());
  }
}

void Session::set_driver(int well, Driver driver) {
  if (driver == this->driver(well)) return;
  Track& played = tracks_[lever_of(well)];
  Stint stint = played.stint_at(frame_);
  pure_[lever_of(well)] = false;
  if (driver == Driver::movie) {
    played.replay(std::move(stint));
  } else {
    remember(driver == Driver::person ? "takeover" : "hand-back", frame_);
    stint.start = now(well).frame();
    stint.seat.person = driver == Driver::person;
    played.begin(std::move(stint));
  }
  changed();
}

Input Session::input_of(int well, std::int64_t frame) const {
  const History& history = track(well).history();
  if (frame <= history.recorded()) return history.move(frame).input;
  const std::vector<Input> ahead = planned(well);
  const std::int64_t index = frame - history.recorded() - 1;
  return index < std::ssize(ahead) ? ahead[index] : Input{};
}

void Session::splice(int well, std::int64_t first, std::int64_t count,
                     const std::vector<Input>& inputs) {
  std::int64_t cursor =
      goal_ && goal_->kind == Goal::Kind::frame && paused_ ? goal_->number : frame_;
  Track& played = tracks_[lever_of(well)];
  if (driver(well) == Driver::ai) {
    played.splice_for(played.stint_at(frame_), first, count, inputs);
    cursor = std::max(cursor, first + std::ssize(inputs) - 1);
  } else {
    played.splice(first, count, inputs);
  }
  changed();
  seek(cursor);
  // The AI plays its way back to where the cursor was.
  if (frame_ < cursor && driver(well) == Driver::ai) goal_ = Goal{Goal::Kind::frame, cursor};
}

void Session::edit(int well, std::int64_t first, std::int64_t last,
                   const std::function<Input(Input)>& change) {
  first = std::max<std::int64_t>(first, 1);
  std::vector<Input> inputs;
  bool differs = false;
  for (std::int64_t frame = first; frame <= last; ++frame) {
    const Input old = input_of(well, frame);
    inputs.push_back(change(old));
    differs = differs || inputs.back() != old;
  }
  if (!differs) return;
  remember("edit of " + frames_name(first, last), first);
  splice(well, first, std::ssize(inputs), inputs);
}

void Session::insert_frame(int well, std::int64_t frame) {
  if (frame < 1) return;
  remember(fmt::format("insertion at frame {}", frame), frame);
  splice(well, frame, 0, {input_of(well, frame)});
}

void Session::delete_frame(int well, std::int64_t frame) {
  if (frame < 1 || frame > track(well).recorded()) return;
  remember(fmt::format("deletion of frame {}", frame), frame);
  splice(well, frame, 1, {});
}

void Session::truncate() {
  remember(fmt::format("cut after frame {}", frame_), frame_);
  for (Track& played : tracks_) played.truncate(frame_);
  changed();
}

void Session::travel(std::vector<Snapshot>& from, std::vector<Snapshot>& to,
                     std::string_view verb) {
  Snapshot step = std::move(from.back());
  from.pop_back();
  notify(fmt::format("{} the {}", verb, step.name));
  to.push_back({tracks_, frame_, step.name, step.own_frames});
  restore(std::move(step));
  set_paused(true);
}

void Session::undo() {
  if (undo_.empty()) return notify("Nothing to undo");
  travel(undo_, redo_, "Undid");
}

void Session::redo() {
  if (redo_.empty()) return notify("Nothing to redo");
  travel(redo_, undo_, "Redid");
}

std::string Session::undo_name() const {
  return undo_.empty() ? "" : undo_.back().name;
}

std::string Session::redo_name() const {
  return redo_.empty() ? "" : redo_.back().name;
}

}  // namespace yokotame::app
