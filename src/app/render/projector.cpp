#include "app/render/projector.hpp"

#include <algorithm>

#include "ai/wells/match.hpp"
#include "app/picture/match.hpp"

namespace yokotame::app {
namespace {

std::optional<Pose> where_it_locks(const History& history, Moment moment) {
  while (moment.state().phase == sega::Phase::active && moment.frame() < history.recorded()) {
    moment.play(history.move(moment.frame() + 1));
    if (moment.events.locked)
      return moment.game.visit_state([](const auto& state) { return locked_pose(state); });
  }
  return std::nullopt;
}

/// The inputs are shared, and a well's seed gives away the others'.
std::vector<History> match_histories(Movie movie, int count) {
  Setup match = movie.setup;
  match.seed /= wells::kMostWells;
  std::vector<History> histories;
  std::int64_t end = movie.frames();
  for (int well = 0; well < count; ++well) {
    movie.setup = wells::well_setup(match, well);
    end = std::min(end, histories.emplace_back(movie).end().frame());
  }
  for (History& history : histories) history.truncate(end);
  return histories;
}

}  // namespace

Projector::Projector(std::span<const Movie> movies, Framing framing)
    : framing_(std::move(framing)) {
  wells_ = is_match() ? match_histories(movies.front(), framing_.match_wells)
                      : std::vector<History>(movies.begin(), movies.end());
  framing_.captions.resize(wells_.size(), "movie");
}

int Projector::width() const {
  return match_width(framing_.match_wells);
}

std::int64_t Projector::recorded() const {
  return std::ranges::max_element(wells_, {}, &History::recorded)->recorded();
}

std::int64_t Projector::ending() const {
  std::int64_t last = 0;
  for (const History& well : wells_) {
    last = std::max(last, well.end().frame() + (well.end().game.over() ? kGameOverFrames : 0));
  }
  return last;
}

WellView Projector::view(std::size_t well, std::int64_t frame) const {
  const Moment moment = wells_[well].at(frame);
  const std::string& caption = framing_.captions[well];
  const std::size_t slash = caption.find('/');
  WellView shown{moment.game.state(), moment.effects, caption.substr(0, slash)};
  if (slash != std::string::npos) shown.hand = caption.substr(slash + 1);
  if (framing_.target) shown.target = where_it_locks(wells_[well], moment);
  if (moment.game.over()) shown.frames_over = static_cast<int>(frame - moment.frame());
  return shown;
}

Canvas Projector::draw(std::int64_t frame) const {
  std::vector<WellView> views;
  for (std::size_t well = 0; well < wells_.size(); ++well) views.push_back(view(well, frame));
  Canvas canvas(width(), height());
  canvas.paste(is_match() ? draw_match_picture(views) : draw_picture(views), {0, 0});
  if (framing_.deck)
    canvas.paste(is_match() ? draw_match_deck(views) : draw_deck(views), {0, kPictureHeight});
  return canvas;
}

}  // namespace yokotame::app
