#include "session/editor.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace yokotame {
namespace {

std::string frames_name(std::int64_t first, std::int64_t last) {
  return first == last ? fmt::format("frame {}", first)
                       : fmt::format("frames {} to {}", first, last);
}

}  // namespace

void Editor::changed() {
  playback_.drop_goal();
  timeline_.changed();
}

std::vector<PlayerConfig> Editor::carried_over(std::vector<PlayerConfig> players,
                                               Ruleset rules) const {
  for (PlayerConfig& player : players) player = player.carried_over(timeline_.setup().rules, rules);
  return players;
}

Snapshot Editor::game_from(const Setup& setup) const {
  return new_game(setup, carried_over(timeline_.players(), setup.rules));
}

Snapshot Editor::game_from(const Movie& movie) const {
  return movie_game(movie,
                    carried_over({timeline_.player(0).rewired(1)}, movie.setup.rules).front());
}

void Editor::replace(std::string name, Snapshot game) {
  // If a movie has ended, it was that which paused and not the user.
  const bool paused = playback_.paused() && !timeline_.movie_ended();
  undo_stack_.remember(std::move(name), 0);
  timeline_.restore(std::move(game));
  playback_.set_paused(paused || timeline_.movie_ended());
}

void Editor::restart(const Setup& setup, const std::vector<PlayerConfig>& players) {
  notices_.attempt([&] {
    replace("restart", new_game(setup, carried_over(players, setup.rules)));
    timeline_.begin_ranking();
  });
}

void Editor::play_movie(const Movie& movie) {
  notices_.attempt([&] { replace("opening of a movie", game_from(movie)); });
}

void Editor::set_player(int well, const PlayerConfig& player) {
  if (player == timeline_.player(well)) return;
  notices_.attempt([&] {
    PlayerSegment segment = {0, ready_to_play(player, timeline_.setup().rules)};
    Track& track = timeline_.writable_track(well);
    if (track.replaying()) return track.replay(std::move(segment));
    undo_stack_.remember("change of player", timeline_.frame());
    segment.start = timeline_.now(well).frame();
    if (!timeline_.stopped(well) && !player.person) timeline_.unrank(well);
    track.begin(std::move(segment));
    changed();
  });
}

void Editor::set_driver(int well, Driver driver) {
  if (driver == timeline_.driver(well)) return;
  Track& track = timeline_.writable_track(well);
  PlayerSegment segment = track.segment_at(timeline_.frame());
  timeline_.unrank(well);
  if (driver == Driver::movie) {
    track.replay(std::move(segment));
  } else {
    undo_stack_.remember(driver == Driver::person ? "takeover" : "hand-back", timeline_.frame());
    segment.start = timeline_.now(well).frame();
    segment.player.person = driver == Driver::person;
    track.begin(std::move(segment));
  }
  changed();
}

Input Editor::input_of(int well, std::int64_t frame) const {
  const History& history = timeline_.track(well).history();
  if (frame <= history.recorded()) return history.record(frame).input;
  const std::vector<Input> ahead = ai_.planned(well);
  const std::int64_t index = frame - history.recorded() - 1;
  return index < std::ssize(ahead) ? ahead[index] : Input{};
}

void Editor::splice(int well, std::int64_t first, std::int64_t count,
                    const std::vector<Input>& inputs) {
  std::int64_t cursor = playback_.destination();
  Track& track = timeline_.writable_track(well);
  if (timeline_.driver(well) == Driver::ai) {
    track.splice_for(track.segment_at(timeline_.frame()), first, count, inputs);
    cursor = std::max(cursor, first + std::ssize(inputs) - 1);
  } else {
    track.splice(first, count, inputs);
  }
  changed();
  playback_.seek(cursor);
  if (timeline_.driver(well) == Driver::ai) playback_.step_to(cursor);
}

void Editor::edit(int well, std::int64_t first, std::int64_t last,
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
  undo_stack_.remember("edit of " + frames_name(first, last), first);
  splice(well, first, std::ssize(inputs), inputs);
}

void Editor::insert_frame(int well, std::int64_t frame) {
  if (frame < 1) return;
  undo_stack_.remember(fmt::format("insertion at frame {}", frame), frame);
  splice(well, frame, 0, {input_of(well, frame)});
}

void Editor::delete_frame(int well, std::int64_t frame) {
  if (frame < 1 || frame > timeline_.track(well).recorded()) return;
  undo_stack_.remember(fmt::format("deletion of frame {}", frame), frame);
  splice(well, frame, 1, {});
}

void Editor::truncate() {
  const std::int64_t frame = timeline_.frame();
  undo_stack_.remember(fmt::format("cut after frame {}", frame), frame);
  for (int lever = 0; lever < timeline_.levers(); ++lever) {
    timeline_.writable_track(timeline_.first_well(lever)).truncate(frame);
  }
  changed();
}

void Editor::undo() {
  if (undo_stack_.undo_name().empty()) return notices_.add("Nothing to undo");
  notices_.add("Undid the " + undo_stack_.undo_name());
  undo_stack_.undo();
  playback_.set_paused(true);
}

void Editor::redo() {
  if (undo_stack_.redo_name().empty()) return notices_.add("Nothing to redo");
  notices_.add("Redid the " + undo_stack_.redo_name());
  undo_stack_.redo();
  playback_.set_paused(true);
}

}  // namespace yokotame
