#include "ai/sega/reach/path_search.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "ai/sega/reach/exact_reach.hpp"
#include "ai/sega/reach/styles.hpp"

namespace yokotame {
namespace {

/// How finely a search divides time.
enum class Resolution : std::uint8_t {
  beats,   ///< Inputs come on a beat. It is quick and natural, but misses some placements.
  rows,    ///< Any frame, but earlier in a slow fall is taken to be better. It misses few.
  frames,  ///< Finds any placement that the hand can stop at.
};

constexpr int kNoNode = -1;
/// A search gives up after this many nodes, which bounds the time of any path.
constexpr std::size_t kMostMasterNodes = 6'000;
constexpr std::size_t kMostQuickestNodes = 20'000;
/// A watcher needs about this long to see that the piece has landed.
constexpr int kLandingPause = 5;

struct PathNode {
  SearchState state;
  PlanStep step;  ///< That led here.
  std::uint8_t quiet = MasterStyle::kCalmPace;
  bool locked = false;
  std::uint32_t key = 0;  ///< Only a node with the same key can dominate it.
  int cost = 0;
  int parent = kNoNode;   ///< A node, or for the first of a path, -1 less its entry's index.
  int sibling = kNoNode;  ///< The previous expanded node in the same bucket.
};

struct OpenNode {
  int f_cost;  ///< Cost so far and estimate.
  int cost;
  int node;

  /// Among equals the furthest along goes first. The order is total, so any heap gives one result.
  bool operator<(const OpenNode& other) const {
    return std::tie(other.f_cost, cost, other.node) < std::tie(f_cost, other.cost, node);
  }
};

/// Memory that a thread keeps from one search to the next, so that a search need not allocate.
struct PathWorkspace {
  static constexpr int kBucketBits = 15;

  std::vector<PathNode> nodes;
  std::vector<OpenNode> queue;
  /// A hash table of the latest expanded node for each key.
  std::vector<int> buckets = std::vector<int>(1 << kBucketBits, kNoNode);

  int& bucket(const PathNode& node) {
    return buckets[node.key * 0x9E3779B1U >> (32 - kBucketBits)];
  }

  void reset() {
    for (const PathNode& node : nodes) bucket(node) = kNoNode;
    nodes.clear();
    queue.clear();
  }
};

PathWorkspace& fresh_workspace() {
  thread_local PathWorkspace workspace;
  workspace.reset();
  return workspace;
}

/// A* over states.
template <typename Style>
class PathSearch {
 public:
  PathSearch(const ReachProblem& problem, Pose target, Style style, Resolution resolution)
      : problem_(problem),
        limits_(style.limits()),
        target_(target),
        style_(style),
        resolution_(resolution) {
    PoseSet goal;
    goal.insert(target);
    useful_ = problem.map().leading_to(goal);
  }

  std::optional<std::vector<Input>> run() {
    const auto& entries = problem_.entries();
    for (int i = 0; i < std::ssize(entries); ++i) {
      const EntryPlan& entry = entries[i];
      const bool part_charged =
          entry.hold > 0 && direction(entry.lever) != 0 && !problem_.is_charged(entry.state);
      if (resolution_ == Resolution::beats && part_charged) continue;
      offer({.state = entry.state,
             .step = {},
             .locked = entry.locked,
             .cost = style_.entry_cost(entry),
             .parent = -1 - i});
    }
    constexpr std::size_t kMostNodes = Style::kFindsTheBest ? kMostQuickestNodes : kMostMasterNodes;
    while (!work_.queue.empty() && work_.nodes.size() < kMostNodes) {
      std::pop_heap(work_.queue.begin(), work_.queue.end());
      const int index = work_.queue.back().node;
      work_.queue.pop_back();
      PathNode& node = work_.nodes[index];
      if (node.locked) return inputs_to(index);
      if (is_dominated(node)) continue;
      node.sibling = std::exchange(work_.bucket(node), index);
      expand(index);
    }
    return std::nullopt;
  }

