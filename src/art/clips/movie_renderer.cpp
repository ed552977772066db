#include "art/clips/movie_renderer.hpp"

#include <algorithm>

namespace yokotame {
namespace {

std::optional<Pose> where_it_locks(const History& history, FrameState frame_state) {
  while (frame_state.state().phase == sega::Phase::active &&
         frame_state.frame() < history.recorded()) {
    frame_state.play(history.record(frame_state.frame() + 1));
    if (frame_state.events.locked)
      return frame_state.game.visit_state([](const auto& state) { return locked_pose(state); });
  }
  return std::nullopt;
}

/// The inputs are shared, and a well's seed gives away the others'.
std::vector<History> histories_of(Movie movie, int count) {
  const Mode& mode = mode_of(movie.setup.rules, count);
  Setup match = movie.setup;
  match.seed /= mode.seeds_a_game;
  std::vector<History> histories;
  std::int64_t end = movie.frames();
  for (int well = 0; well < count; ++well) {
    movie.setup = mode.well_setup(match, well);
    end = std::min(end, histories.emplace_back(movie).end().frame());
  }
  for (History& history : histories) {
    if (count > 1) history.truncate(end);
  }
  return histories;
}

}  // namespace

MovieRenderer::MovieRenderer(std::span<const Movie> movies, Framing framing)
    : framing_(std::move(framing)),
      scene_(scene_of(mode_of(movies.front().setup.rules, framing_.match_wells))) {
  for (const Movie& movie : movies) {
    std::ranges::move(histories_of(movie, framing_.match_wells), std::back_inserter(wells_));
  }
  framing_.captions.resize(wells_.size(), "movie");
  recorded_ = std::ranges::max_element(wells_, {}, &History::recorded)->recorded();
  if (wells_.size() > 1) return;
  // A movie that ends on a lock would otherwise never show its last rows vanish.
  while (wells_[0].end().state().phase == Phase::clear) wells_[0].append(InputRecord{});
}

int MovieRenderer::width() const {
  return scene_.width(static_cast<int>(wells_.size()));
}

std::int64_t MovieRenderer::ending() const {
  std::int64_t last = 0;
  for (const History& well : wells_) {
    last = std::max(last, well.end().frame() + (well.end().game.over() ? kGameOverFrames : 0));
  }
  return last;
}

WellView MovieRenderer::view(std::size_t well, std::int64_t frame) const {
  const FrameState frame_state = wells_[well].at(frame);
  const std::string& caption = framing_.captions[well];
  const std::size_t slash = caption.find('/');
  WellView shown{frame_state.game.state(), frame_state.effects, caption.substr(0, slash)};
  if (slash != std::string::npos) shown.hand = caption.substr(slash + 1);
  if (framing_.target) shown.target = where_it_locks(wells_[well], frame_state);
  if (frame_state.game.over()) shown.frames_over = static_cast<int>(frame - frame_state.frame());
  return shown;
}

Canvas MovieRenderer::draw(std::int64_t frame) const {
  std::vector<WellView> views;
  for (std::size_t well = 0; well < wells_.size(); ++well) views.push_back(view(well, frame));
  Canvas canvas(width(), height());
  canvas.paste(scene_.draw_picture(views, 0), {0, 0});
  if (framing_.deck) canvas.paste(scene_.draw_deck(views), {0, kPictureHeight});
  return canvas;
}

}  // namespace yokotame
