#include <yokotame/movie.hpp>
#include <yokotame/planner.hpp>
#include <yokotame/player.hpp>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <iostream>

using namespace yokotame;

namespace {

constexpr Value kTopOut = -1'000'000;

/// Likes a low, even stack with few cells covered.
Value tidiness(const Board& board) {
  Value value = 0;
  for (int x = 0; x < kWidth; ++x) {
    const int covered = board.height(x) - std::popcount(board.columns[x]);
    value -= 60 * covered + board.height(x) * board.height(x);
    if (x > 0) value -= 4 * std::abs(board.height(x) - board.height(x - 1));
  }
  return value;
}

Board after(Board board, Pose placement) {
  board.add(placement);
  board.clear_full_rows();
  return board;
}

/// Rates a placement by the best that the hand can then do with the preview.
class LookAhead : public Agent {
 public:
  void rate(const Observation& seen, std::span<const Pose> placements,
            std::span<Value> values) const override {
    for (std::size_t i = 0; i < placements.size(); ++i) {
      Observation next = seen;
      next.board = after(seen.board, placements[i]);
      next.piece = seen.preview.value_or(Piece::T);
      values[i] = kTopOut;
      for (const Pose reply : reachable(next)) {
        values[i] = std::max(values[i], tidiness(after(next.board, reply)));
      }
    }
  }
};

}  // namespace

int main() {
  Movie movie{{.seed = 1, .level = sega::kTopSpeedLevel}};
  sega::Game game(movie.setup);
  Player player(std::make_shared<LookAhead>(), Hand::human);
  while (!game.over() && game.state().pieces < 100) {
    player.play_frame(game);
    movie.append(game.state().input);
  }
  std::cout << game.state().lines << " lines, " << game.state().score << " points\n";
  try {
    save_movie("my_agent.movie", movie);
  } catch (const FileError& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
  std::cout << "Step through it with: yokotame my_agent.movie\n";
}
