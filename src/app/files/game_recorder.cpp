#include "app/files/game_recorder.hpp"

#include <fmt/format.h>

#include "platform/files.hpp"

namespace yokotame::app {
namespace {

constexpr int kRecordingWait = 2 * sega::kFramesPerSecond;
/// Playing on from further back than this begins another movie.
constexpr int kLongestRetake = 30 * sega::kFramesPerSecond;

}  // namespace

GameRecorder::GameRecorder(Session& session, const Store& store)
    : session_(session), store_(store), past_games_(store.subfolder("games")) {}

void GameRecorder::advance(int ticks) {
  const Timeline& timeline = session_.timeline;
  const bool same_game = std::exchange(last_game_, timeline.identity()) == timeline.identity();
  const bool worked = std::exchange(last_work_, change_ids(timeline)) != change_ids(timeline);
  const bool moved_on = std::exchange(last_frame_, timeline.frame()) < timeline.frame();
  if (!same_game) flush();
  if (same_game && worked && moved_on) note_frames();
  if (!unwritten_) return;

  // A slow disk may delay a frame, which matters least between pieces.
  const bool piece_in_play = !timeline.over() && timeline.state(0).phase == Phase::active;
  ticks_unwritten_ += ticks;
  if (games_[last_game_].ended || ticks_unwritten_ >= kRecordingWait * (piece_in_play ? 2 : 1)) {
    flush();
  }
}

void GameRecorder::note_frames() {
  const Timeline& timeline = session_.timeline;
  std::array<bool, kMaxSeats> playing{};
  bool ended = true;
  bool begun = false;
  for (int seat = 0; seat < timeline.seats(); ++seat) {
    const int well = timeline.first_well(seat);
    playing[seat] = timeline.now(well).source == InputSource::person;
    if (!playing[seat]) continue;
    ended &= timeline.stopped(well);
    begun |= timeline.state(well).input != Input{} || timeline.state(well).pieces > 0;
  }
  if (playing == decltype(playing){}) return;

  Kept& kept = games_[timeline.identity()];
  if (kept.ended || timeline.frame() + kLongestRetake < kept.frames) {
    flush();
    kept = {};
  }
  kept.work = change_ids(timeline);
  if (kept.name.empty() && !begun) return;
  if (kept.name.empty()) kept.name = past_games_.new_name();
  kept.frames = timeline.frame();
  kept.ended = ended;
  std::ranges::transform(kept.played, playing, kept.played.begin(), std::logical_or<>());
  unwritten_ = timeline.snapshot();
}

void GameRecorder::flush() {
  if (!unwritten_) return;
  const Snapshot game = *std::exchange(unwritten_, std::nullopt);
  ticks_unwritten_ = 0;
  const Kept& kept = games_[game.identity];
  const int wells_per_seat = game.tracks.front().wells();
  const int wells = wells_per_seat * static_cast<int>(game.tracks.size());
  try {
    for (int well = 0; well < wells; ++well) {
      const int seat = well / wells_per_seat;
      if (!kept.played[seat]) continue;
      const std::filesystem::path name = well_path(kept.name, well, wells);
      const bool is_new = !file_exists(past_games_.folder() / name);
      past_games_.save(name, movie_to_save(game.tracks[seat], well % wells_per_seat));
      if (is_new) past_games_.prune(store_.scores());
    }
    failed_ = false;
  } catch (const FileError& error) {
    if (!std::exchange(failed_, true)) {
      session_.notices.trouble(fmt::format("{}. This game is not being kept", error.what()));
    }
  }
}

bool GameRecorder::has_all_work() const {
  const Kept* kept = games_.find(session_.timeline.identity());
  return !failed_ && kept != nullptr && kept->work == change_ids(session_.timeline);
}

std::filesystem::path GameRecorder::name_of(int well) const {
  const Timeline& timeline = session_.timeline;
  const Kept* kept = games_.find(timeline.identity());
  if (kept == nullptr || !kept->played[timeline.seat_of(well)]) return {};
  return well_path(kept->name, well, timeline.wells());
}

}  // namespace yokotame::app
