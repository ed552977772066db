#include "session/editor.hpp"

#include <algorithm>
#include <ranges>

#include "formats/commas.hpp"
#include "session/old_placements.hpp"

namespace yokotame {

std::string frames_name(FrameRange frames) {
  if (frames.count() == 1) return tr("frame {frame}", {{"frame", with_commas(frames.first)}});
  return tr("frames {first} to {last}",
            {{"first", with_commas(frames.first)}, {"last", with_commas(frames.last)}});
}

namespace {

/// The name of a change, for undo.
std::string change_of(Message change, FrameRange frames) {
  return tr(change, {{"frames", frames_name(frames)}});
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

void Editor::replace(std::string name, Snapshot game, Then then) {
  // If a movie has ended, it was that which paused and not the user.
  const bool paused = playback_.paused() && !timeline_.movie_ended();
  undo_stack_.remember(std::move(name), 0);
  timeline_.restore(std::move(game));
  playback_.set_paused(then == Then::pause || paused || timeline_.movie_ended());
}

void Editor::restart(const Setup& setup, const std::vector<PlayerConfig>& players) {
  // Whoever only watches a running game sees it begin again, and has lost nothing.
  const bool surprising = timeline_.frame() > 0 && !timeline_.over() &&
                          (playback_.paused() || timeline_.person_playing());
  notices_.attempt([&] {
    replace(tr("restart"), new_game(setup, carried_over(players, setup.rules)));
    if (surprising) notices_.news(tr("This is a new game. Undo brings back the last one"), "undo");
  });
}

void Editor::play_movie(const Movie& movie) {
  notices_.attempt([&] { replace(tr("opening of a movie"), game_from(movie)); });
}

void Editor::hand_over(int well, std::string name, PlayerConfig player) {
  Track& track = timeline_.writable_track(well);
  const std::int64_t frame = timeline_.now(well).frame();
  if (frame < track.recorded()) {
    track.wait_for(std::move(player), frame);
  } else {
    undo_stack_.remember(std::move(name), frame);
    track.begin({frame, std::move(player)});
  }
  changed();
}

void Editor::set_player(int well, const PlayerConfig& player) {
  if (player == timeline_.player(well)) return;
  notices_.attempt([&] {
    PlayerConfig ready = ready_to_play(player, timeline_.setup().rules);
    Track& track = timeline_.writable_track(well);
    if (track.replaying()) return track.replay({0, std::move(ready)});
    hand_over(well, tr("change of player"), std::move(ready));
  });
}

void Editor::set_driver(int well, Driver driver) {
  if (driver == timeline_.driver(well)) return;
  PlayerConfig player = timeline_.player(well);
  if (driver == Driver::movie) {
    timeline_.writable_track(well).replay({0, std::move(player)});
    return changed();
  }
  player.person = driver == Driver::person;
  hand_over(well, driver == Driver::person ? tr("takeover") : tr("hand-back"), std::move(player));
}

Input Editor::input_of(int well, std::int64_t frame) const {
  const History& history = timeline_.track(well).history();
  if (frame <= history.recorded()) return history.record(frame).input;
  const std::vector<Input> ahead = ai_.planned(well);
  const std::int64_t index = frame - history.recorded() - 1;
  return index < std::ssize(ahead) ? ahead[index] : Input{};
}

Track& Editor::begin_edit(int well, std::string name, std::int64_t first) {
  undo_stack_.remember(std::move(name), first);
  Track& track = timeline_.writable_track(well);
  if (first <= track.recorded()) track.set_rerecords(track.notes().rerecords + 1);
  return track;
}

void Editor::splice(int well, std::string name, const Splice& splice) {
  if (splice.count == 0 && splice.inputs.empty()) return;
  splice_from(well, std::move(name), splice, placements_before(timeline_.track(well), splice));
}

void Editor::move_piece(int well, std::int64_t number, Pose pose, const Splice& splice) {
  OldPlacements placements = placements_before(timeline_.track(well), splice);
  if (number <= std::ssize(placements.pieces))
    placements.pieces[number - 1] = {pose, splice.written().last};
  splice_from(well, tr("move of piece {number}", {{"number", with_commas(number)}}), splice,
              std::move(placements));
}

void Editor::splice_from(int well, std::string name, const Splice& splice,
                         OldPlacements placements) {
  const std::int64_t cursor = playback_.destination();
  Track& track = begin_edit(well, std::move(name), splice.first);
  const std::optional<MovedPiece> moved_before = first_moved_piece(track);
  if (track.wells() == 1)
    track.set_old_placements(std::make_shared<OldPlacements>(std::move(placements)));
  track.splice({&splice, 1});
  const std::optional<MovedPiece> moved = first_moved_piece(track);
  if (!moved) {
    track.set_old_placements(nullptr);
    if (moved_before) notices_.news(tr("Every piece lands where it did again"));
  } else if (!moved_before || moved_before->number != moved->number) {
    notices_.news(describe(*moved));
  }
  changed();
  playback_.seek(cursor);
}

void Editor::splice_for_ai(int well, std::string name, const Splice& splice) {
  const std::int64_t cursor = std::max(playback_.destination(), splice.written().last);
  Track& track = begin_edit(well, std::move(name), splice.first);
  if (const std::int64_t later = track.recorded() - cursor; later > 0) {
    notices_.news(
        tr_n("The AI plays on from the edit, in place of {count} later frame. Undo (Ctrl+Z) brings "
             "it back",
             "The AI plays on from the edit, in place of {count} later frames. Undo (Ctrl+Z) "
             "brings them back",
             later));
  }
  track.set_old_placements(nullptr);
  if (track.wells() == 1 && splice.written().last < track.recorded()) {
    const auto placements = std::make_shared<OldPlacements>(placements_before(track, splice));
    placements->with_later_inputs.emplace(track).splice({&splice, 1});
    track.set_old_placements(placements);
  }
  track.splice_for(track.segment_at(timeline_.frame()), splice);
  changed();
  playback_.step_to(cursor);
}

void Editor::edit(int well, std::int64_t first, std::int64_t last,
                  const std::function<Input(Input)>& change) {
  Splice edit = {std::max<std::int64_t>(first, 1)};
  bool differs = false;
  for (std::int64_t frame = edit.first; frame <= last; ++frame, ++edit.count) {
    const Input old = input_of(well, frame);
    edit.inputs.push_back(change(old));
    differs = differs || edit.inputs.back() != old;
  }
  if (!differs) return;
  std::string name = change_of(msg("edit of {frames}"), edit.written());
  const Track& track = timeline_.track(well);
  if (timeline_.driver(well) == Driver::ai && !track.waiting() && track.ai_owns_after(last)) {
    return splice_for_ai(well, std::move(name), edit);
  }
  splice(well, std::move(name), edit);
}

void Editor::insert_frames(int well, FrameRange frames) {
  frames.first = std::max<std::int64_t>(frames.first, 1);
  splice(well, change_of(msg("insertion of {frames}"), frames),
         {frames.first, 0, timeline_.history(well).inputs(frames)});
}

void Editor::delete_frames(int well, FrameRange frames) {
  frames = {std::max<std::int64_t>(frames.first, 1),
            std::min(frames.last, timeline_.track(well).recorded())};
  if (frames.count() < 1) return;
  splice(well, change_of(msg("deletion of {frames}"), frames), {frames.first, frames.count()});
}

void Editor::clear_frames(int well, FrameRange frames) {
  const std::vector<Input> old = timeline_.history(well).inputs(frames);
  const Splice rest = {std::max<std::int64_t>(frames.first, 1), std::ssize(old),
                       std::vector<Input>(old.size())};
  if (rest.inputs != old)
    splice(well, change_of(msg("clearing of {frames}"), rest.written()), rest);
}

void Editor::truncate() {
  const std::int64_t frame = timeline_.frame();
  undo_stack_.remember(change_of(msg("cut after {frames}"), {frame, frame}), frame);
  for (int seat = 0; seat < timeline_.seats(); ++seat) {
    timeline_.writable_track(timeline_.first_well(seat)).truncate(frame);
  }
  changed();
}

void Editor::repair(int well, std::span<const Splice> splices) {
  std::int64_t cursor = playback_.destination();
  Track& track = begin_edit(well, tr("replan"), 1);
  if (track.old_placements() != nullptr && track.old_placements()->with_later_inputs) {
    Track whole = *track.old_placements()->with_later_inputs;
    whole.set_notes(track.notes());
    track = std::move(whole);
  }
  if (!splices.empty()) track.splice(splices);
  track.set_old_placements(nullptr);
  for (const Splice& splice : std::views::reverse(splices)) {
    cursor = splice.moved(cursor);
  }
  changed();
  playback_.seek(cursor);
}

void Editor::drop_old_placements(int well) {
  undo_stack_.remember(tr("keeping of the new places"), timeline_.track(well).recorded());
  timeline_.writable_track(well).set_old_placements(nullptr);
}

void Editor::set_notes(int well, std::string name, MovieNotes notes) {
  undo_stack_.remember(std::move(name), timeline_.track(well).recorded());
  timeline_.writable_track(well).set_notes(std::move(notes));
}

void Editor::undo() {
  if (undo_stack_.undo_name().empty()) return notices_.news(tr("Nothing to undo"));
  notices_.news(tr("Undid the {change}", {{"change", undo_stack_.undo_name()}}));
  undo_stack_.undo();
  playback_.set_paused(true);
}

void Editor::redo() {
  if (undo_stack_.redo_name().empty()) return notices_.news(tr("Nothing to redo"));
  notices_.news(tr("Redid the {change}", {{"change", undo_stack_.redo_name()}}));
  undo_stack_.redo();
  playback_.set_paused(true);
}

}  // namespace yokotame