 private:
  void expand(int index) {
    const SearchState state = work_.nodes[index].state;
    const Pose pose = state.piece.pose;
    const Lever now = state.hand.input.lever;
    const bool may_turn =
        state.can_press(limits_) && turned(pose) != pose && problem_.map().fits(turned(pose));
    for (const Lever lever : {Lever::neutral, Lever::left, Lever::right, Lever::down, Lever::up}) {
      if (!state.hand.may_use(limits_, lever) || (lever == Lever::up && lever != now)) continue;
      for (const bool press : {false, true}) {
        if (press && !may_turn) continue;
        const bool acts = press || lever != now;
        if (!acts) {
          wait(index, state);
        } else if (resolution_ != Resolution::beats) {
          follow(index, {lever, press, 1}, 1);
        } else {
          const int shortest = press ? limits_.press_gap : limits_.min_hold;
          const int longest = std::max(shortest, MasterStyle::kCalmPace);
          follow(index, {lever, press, static_cast<std::uint8_t>(longest)}, shortest);
        }
      }
    }
  }

  /// The step that changes nothing. By rows, a settled hand waits for the next fall.
  void wait(int index, const SearchState& state) {
    const Lever lever = state.hand.input.lever;
    if (resolution_ == Resolution::beats)
      return follow(index, {lever, false, kLandingPause}, kLandingPause);
    const bool settled =
        direction(lever) == 0 ? state.hand.held >= limits_.min_hold : problem_.is_charged(state);
    const bool skips = resolution_ == Resolution::rows && settled && state.can_press(limits_) &&
                       problem_.map().fits(moved(state.piece.pose, 0, 1));
    const auto frames =
        static_cast<std::uint8_t>(skips ? problem_.gravity() - state.piece.fall : 1);
    follow(index, {lever, false, frames}, 1);
  }

  /// Plays a step, and offers the state at its end, at a landing, and after `shortest` frames.
  /// A search that begins in mid-slide is short of time, so it may also act as the slide ends.
  void follow(int parent, PlanStep step, int shortest) {
    PathNode node = work_.nodes[parent];
    const bool acts = step.press || step.lever != node.state.hand.input.lever;
    node.cost += style_.step_cost(node.state, node.quiet, step);
    node.quiet = acts ? 0 : node.quiet;
    node.parent = parent;
    node.step = {step.lever, step.press, 0};
    if (limits_.slides_commit && node.state.hand.sliding) step.frames = 1;
    for (bool done = false; !done;) {
      const Input input = node.state.input(step.lever, step.press && node.step.frames == 0);
      const sega::Events events = problem_.play(node.state, input);
      if (!useful_.contains(node.state.piece.pose)) return;
      node.cost += style_.frame_cost();
      node.locked = events.locked;
      node.quiet = std::min(node.quiet + 1, MasterStyle::kCalmPace);
      if (events.landed || events.repeated)
        node.quiet = std::min<int>(node.quiet, MasterStyle::kCalmPace - kLandingPause);
      const int frames = ++node.step.frames;
      const bool mid_slide = limits_.slides_commit && events.repeated && !events.locked;
      done = !mid_slide && (events.locked || events.landed || frames >= step.frames);
      if (done || (frames == shortest && !mid_slide)) offer(node);
    }
  }

  /// The pose, the lever with its charge, and the fall count unless the search goes by rows.
  std::uint32_t key_of(const SearchState& state) const {
    const HandMemory& hand = state.hand;
    const int charge =
        direction(hand.input.lever) == 0 ? 0 : 2 * hand.charge(problem_.rules()) + hand.sliding;
    std::uint32_t key = resolution_ == Resolution::rows ? 0 : state.piece.fall;
    for (const int part : {row_of(state.piece.pose), slot_of(state.piece.pose),
                           static_cast<int>(hand.input.lever), charge}) {
      assert(part >= 0 && part < 64);
      key = key * 64 + part;
    }
    return key;
  }

