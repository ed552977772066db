#include "ai/sega/eval/features.hpp"

#include <map>
#include <set>

#include "ai/positions.hpp"
#include "ai/sega/eval/instruction_sets.hpp"
#include "ai/sega/reach/collision_map.hpp"
#include "game/shapes.hpp"

namespace yokotame::test {
namespace {

/// The features again, a cell at a time, straight from their definitions. Rows count up.
class Tailor {
 public:
  explicit Tailor(const Board& board) : board_(board) {
    for (int i = 0; i < kFeatureCount; ++i) values[static_cast<Feature>(i)] = 0;
    for (int x = 0; x < kWidth; ++x) measure_column(x);
    for (int up = 0; up < kHeight; ++up) measure_row(up);
    std::set<int> steps;
    for (int x = 0; x + 1 < kWidth; ++x) {
      const int step = height(x) - height(x + 1);
      values[Feature::bumpiness] += std::abs(step);
      if (std::abs(step) <= 2) steps.insert(step);
    }
    values[Feature::diversity] = std::ssize(steps);
    values[Feature::stack_height] = board.height();
  }

  std::map<Feature, int> values;

 private:
  bool filled(int x, int up) const {
    return x < 0 || x >= kWidth || up < 0 || (board_.columns[x] >> up & 1) != 0;
  }
  int height(int x) const { return x < 0 || x >= kWidth ? kHeight : board_.height(x); }
  bool hole(int x, int up) const { return !filled(x, up) && up < height(x); }

  void measure_column(int x) {
    int run = 0;
    int run_score = 0;
    bool over_hole = false;
    for (int up = 0; up <= kHeight; ++up) {
      run = filled(x, up) ? 0 : run + 1;
      if (run == 0) run_score = 0;
      if (up < kHeight && run > 0 && filled(x - 1, up) && filled(x + 1, up)) {
        values[Feature::wells_by_cell] += run;
        values[Feature::wells_by_run] += run * (run + 1) / 2 - run_score;
        run_score = run * (run + 1) / 2;
      }
      over_hole = over_hole || hole(x, up);
      values[Feature::column_transitions] += filled(x, up) != filled(x, up - 1);
      values[Feature::holes] += hole(x, up);
      values[Feature::hole_depth] += over_hole && filled(x, up);
      values[Feature::cells] += filled(x, up);
      values[Feature::danger_cells] += filled(x, up) && x >= 3 && x <= 6 && up >= 12;
    }
    const int depth = std::min(height(x - 1), height(x + 1)) - height(x);
    values[Feature::wells_of_two] += depth == 2;
    values[Feature::deep_wells] += std::max(0, depth - 2);
    values[Feature::total_height] += height(x);
    if (x < 4) values[Feature::left_climb] += std::max(0, height(x) - height(x + 1));
    if (x > 5) values[Feature::right_climb] += std::max(0, height(x) - height(x - 1));
    if (x < 9) return;
    values[Feature::right_column_cells] = std::popcount(board_.columns[x]);
    values[Feature::right_well_depth] = std::max(0, height(x - 1) - height(x));
  }

  void measure_row(int up) {
    int empty = 0;
    int lowest = kHeight;
    bool has_hole = false;
    for (int x = 0; x <= kWidth; ++x) {
      values[Feature::row_transitions] += filled(x - 1, up) != filled(x, up);
      empty += !filled(x, up);
      has_hole = has_hole || hole(x, up);
      lowest = std::min(lowest, height(x));
    }
    values[Feature::rows_with_holes] += has_hole;
    values[Feature::nearly_full_rows] += empty == 1;
    values[Feature::ready_rows] += empty == 1 && up >= lowest && up < lowest + 4;
  }

  Board board_;
};

void check_batch(const Board& board, std::span<const Pose> placements, const Afterstates& boards) {
  FeatureSet every;
  for (int i = 0; i < kFeatureCount; ++i) every.insert(static_cast<Feature>(i));
  const Features features(boards, every);
  for (int i = 0; i < boards.size(); ++i) {
    Board after = board;
    after.add(placements[i]);
    int own_cells = 0;
    for (const Cell cell : cells(placements[i]))
      own_cells += after.full_rows() >> (kHeight - 1 - cell.y) & 1;
    const int lines = after.clear_full_rows();
    REQUIRE(boards.board(i) == after);

    std::map<Feature, int> expected = Tailor(after).values;
    expected[Feature::lines] = lines;
    expected[Feature::tetrises] = lines == 4;
    expected[Feature::eroded_cells] = lines * own_cells;
    expected[Feature::landing] = 2 * altitude(placements[i]) + shape_of(placements[i]).height() - 1;
    std::map<Feature, int> measured;
    for (const auto& [feature, value] : expected) measured[feature] = features[feature][i];
    CHECK(measured == expected);
  }
}

TEST_CASE("features in vector lanes equal their definitions, on every instruction set") {
  for (const std::string& set : instruction_sets()) {
    REQUIRE(use_instruction_set(set));
    for (int seed = 0; seed < 21; ++seed) {
      INFO(set, ", seed ", seed);
      Random random(seed);
      Board board = random_stack(random, seed % 19).board();
      if (seed % 4 == 0)
        board = stack_of({"GG.GGGGGGG", "GG.GGGGGGG", "G..GGGGGGG", "GG.GGGGGGG"}).board();
      const Piece piece = kPieces[seed % kPieceCount];
      const PoseList placements =
          CollisionMap(board, piece).resting_places(sega::spawn_pose(piece)).list(piece);
      for_each_batch(board, placements, [&](std::size_t first, const Afterstates& boards) {
        check_batch(board, std::span(placements).subspan(first), boards);
      });
    }
  }
  use_instruction_set(instruction_sets().front());
  CHECK_FALSE(use_instruction_set("mmx"));
}

TEST_CASE("a crust shows the holes under a column's top") {
  const Board board =
      stack_of({"GGG.......", ".GG.......", "GGG.......", "G.G.......", "G.G.......", "GG.G......"})
          .board();
  const Features features(Afterstates(board), {Feature::crusts});
  CHECK(features.crusts[0][0] == 0b01000);
  CHECK(features.crusts[1][0] == 0b00011);
  CHECK(features.crusts[2][0] == 0b10000);
  CHECK(features.crusts[3][0] == 0);
}

}  // namespace
}  // namespace yokotame::test
