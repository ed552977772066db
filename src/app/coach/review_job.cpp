#include "app/coach/review_job.hpp"

#include <algorithm>
#include <iterator>

namespace yokotame::app {
namespace {

using PieceReviews = std::vector<review::PieceReview>;

struct ReviewRequest {
  Movie movie;
  review::Aim aim = review::Aim::either;

  void members(auto visit) { visit(movie, aim); }
};

void review_in_batches(const ReviewRequest& request, const Reply<PieceReviews>& reply) {
  PieceReviews batch;
  review_movie(request.movie, request.aim, [&](review::PieceReview piece) {
    // Batches grow with the game, since each costs the window a new summary.
    const auto size = static_cast<std::size_t>(16 + piece.number / 50);
    batch.push_back(std::move(piece));
    if (batch.size() < size) return;
    reply(batch);
    batch.clear();
  });
  reply(batch);
}

}  // namespace

void ReviewJob::start(const Movie& movie, review::Aim aim) {
  frames_ = std::max<std::int64_t>(movie.frames(), 1);
  pieces_.clear();
  summary_ = {};
  job_.start<review_in_batches>(ReviewRequest{{movie.setup, movie.runs}, aim});
}

bool ReviewJob::poll(Time deadline) {
  bool any = false;
  while (auto batch = job_.take(deadline)) {
    std::ranges::move(*batch, std::back_inserter(pieces_));
    any = true;
  }
  if (any) summary_ = summarise(pieces_);
  return any;
}

float ReviewJob::progress() const {
  if (!running()) return 1;
  return pieces_.empty() ? 0
                         : static_cast<float>(pieces_.back().frame) / static_cast<float>(frames_);
}

}  // namespace yokotame::app
