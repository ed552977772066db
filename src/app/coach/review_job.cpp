#include "app/coach/review_job.hpp"

#include <algorithm>
#include <iterator>

namespace yokotame::app {
namespace {

struct ReviewRequest {
  Movie movie;
  review::Standard standard;

  void members(auto visit) { visit(movie, standard); }
};

void review_in_batches(const ReviewRequest& request, const Reply<review::Review>& reply) {
  review::Review batch;
  review::Review last =
      review_movie(request.movie, request.standard, [&](const review::PieceReview& piece) {
        batch.pieces.push_back(piece);
        // Batches grow with the game, since each costs the window a new summary.
        if (std::ssize(batch.pieces) < 16 + piece.number / 50) return;
        reply(batch);
        batch.pieces.clear();
      });
  last.pieces = std::move(batch.pieces);
  reply(last);
}

}  // namespace

void ReviewJob::start(const Movie& movie, const review::Standard& standard) {
  frames_ = std::max<std::int64_t>(movie.frames(), 1);
  review_ = {};
  summary_ = {};
  job_.start<review_in_batches>(ReviewRequest{{movie.setup, movie.runs}, standard});
}

bool ReviewJob::poll(Time deadline) {
  bool any = false;
  while (auto batch = job_.take(deadline)) {
    std::ranges::move(batch->pieces, std::back_inserter(review_.pieces));
    review_.top_out = std::move(batch->top_out);
    review_.habits = batch->habits;
    any = true;
  }
  if (any) summary_ = summarise(pieces());
  return any;
}

float ReviewJob::progress() const {
  if (!running()) return 1;
  return pieces().empty() ? 0
                          : static_cast<float>(pieces().back().frame) / static_cast<float>(frames_);
}

}  // namespace yokotame::app
