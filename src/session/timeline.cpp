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
  std::vector<PlayerConfig> all(levers());
  for (int lever = 0; lever < levers(); ++lever) all[lever] = player(first_well(lever));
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
  return any_over(std::span(states_).subspan(first_well(lever_of(well)), wells_a_lever()));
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

void Timeline::begin_ranking() {
  const bool ordinary = mode().ranked && setup().queue.empty() && setup().stack.board().empty();
  for (int lever = 0; lever < levers(); ++lever) {
    ranked_[lever] = ordinary && driver(first_well(lever)) == Driver::person;
  }
}

void Timeline::unrank() {
  for (int lever = 0; lever < levers(); ++lever) unrank(first_well(lever));
}

void Timeline::unrank(int well) {
  constexpr std::string_view kNotice = "This game no longer counts for the high scores";
  const bool was_ranked = std::exchange(ranked_[lever_of(well)], false);
  if (was_ranked && !stopped(well) && std::ranges::count(notices_, kNotice) == 0) {
    notices_.emplace_back(kNotice);
  }
}

void Timeline::move_cursor(std::int64_t frame) {
  frame_ = std::clamp<std::int64_t>(frame, 0, length());
  states_.clear();
  for (const Track& track : tracks_)
    std::ranges::move(track.at(frame_), std::back_inserter(states_));
}

void Timeline::step_cursor() {
  ++frame_;
  for (int lever = 0; lever < levers(); ++lever) {
    if (stopped(first_well(lever))) continue;
    assert(frame_ <= tracks_[lever].recorded());
    for (int well = first_well(lever); well < first_well(lever + 1); ++well) {
      states_[well].play(history(well).record(frame_));
    }
  }
}

void Timeline::changed() {
  ++version_;
  move_cursor(frame_);
}

void Timeline::restore(Snapshot game) {
  assert(!game.tracks.empty() && game.tracks.size() <= kMaxLevers);
  if (game.identity == identity_) {
    unrank();
    // As in other editors of movies, going back does not take a rerecord off the count.
    for (int lever = 0; lever < levers(); ++lever) {
      Track& track = game.tracks[lever];
      track.set_rerecords(std::max(track.notes().rerecords, tracks_[lever].notes().rerecords));
    }
  }
  ranked_ = {};
  tracks_ = std::move(game.tracks);
  frame_ = game.frame;
  identity_ = std::move(game.identity);
  if (!game.notice.empty()) notices_.push_back(std::move(game.notice));
  changed();
}

}  // namespace yokotame
