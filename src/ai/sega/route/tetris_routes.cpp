#include "ai/sega/route/tetris_routes.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "ai/sega/agents.hpp"
#include "ai/sega/eval/evaluator.hpp"
#include "ai/sega/reach/problem.hpp"
#include "ai/sega/route/timer_progress.hpp"
#include "ai/sega/stretch/ledges.hpp"
#include "ai/sega/stretch/levels.hpp"
#include "platform/stop.hpp"

namespace yokotame::route {
namespace {

using stretch::kFullLevel;

/// A beam looks this many pieces ahead, and the first so many of its best line are played.
constexpr int kBeamPieces = 150;
constexpr int kPlayedPieces = 110;
/// Half of a beam counts each lost point this many times. The other half counts it once, as `score`
/// does, and so has a way out when a drought leaves no tetris.
constexpr int kStrictness = 16;
constexpr int kPointsPerLine = sega::kLinePoints[4] * sega::kMaxMultiplier / 4;

/// How a game begins: it clears nothing for so many pieces, which stall for the level timer.
struct Opening {
  int pieces = 0;
  int stall_worth = 0;  ///< In points, for a stall of the usual length.
};

constexpr auto kOpenings = std::to_array<Opening>({{0, 0},
                                                   {20, 4000},
                                                   {24, 4000},
                                                   {28, 4000},
                                                   {32, 4000},
                                                   {24, 15000},
                                                   {28, 15000},
                                                   {32, 15000}});

/// A beam search on the whole well, guided by the network of `score`.
class TetrisBeam {
 public:
  TetrisBeam(const Request& request, std::span<const Piece> list, int width, Opening opening)
      : request_(request), list_(list), width_(width), opening_(opening) {}

  /// The best placements from a state on, up to 999,999 or the last that the beam could make.
  std::vector<Pose> run(const sega::State& state) {
    need_ = sega::kMaxScore - state.score;
    beam_ = {{.board = board_to_place_on(state),
              .level = state.level,
              .level_lines = state.level_lines}};
    Node last = beam_.front();
    first_ = static_cast<int>(state.pieces);
    stall_gravities_ = expected_gravities(state, opening_.pieces - first_);
    for (int index = first_; index < first_ + kBeamPieces && index + 1 < std::ssize(list_);
         ++index) {
      children_.clear();
      for (const Node& node : beam_) expand(node, index);
      if (children_.empty()) break;
      keep_best(index);
      last = beam_.front();
    }
    last = finish_.value_or(last);
    std::vector<Pose> placements;
    for (Step step = last.step; step.parent != kRoot; step = steps_[step.parent])
      placements.push_back(step.placement);
    std::ranges::reverse(placements);
    return placements;
  }

 private:
  static constexpr int kRoot = -1;

  struct Step {
    int parent = kRoot;
    Pose placement{};
  };

  struct Node {
    Board board;
    Step step{};
    int id = 0;  ///< Of its step, once it is kept.
    int level = 0;
    int level_lines = 0;
    int lines = 0;
    int points = 0;
    int lost = 0;    ///< Points, against a tetris's rate at the full multiplier.
    int ledges = 0;  ///< Their worth.
    Value future = 0;
  };

  bool in_opening(const Node& node, int index) const {
    return index < opening_.pieces && node.level < kFullLevel;
  }

  /// The timer will raise the level during the opening, by an amount that only playing it shows.
  int level_at(const Node& node, int index) const {
    if (opening_.pieces == 0 || node.level >= kFullLevel) return node.level;
    return in_opening(node, index) ? kFullLevel - 1 : kFullLevel;
  }

  static void score_clear(Node& node, int lines) {
    const int points = sega::clear_points(lines, node.level, false);
    node.points += points;
    node.lines += lines;
    node.lost += kPointsPerLine * lines - points;
    node.level_lines += lines;
    if (node.level_lines < sega::kLinesPerLevel) return;
    // What the level itself cost was bound to be lost.
    node.lost -= 4 * kPointsPerLine - sega::clear_points(4, node.level, false);
    node.level_lines = 0;
    ++node.level;
  }

  void expand(const Node& node, int index) {
    throw_if_stopped();
    const int level = level_at(node, index);
    const int gravity = sega::gravity(request_.setup.difficulty, level);
    const PoseList placements =
        any_charge(quick_reach(CollisionMap(node.board, list_[index]), request_.hand, gravity,
                               request_.setup.revision))
            .list(list_[index]);
    Appraisals appraisals;
    evaluator_->appraise(node.board, placements, appraisals);
    for (std::size_t i = 0; i < placements.size(); ++i) {
      Node child = node;
      child.step = {node.id, placements[i]};
      child.board.add(placements[i]);
      const int lines = child.board.clear_full_rows();
      if (lines > 0 && (in_opening(node, index) || child.board.empty())) continue;
      if (!in_opening(node, index)) child.level = level;
      if (lines > 0) score_clear(child, lines);
      if (finish_ && child.lines >= finish_->lines) continue;
      child.future =
          appraisals[i].outlook[static_cast<int>(list_[index + 1])] - appraisals[i].reward;
      if (child.points >= need_) {
        finish_ = child;
      } else {
        children_.push_back(child);
      }
    }
  }