  void offer(PathNode node) {
    const Pose pose = node.state.piece.pose;
    node.key = key_of(node.state);
    if (node.locked ? pose != target_ : !useful_.contains(pose) || is_dominated(node)) return;
    const int f_cost = node.cost + (node.locked ? 0 : style_.estimate(node.state));
    work_.queue.push_back({f_cost, node.cost, static_cast<int>(work_.nodes.size())});
    std::push_heap(work_.queue.begin(), work_.queue.end());
    work_.nodes.push_back(node);
  }

  /// Whether an expanded node in the same place can do all that this one can.
  bool is_dominated(const PathNode& node) const {
    const SearchState& mine = node.state;
    for (int index = work_.bucket(node); index != kNoNode; index = work_.nodes[index].sibling) {
      const PathNode& other = work_.nodes[index];
      if (other.key != node.key) continue;
      const SearchState& theirs = other.state;
      const bool lever = theirs.hand.held >= std::min<int>(mine.hand.held, limits_.min_hold);
      const bool press =
          theirs.can_press(limits_) ||
          (theirs.hand.since_press >= mine.hand.since_press && !mine.can_press(limits_));
      const bool time =
          theirs.piece.fall <= mine.piece.fall && theirs.piece.lock <= mine.piece.lock;
      const bool calm = resolution_ != Resolution::beats || other.quiet >= node.quiet;
      if (lever && press && time && calm && (!Style::kFindsTheBest || other.cost <= node.cost))
        return true;
    }
    return false;
  }

  std::vector<Input> inputs_to(int last) const {
    std::vector<PlanStep> steps;
    for (; work_.nodes[last].parent >= 0; last = work_.nodes[last].parent) {
      steps.push_back(work_.nodes[last].step);
    }
    std::ranges::reverse(steps);
    return problem_.inputs(problem_.entries()[-1 - work_.nodes[last].parent], steps);
  }

  const ReachProblem& problem_;
  HandLimits limits_;
  Pose target_;
  Style style_;
  Resolution resolution_;
  PoseSet useful_;  // Poses that lead to the target.
  PathWorkspace& work_ = fresh_workspace();
};

/// Asked before a search that would spend its whole budget to find that there is no way.
bool is_in_reach(const ReachProblem& problem, Pose target) {
  PoseSet wanted;
  wanted.insert(target);
  return !exact_reach(problem, wanted).empty();
}

}  // namespace

std::optional<std::vector<Input>> find_quickest_path(const ReachProblem& problem, Pose target) {
  if (!is_in_reach(problem, target)) return std::nullopt;
  const QuickestStyle quickest(problem, target);
  if (auto inputs = PathSearch(problem, target, quickest, Resolution::frames).run()) return inputs;
  if (problem.hand() == Hand::tas) {
    // Charges make most of its states, and seldom save more than a frame or two.
    const QuickestStyle taps = quickest.without_charges();
    if (auto inputs = PathSearch(problem, target, taps, Resolution::frames).run()) return inputs;
  }
  return traced_path(problem, target);
}

std::optional<std::vector<Input>> find_path(const ReachProblem& problem, Pose target, int jitter) {
  if (problem.hand() != Hand::human) return find_quickest_path(problem, target);
  const MasterStyle master(problem, target, jitter);
  if (auto inputs = PathSearch(problem, target, master, Resolution::beats).run()) return inputs;
  if (!is_in_reach(problem, target)) return std::nullopt;
  const Resolution off_beat = problem.gravity() > 2 ? Resolution::rows : Resolution::frames;
  for (const Resolution resolution : {Resolution::beats, off_beat}) {
    if (auto inputs = PathSearch(problem, target, master.greedy(), resolution).run()) return inputs;
  }
  return traced_path(problem, target);
}

}  // namespace yokotame
