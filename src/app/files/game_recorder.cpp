#include "app/files/game_recorder.hpp"

#include "platform/files.hpp"
#include "session/pieces.hpp"

namespace yokotame::app {
namespace {

constexpr int kRecordingWait = 2 * sega::kFramesPerSecond;
/// Playing on from further back than this begins another movie.
constexpr int kLongestRetake = 30 * sega::kFramesPerSecond;

bool has_edits(const Track& track) {
  return !track.notes().markers.empty() ||
         std::ranges::count(track.history().runs({1, track.recorded()}), InputSource::edit,
                            &RecordedRun::source) > 0;
}

}  // namespace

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

/// Whether writing the session's game over the kept one would lose more than a short retake.
bool GameRecorder::is_another_game(const Kept& kept) const {
  const Timeline& timeline = session_.timeline;
  std::int64_t shared = timeline.frame();
  for (int seat = 0; kept.version != timeline.version() && seat < std::ssize(kept.tracks); ++seat) {
    const Fork fork =
        fork_of(timeline.history(timeline.first_well(seat)), kept.tracks[seat].history());
    shared = std::min(shared, fork.frame.value_or(shared));
  }
  return kept.ended || shared + kLongestRetake < kept.frames;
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
    begun |= timeline.state(well).pieces > 0;
  }
  if (playing == decltype(playing){}) return;

  Kept& kept = games_[timeline.identity()];
  if (is_another_game(kept)) {
    flush();
    kept = {};
  }
  begun |= !kept.name.empty();
  std::ranges::transform(kept.played, playing, kept.played.begin(), std::logical_or<>());
  kept.work = change_ids(timeline);
  for (int seat = 0; seat < timeline.seats(); ++seat) {
    const Track& track = timeline.track(timeline.first_well(seat));
    if (kept.played[seat] ? !begun && has_edits(track) : track.change_id() != 0) kept.work.reset();
  }
  if (!begun) return;
  if (kept.name.empty()) kept.name = past_games_.new_name();
  unwritten_ = timeline.snapshot();
  kept.tracks = unwritten_->tracks;
  kept.version = timeline.version();
  kept.frames = timeline.frame();
  kept.ended = ended;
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
      past_games_.save(utf8(well_path(kept.name, well, wells)),
                       movie_to_save(game.tracks[seat], well % wells_per_seat));
    }
    failed_ = false;
  } catch (const FileError& error) {
    if (!std::exchange(failed_, true)) {
      session_.notices.trouble(
          tr("{cause}. This game is not being kept", {{"cause", error.what()}}));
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
  if (kept == nullptr || kept->name.empty() || !kept->played[timeline.seat_of(well)]) return {};
  return well_path(kept->name, well, timeline.wells());
}

}  // namespace yokotame::app
