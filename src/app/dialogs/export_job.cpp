#include "app/dialogs/export_job.hpp"

#include <fmt/format.h>

#include "platform/stop.hpp"
#include "session/fumen_pages.hpp"

namespace yokotame::app {
namespace {

std::string caption_of(const Track& track, int seat) {
  const PlayerConfig& player = track.last_segment().player;
  if (track.replaying() || track.change_id() != 0)
    return player.person ? fmt::format("{}P", seat + 1) : "movie";
  std::string caption(name_of(player.agent.kind));
  if (track.mode().has_hands()) caption.append("/").append(name_of(player.hand.hand));
  return caption;
}

}  // namespace

ExportRequest export_request(const Timeline& timeline, int well, const Clip& clip, bool fumen) {
  ExportRequest request = {.movies = {}, .clip = clip, .fumen = fumen};
  if (fumen) {
    request.movies.push_back(timeline.history(well).movie(clip.last));
    request.movies.front().notes = timeline.track(well).notes();
    return request;
  }
  request.framing.match_wells = timeline.wells_per_seat();
  for (int seat = 0; seat < timeline.seats(); ++seat) {
    const Track& track = timeline.track(timeline.first_well(seat));
    request.movies.push_back(track.history().movie(clip.last));
    request.framing.captions.push_back(caption_of(track, seat));
  }
  return request;
}

void run_export(const ExportRequest& request, const Reply<ExportReport>& reply) {
  const Clip& clip = request.clip;
  if (request.fumen) {
    const Movie& movie = request.movies.front();
    const FrameRange frames = {std::max<std::int64_t>(clip.first, 1), clip.last};
    return reply({1, true, fumen_of_pieces(History(movie), frames, movie.notes) + "\n"});
  }
  const MovieRenderer renderer(request.movies, request.framing);
  double reported = 0;
  const ClipProgress progress = [&](double share) {
    throw_if_stopped();
    if (share >= reported + 0.01) reply({reported = share});
    return true;
  };
  if (clip.format == PictureFormat::gif)
    return reply({1, true, *make_gif(renderer, clip, progress)});
  save_clip(request.path, renderer, clip, progress);
  reply({1, true});
}

}  // namespace yokotame::app
