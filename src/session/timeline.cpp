#include "session/timeline.hpp"

#include <algorithm>
#include <cassert>

namespace yokotame {

PlayerConfig ready_to_play(PlayerConfig player, Ruleset rules) {
  if (player.agent.weights.empty()) return player;
  player.agent.load_weights();
  mode_of(rules, player.wells).controllers(player.agent, player.hand);
  return player;
}

Snapshot new_game(const Setup& setup, std::vector<PlayerConfig> players) {
  Snapshot game;
  for (PlayerConfig& player : players) {
    game.tracks.emplace_back(Movie{setup},
                             PlayerSegment{0, ready_to_play(std::move(player), setup.rules)});
  }
  return game;
}

Snapshot movie_game(const Movie& movie, const PlayerConfig& player) {
  const PlayerSegment segment = {0, ready_to_play(player.rewired(1), movie.setup.rules)};
  Snapshot game;
  game.tracks.emplace_back(movie, segment).replay(segment);
  return game;
}

std::int64_t Timeline::length() const {
  std::int64_t longest = 0;
  std::int64_t shortest_alive = kLongestGame;
  for (const Track& track : tracks_) {
    longest = std::max(longest, track.played());
    if (!track.topped_out()) shortest_alive = std::min(shortest_alive, track.played());
  }
  return std::min(longest, shortest_alive);
}

int Timeline::level() const {
  int highest = 0;
  for (const FrameState& frame_state : states_)
    highest = std::max(highest, frame_state.state().level);
  return highest;
}

std::vector<PlayerConfig> Timeline::players() const {
  std::vector<PlayerConfig> all(seats());
  for (int seat = 0; seat < seats(); ++seat) all[seat] = player(first_well(seat));
  return all;
}

Driver Timeline::driver(int well) const {
  const Track& played = track(well);
  if (played.replaying()) return Driver::movie;
  if (!player(well).person) return Driver::ai;
  if (played.waiting()) return Driver::person;
  // A person who has since handed back is only watched again.
  return frame_ >= played.last_segment().start ? Driver::person : Driver::movie;
}

bool Timeline::stopped(int well) const {
  return any_over(std::span(states_).subspan(first_well(seat_of(well)), wells_per_seat()));
}

bool Timeline::over() const {
  return stopped(0) && stopped(wells() - 1);
}

bool Timeline::movie_ended() const {
  return std::ranges::any_of(tracks_, [&](const Track& track) {
    return track.replaying() && frame_ >= track.recorded() && !track.topped_out();
  });
}

bool Timeline::person_playing() const {
  for (int well = 0; well < wells(); ++well) {
    if (driver(well) == Driver::person && !stopped(well)) return true;
  }
  return false;
}

bool Timeline::needs_ai(int well) const {
  return driver(well) == Driver::ai && !stopped(well) && !track(well).waiting() &&
         frame_ >= track(well).recorded();
}

bool Timeline::played_alone(int seat) const {
  const Track& own = tracks_[seat];
  const bool ordinary = mode().ranked && setup().queue.empty() && setup().stack.board().empty();
  return ordinary && !own.replaying() && own.segment_at(frame_).player.person &&
         std::ranges::all_of(own.segments(),
                             [](const PlayerSegment& segment) { return segment.player.person; });
}

void Timeline::note_aid(Message notice) {
  for (int seat = 0; seat < seats(); ++seat) unrank(seat, notice);
}

void Timeline::unrank(int seat, Message notice) {
  if (std::exchange(identity_->aided[seat], true) || stopped(first_well(seat))) return;
  notices_.news(tr(notice));
}

void Timeline::move_cursor(std::int64_t frame) {
  frame_ = std::clamp<std::int64_t>(frame, 0, length());
  states_.clear();
  for (const Track& track : tracks_)
    std::ranges::move(track.at(frame_), std::back_inserter(states_));
}

void Timeline::step_cursor() {
  identity_->furthest_frame = std::max(identity_->furthest_frame, ++frame_);
  for (int seat = 0; seat < seats(); ++seat) {
    if (stopped(first_well(seat))) continue;
    assert(frame_ <= tracks_[seat].recorded());
    for (int well = first_well(seat); well < first_well(seat + 1); ++well) {
      states_[well].play(history(well).record(frame_));
    }
  }
}

void Timeline::changed() {
  ++version_;
  move_cursor(frame_);
  for (int seat = 0; seat < seats(); ++seat) {
    if (!played_alone(seat) || frame_ < identity_->furthest_frame) unrank(seat, kUnranked);
  }
}

void Timeline::restore(Snapshot game) {
  assert(!game.tracks.empty() && game.tracks.size() <= kMaxSeats);
  if (game.identity == identity_) {
    // As in other editors of movies, going back does not take a rerecord off the count.
    for (int seat = 0; seat < seats(); ++seat) {
      Track& track = game.tracks[seat];
      track.set_rerecords(std::max(track.notes().rerecords, tracks_[seat].notes().rerecords));
    }
  }
  tracks_ = std::move(game.tracks);
  frame_ = game.frame;
  if (std::exchange(identity_, game.identity) != game.identity) {
    // A game that never counted needs no notice of that.
    for (int seat = 0; seat < seats(); ++seat) identity_->aided[seat] |= !played_alone(seat);
  }
  if (!game.notice.empty()) notices_.trouble(std::move(game.notice));
  changed();
}

}  // namespace yokotame
