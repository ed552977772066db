// Save states, movies and positions.

#include <fmt/core.h>

#include "app/session/session.hpp"
#include "formats/fumen.hpp"
#include "formats/movie_text.hpp"
#include "formats/save_state.hpp"
#include "formats/text.hpp"

namespace yokotame::app {
namespace {

static_assert(kMostMatchWells == kMaxWells);

SavedWell saved_well(const Track& track, std::int64_t frame) {
  const Seat& seat = track.stint_at(frame).seat;
  const std::filesystem::path& weights = seat.agent.weights;
  return {track.movie(track.replaying() ? track.recorded() : frame),
          track.replaying(),
          seat.person,
          std::string(name_of(seat.agent.kind)),
          seat.agent.effort,
          weights.empty() ? "" : std::filesystem::absolute(weights).string(),
          seat.hand.hand,
          seat.hand.reaction,
          seat.hand.jitter,
          seat.hand.pace == kDefaultPace ? 0 : seat.hand.pace,
          seat.hand.holds,
          seat.wells};
}

Seat saved_seat(const SavedWell& well, std::string_view name) {
  const auto refuse = [&](std::string_view what, std::string_view allowed, std::string_view word) {
    throw FileError(fmt::format("{}: {}", name, must_be(what, allowed, word)));
  };
  const auto within = [&](std::string_view what, int value, int most) {
    if (value > most) refuse(what, number_range(0, most), std::to_string(value));
    return value;
  };
  const std::optional<AgentKind> kind = from_name<AgentKind>(well.agent);
  if (!kind) refuse("agent", one_of<AgentKind>(), well.agent);
  Seat seat = {well.person,
               {*kind, within("effort", well.effort, kMaxEffort), well.weights},
               {well.hand, within("reaction", well.reaction, kMaxReaction),
                within("jitter", well.jitter, kMaxJitter),
                well.pace == 0 ? kDefaultPace : within("pace", well.pace, kMaxPace), well.holds},
               well.match_wells};
  if (const auto mismatch = seat.mismatch(well.movie.setup.rules)) {
    throw FileError(fmt::format("{}: {}", name, *mismatch));
  }
  return seat;
}

/// The text of a file that holds a fumen and is no movie.
std::optional<std::string> fumen_in_file(std::string_view bytes, std::string_view name) {
  LineReader reader(bytes, name);
  std::string_view first = reader.next().value_or("");
  // A URL may have a `#`, which the reader takes for a comment; but only it can read UTF-16.
  const std::string text(has_fumen(bytes) ? bytes : first);
  if (equal_ignoring_case(take_word(first), "yokotame-movie") || !has_fumen(text)) return {};
  return text;
}

}  // namespace

Session::Snapshot Session::read_state(std::string_view bytes, std::string_view name) {
  const SaveState saved = parse_save_state(bytes, name);
  if (saved.wells.size() > kMaxLevers) {
    throw FileError(fmt::format("{}: the window has room for {} wells side by side, not {}", name,
                                kMaxLevers, saved.wells.size()));
  }
  Snapshot game{{}, saved.frame};
  for (const SavedWell& well : saved.wells) {
    if (well.movie.setup.rules != saved.wells.front().movie.setup.rules) {
      throw FileError(fmt::format("{}: the wells must have the same rules", name));
    }
    const Stint stint = stint_for(saved_seat(well, name), well.movie.setup);
    Track& track = game.tracks.emplace_back(well.movie, stint);
    if (well.replaying) track.replay(stint);
  }
  return game;
}

void Session::set_state_folder(const std::filesystem::path& folder) {
  state_folder_ = folder;
  for (Slot& held : slots_) held.looked_on_disk = false;
}

std::filesystem::path Session::slot_path(int slot) const {
  return state_folder_ / fmt::format("slot-{}.state", slot);
}

void Session::fill_slot(int slot, Snapshot snapshot) {
  Slot& held = slots_.at(slot - 1);
  const Track& first = snapshot.tracks.front();
  held.info = {snapshot.frame, first.at(snapshot.frame).front().state(),
               first.wells() * static_cast<int>(snapshot.tracks.size())};
  held.snapshot = std::move(snapshot);
}

/// Fills an empty slot from its file, if it has one. Throws FileError.
void Session::read_slot(int slot) {
  slots_.at(slot - 1).looked_on_disk = true;
  std::error_code ignored;
  const std::filesystem::path path = slot_path(slot);
  if (slots_[slot - 1].snapshot || state_folder_.empty() || !exists(path, ignored)) return;
  fill_slot(slot, read_state(read_file(path, kMaxMovieBytes), path.string()));
}

const Session::SlotInfo* Session::slot(int slot) {
  const Slot& held = slots_.at(slot - 1);
  try {
    if (!held.looked_on_disk) read_slot(slot);
  } catch (const FileError& error) {
    notify(error.what());
  }
  return held.snapshot ? &held.info : nullptr;
}

void Session::save_state(int slot) {
  fill_slot(slot, snapshot());
  try {
    if (!state_folder_.empty()) {
      SaveState saved{frame_};
      for (const Track& played : tracks_) saved.wells.push_back(saved_well(played, frame_));
      make_folder(state_folder_);
      write_file(slot_path(slot), format_save_state(saved));
    }
    notify(fmt::format("Saved state {} at frame {}", slot, frame_));
  } catch (const FileError& error) {
    notify(fmt::format("State {} is kept only until you quit. {}", slot, error.what()));
  }
}

void Session::load_state(int slot) {
  try {
    read_slot(slot);
  } catch (const FileError& error) {
    return notify(error.what());
  }
  const std::optional<Snapshot>& held = slots_[slot - 1].snapshot;
  if (!held) return notify(fmt::format("State {0} is empty. Shift+F{0} saves it.", slot));
  remember(fmt::format("loading of state {}", slot), 0);
  restore(*held);
  notify(fmt::format("Loaded state {} at frame {}", slot, frame_));
}

bool Session::open_file(const std::filesystem::path& path) {
  const std::string name = path.filename().string();
  try {
    const std::string bytes = read_file(path, kMaxMovieBytes);
    Snapshot game;
    if (is_save_state(bytes, name)) {
      game = read_state(bytes, name);
    } else if (const auto fumen = fumen_in_file(bytes, name)) {
      Setup base = setup();
      base.queue.clear();
      game = new_game(parse_fumen(*fumen, name, base), seats());
    } else {
      const Movie movie = parse_movie(bytes, name);
      game = movie.runs.empty() ? new_game(movie.setup, seats()) : movie_game(movie, seat(0));
    }
    replace("opening of " + name, std::move(game));
  } catch (const FileError& error) {
    notify(error.what());
    return false;
  }
  notify("Opened " + name);
  return true;
}

std::vector<std::filesystem::path> Session::movie_paths(const std::filesystem::path& path) const {
  std::vector paths(wells_a_lever(), path);
  for (int well = 0; well < wells() && is_match(); ++well) {
    paths[well].replace_filename(
        fmt::format("{}-well-{}{}", path.stem().string(), well + 1, path.extension().string()));
  }
  return paths;
}

bool Session::save_movie(int well, const std::filesystem::path& path) {
  const Track& played = track(well);
  // Inputs that an edit has left after the end of a match would play on in its other wells.
  const std::int64_t frames = is_match() ? played.played() : played.recorded();
  const std::vector<std::filesystem::path> paths = movie_paths(path);
  try {
    for (int own = 0; own < played.wells(); ++own) {
      yokotame::save_movie(paths[own], played.history(own).movie(frames));
    }
  } catch (const FileError& error) {
    notify(error.what());
    return false;
  }
  notify(fmt::format("Saved {} frames to {}{}", frames, paths.front().string(),
                     is_match() ? ", and the other wells beside it" : ""));
  return true;
}

}  // namespace yokotame::app