  void keep_best(int index) {
    const std::vector<Node> parents = std::exchange(beam_, {});
    std::set<std::array<std::uint32_t, kWidth>> boards;
    std::vector<std::pair<std::int64_t, int>> order(children_.size());
    for (const int strictness : {kStrictness, 1}) {
      for (int i = 0; i < std::ssize(order); ++i) {
        const Node& child = children_[i];
        order[i] = {std::int64_t{strictness} * child.lost - child.future - child.ledges, i};
      }
      const auto end = order.begin() + std::min<std::ptrdiff_t>(std::ssize(order), 2 * width_);
      std::ranges::nth_element(order, end);
      std::sort(order.begin(), end);
      const std::size_t room = beam_.size() + (width_ + 1) / 2;
      for (auto entry = order.begin(); entry != end && beam_.size() < room; ++entry) {
        const Node& child = children_[entry->second];
        if (boards.insert(child.board.columns).second)
          keep(child, parents[child.step.parent - parents.front().id].board, index);
      }
    }
  }

  void keep(Node node, const Board& before, int index) {
    node.id = static_cast<int>(steps_.size());
    steps_.push_back(node.step);
    if (in_opening(node, index)) {
      const int gravity = stall_gravities_[index - first_];
      const CollisionMap map(before, list_[index]);
      node.ledges += opening_.stall_worth * stretch::stall_rows(map, node.step.placement, gravity) /
                     stretch::usual_stall_rows(gravity);
    }
    beam_.push_back(node);
  }

  const Request& request_;
  std::span<const Piece> list_;
  int width_;
  Opening opening_;
  std::shared_ptr<const Evaluator> evaluator_ = built_in_evaluator(AgentKind::score);
  int need_ = 0;
  int first_ = 0;                     // The index of the first piece.
  std::vector<int> stall_gravities_;  // From that piece on.
  std::vector<Step> steps_ = {{}};
  std::vector<Node> beam_;
  std::vector<Node> children_;
  std::optional<Node> finish_;  // The one that reaches 999,999 in the fewest lines.
};

/// Plays on until 999,999, `until` pieces or a dead end. It searches again whenever the level timer
/// has made the game differ from the beam's.
void play_tetrises(RouteGame& game, const Request& request, std::span<const Piece> list, int width,
                   std::optional<Opening> stalling, std::int64_t until) {
  RoutePlayer player(request.hand, request.setup.revision);
  const sega::State& state = game.state();
  Opening opening = stalling.value_or(Opening{});
  for (std::int64_t first = -1; state.pieces > first && state.pieces < until && !game.finished();) {
    first = state.pieces;
    if (first >= opening.pieces) opening = {};
    const std::int64_t last = opening.pieces > 0 ? opening.pieces : first + kPlayedPieces;
    for (const Pose placement : TetrisBeam(request, list, width, opening).run(state)) {
      if (game.finished() || state.pieces == std::min(last, until)) break;
      const bool stall = stalling && state.level < kFullLevel;
      if (!player.play(game, {placement, stall}, false) && !player.play(game, {placement}, false))
        break;
    }
  }
}

/// The points of a game, less what its lines should have brought.
std::int64_t surplus_of(const RouteGame& game) {
  return game.state().score - kPointsPerLine * game.state().lines;
}

}  // namespace

RouteGame finished_by_tetrises(RouteGame game, const Request& request, std::span<const Piece> list,
                               int width) {
  play_tetrises(game, request, list, width, std::nullopt, std::ssize(list));
  return game;
}

void search_tetris_routes(const Pass& pass) {
  const std::size_t count = pass.request.setup.level < kFullLevel ? kOpenings.size() : 1;
  std::vector<RouteGame> games(count, RouteGame(pass.request.setup));
  pass.run_jobs(count, [&](std::size_t i) {
    play_tetrises(games[i], pass.request, pass.list, pass.width, kOpenings[i], kBeamPieces);
  });
  RouteGame& game = *std::ranges::max_element(games, {}, [](const RouteGame& opened) {
    return std::pair(opened.state().pieces, surplus_of(opened));
  });
  pass.run_jobs(1, [&](std::size_t) {
    play_tetrises(game, pass.request, pass.list, pass.width, std::nullopt, std::ssize(pass.list));
  });
  pass.offer(game);
}

std::size_t tetris_bytes_per_width() {
  return 16'384;  // Some forty children and a step for every piece, in vectors that double.
}

}  // namespace yokotame::route
