#include "ai/sega/replan/edit_search.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <limits>
#include <unordered_set>

#include "ai/sega/reach/problem.hpp"

namespace yokotame {
namespace {

/// A breadth-first search in layers: layer C has the states that C changes lead to. Following the
/// old inputs is free, so a layer is closed under that before the next one is begun.
class EditSearch {
 public:
  explicit EditSearch(const EditProblem& problem)
      : problem_(problem),
        map_(board_to_place_on(problem.state), problem.target.piece),
        revision_(sega::revision_of(problem.state.revision)),
        limits_(limits_of(problem.hand, problem.state.revision)),
        gravity_(sega::gravity(problem.state)) {
    PoseSet goal;
    goal.insert(problem.target);
    useful_ = map_.leading_to(goal);
  }

  std::optional<EditedInputs> run() && {
    if (!useful_.contains(sega::spawn_pose(map_.piece()))) return std::nullopt;
    nodes_.push_back({.piece = {sega::spawn_pose(map_.piece())},
                      .hand = HandMemory::of(problem_.state),
                      .delay = sega::frames_to_spawn(problem_.state)});
    follow_old_inputs(0);
    for (std::size_t layer = 0; layer < nodes_.size() && changes_ + 1 < best_cost_;) {
      ++changes_;
      const std::size_t end = nodes_.size();
      for (; layer < end && changes_ < best_cost_; ++layer) {
        if (nodes_.size() > problem_.most_nodes) return best_path();
        change(layer);
      }
    }
    return best_path();
  }

 private:
  enum class Step : std::uint8_t { keep, write, skip };

  struct Node {
    sega::Falling piece;
    HandMemory hand;
    int delay = 0;          ///< Frames to come, up to and including the spawn.
    std::int64_t used = 0;  ///< Old frames gone by.
    std::size_t parent = 0;
    Step step = Step::skip;  ///< That led here.
  };

  OldFrame old_frame(std::int64_t index) const {
    return index < std::ssize(problem_.old) ? problem_.old[index] : OldFrame{};
  }

  /// Tries every single change at a node.
  void change(std::size_t index) {
    const Node node = nodes_[index];
    const OldFrame old = old_frame(node.used);
    if (old.fixed && (node.used == 0 || old_frame(node.used - 1).fixed)) return;
    const auto add = [&](bool added) {
      if (added) follow_old_inputs(nodes_.size() - 1);
    };
    if (!old.fixed) {
      Node skipped = node;
      ++skipped.used;
      skipped.parent = index;
      skipped.step = Step::skip;
      add(offer(skipped));
    }
    const int up = ~node.hand.input.buttons & (kButtonA | kButtonB | kButtonC);
    const auto press = static_cast<std::uint8_t>(node.delay > 0 ? 0 : up & -up);
    // Among equals, the lever stays where it is.
    for (const Lever lever :
         {node.hand.input.lever, Lever::neutral, Lever::left, Lever::right, Lever::down}) {
      for (const std::uint8_t buttons : {old.input.buttons, std::uint8_t{0}, press}) {
        if (!old.fixed) add(play(index, {lever, buttons}, Step::write, 1));
        add(play(index, {lever, buttons}, Step::write, 0));
      }
    }
  }

  void follow_old_inputs(std::size_t index) {
    while (play(index, old_frame(nodes_[index].used).input, Step::keep, 1)) {
      index = nodes_.size() - 1;
    }
  }

  bool allows(const HandMemory& hand, Input input) const {
    return hand.may_use(limits_, input.lever) &&
           (!is_press(hand.input, input) || hand.may_press(limits_));
  }

  /// Plays a frame in the place of `uses` old ones. Returns whether that added a node.
  bool play(std::size_t index, Input input, Step step, int uses) {
    Node node = nodes_[index];
    const bool exempt =
        step == Step::keep && (old_frame(node.used).fixed || (changes_ == 0 && !problem_.limited));
    if (!exempt && !allows(node.hand, input)) return false;

    sega::Events events;
    if (node.delay == 0) {
      sega::steer(map_, revision_, node.piece.pose, input.lever,
                  node.hand.charge_with(input.lever, revision_), is_press(node.hand.input, input),
                  events);
    }
    node.delay = std::max(node.delay - 1, 0);
    if (node.delay == 0) sega::fall_and_lock(map_, node.piece, input.lever, gravity_, events);
    node.hand.record(input, events.repeated);
    node.used += uses;
    node.parent = index;
    node.step = step;
    if (!events.locked) return useful_.contains(node.piece.pose) && offer(node);

    const std::int64_t cost = changes_ + std::abs(node.used - problem_.own);
    if (node.piece.pose == problem_.target && cost < best_cost_) {
      best_cost_ = cost;
      best_ = node;
    }
    return false;
  }

  bool offer(const Node& node) {
    if (changes_ + node.used - problem_.own >= best_cost_) return false;
    if (!seen_.insert(key_of(node)).second) return false;
    nodes_.push_back(node);
    return true;
  }

  /// Equal for nodes that have the same future.
  std::uint64_t key_of(const Node& node) const {
    const HandMemory& hand = node.hand;
    const bool sideways = direction(hand.input.lever) != 0;
    auto key = static_cast<std::uint64_t>(node.used);
    const auto add = [&](int value, int bits) {
      assert(value >= 0 && value < 1 << bits);
      key = key << bits | static_cast<std::uint64_t>(value);
    };
    add(node.delay, 7);
    add(row_of(node.piece.pose), 5);
    add(slot_of(node.piece.pose), 6);
    add(node.piece.fall, 6);
    add(node.piece.lock, 5);
    add(static_cast<int>(hand.input.lever), 3);
    add(hand.input.buttons, 3);
    add(sideways ? hand.held : std::min<int>(hand.held, limits_.min_hold), 5);
    add(std::min<int>(hand.since_press, limits_.press_gap - 1), 3);
    add(static_cast<int>(hand.sliding && limits_.slides_commit), 1);
    add(static_cast<int>(hand.reversed), 1);
    return key;
  }

  std::optional<EditedInputs> best_path() const {
    if (!best_) return std::nullopt;
    EditedInputs path{{}, best_->used};
    for (const Node* node = &*best_; node != nodes_.data(); node = &nodes_[node->parent]) {
      if (node->step == Step::skip) continue;
      path.frames.push_back({node->hand.input});
      if (node->step == Step::keep) path.frames.back().old_index = node->used - 1;
    }
    std::ranges::reverse(path.frames);
    return path;
  }

  const EditProblem& problem_;
  CollisionMap map_;
  sega::Revision revision_;
  HandLimits limits_;
  int gravity_;
  PoseSet useful_;  // Poses that lead to the target.

  std::vector<Node> nodes_;
  std::unordered_set<std::uint64_t> seen_;
  std::int64_t changes_ = 0;  // Of the layer that is being made.
  std::optional<Node> best_;
  std::int64_t best_cost_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace

std::optional<EditedInputs> nearest_inputs(const EditProblem& problem) {
  assert(problem.state.phase == sega::Phase::entry || problem.state.phase == sega::Phase::clear);
  const Board board = board_to_place_on(problem.state);
  if (problem.target.piece != problem.state.next || !board.fits(problem.target) ||
      board.dropped(problem.target) != problem.target ||
      !board.fits(sega::spawn_pose(problem.target.piece))) {
    return std::nullopt;
  }
  return EditSearch(problem).run();
}

}  // namespace yokotame
