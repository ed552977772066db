#include <yokotame/player.hpp>

#include <iostream>

/// Keeps the stack low and leaves few cells covered.
class LowAndTidy : public yokotame::Agent {
 public:
  void rate(const yokotame::Observation& seen, std::span<const yokotame::Pose> placements,
            std::span<yokotame::Value> values) const override {
    for (std::size_t i = 0; i < placements.size(); ++i) {
      yokotame::Board board = seen.board;
      board.add(placements[i]);
      board.clear_full_rows();
      values[i] = 0;
      for (int x = 0; x < yokotame::kWidth; ++x) {
        const int covered = board.height(x) - std::popcount(board.columns[x]);
        values[i] -= 30 * covered + board.height(x) * board.height(x);
      }
    }
  }
};

int main() {
  yokotame::sega::Game game({.seed = 1});
  yokotame::Player player(std::make_shared<LowAndTidy>(), yokotame::Hand::human);
  while (!game.over() && game.state().pieces < 50) player.play_frame(game);
  std::cout << game.state().lines << " lines, " << game.state().score << " points\n";
}
