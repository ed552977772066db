#include "ai/sega/reach/path_search.hpp"

#include <algorithm>
#include <utility>

#include "ai/sega/reach/exact_reach.hpp"
#include "ai/sega/reach/styles.hpp"

namespace yokotame {
namespace path {
namespace {

/// How finely a search divides time.
enum class Grain : std::uint8_t {
  beats,        ///< Inputs come on a beat. It is quick and natural, but misses some placements.
  rows,         ///< Any frame, but earlier in a slow fall is taken to be better. It misses few.
  frames,       ///< Finds any placement that the hand can stop at.
  lock_counts,  ///< Also finds those where the lock delay must run out in mid-slide.
};

constexpr int kNone = -1;
/// A beat search gives way to the next kind after this many nodes.
constexpr std::size_t kMostBeatNodes = 6'000;
/// A watcher needs about this long to see that the piece has landed.
constexpr int kLandingPause = 5;
/// How long a finger stays on a button, so that it can be seen.
constexpr int kFingerFrames = 3;

struct Node {
  SearchState state;
  Gesture gesture;  ///< That led here.
  std::uint8_t quiet = MasterStyle::kCalmPace;
  bool locked = false;
  int cost = 0;
  int parent = kNone;   ///< A node, or for the first of a path, -1 less its entry's index.
  int sibling = kNone;  ///< The previous expanded node in the same bucket.
};

struct Ticket {
  int promise;  ///< Cost so far and estimate.
  int cost;
  int node;

  /// Among equals the furthest along goes first. The order is total, so any heap gives one result.
  bool operator<(const Ticket& other) const {
    return std::tie(other.promise, cost, other.node) < std::tie(promise, other.cost, node);
  }
};

/// Memory that a thread keeps from one search to the next, so that a search need not allocate.
struct Workspace {
  static constexpr int kLevers = 5;

  std::vector<Node> nodes;
  std::vector<Ticket> queue;
  /// The latest expanded node for each fall count, pose and lever.
  std::vector<int> buckets =
      std::vector<int>(sega::kSlowestGravity * kPoseRows * 4 * kLaneBits * kLevers, kNone);

  bool by_fall = true;  ///< If not, all fall counts share a bucket.

  int& bucket(const SearchState& state) {
    const Pose pose = state.piece.pose;
    const int place =
        ((by_fall ? state.piece.fall : 0) * kPoseRows + row_of(pose)) * 4 * kLaneBits +
        slot_of(pose);
    return buckets[place * kLevers + static_cast<int>(state.hand.input.lever)];
  }

  void reset() {
    for (const Node& node : nodes) bucket(node.state) = kNone;
    nodes.clear();
    queue.clear();
  }
};

Workspace& fresh_workspace() {
  thread_local Workspace workspace;
  workspace.reset();
  return workspace;
}

/// A* over states.
template <typename Style>
class Search {
 public:
  Search(const Start& start, Pose target, Style style, Grain grain)
      : start_(start), limits_(start.limits()), target_(target), style_(style), grain_(grain) {
    work_.by_fall = grain != Grain::rows;
    PoseSet goal;
    goal.insert(target);
    useful_ = start.map().leading_to(goal);
  }

  std::optional<std::vector<Input>> run() {
    const auto& entries = start_.entries();
    for (int i = 0; i < std::ssize(entries); ++i) {
      const EntryPlan& entry = entries[i];
      const bool part_charged =
          entry.hold > 0 && direction(entry.lever) != 0 && !start_.is_charged(entry.state);
      if (grain_ == Grain::beats && part_charged) continue;
      offer({.state = entry.state,
             .gesture = {},
             .locked = entry.locked,
             .cost = style_.entry_cost(entry),
             .parent = -1 - i});
    }
    while (!work_.queue.empty() &&
           (grain_ != Grain::beats || work_.nodes.size() < kMostBeatNodes)) {
      std::pop_heap(work_.queue.begin(), work_.queue.end());
      const int index = work_.queue.back().node;
      work_.queue.pop_back();
      Node& node = work_.nodes[index];
      if (node.locked) return inputs_to(index);
      if (is_dominated(node)) continue;
      node.sibling = std::exchange(work_.bucket(node.state), index);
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
        state.can_press(limits_) && turned(pose) != pose && start_.map().fits(turned(pose));
    for (const Lever lever : {Lever::neutral, Lever::left, Lever::right, Lever::down, Lever::up}) {
      if (!state.hand.may_use(limits_, lever) || (lever == Lever::up && lever != now)) continue;
      for (const bool press : {false, true}) {
        if (press && !may_turn) continue;
        const bool acts = press || lever != now;
        if (!acts) {
          wait(index, state);
        } else if (grain_ != Grain::beats) {
          follow(index, {lever, press, 1}, 1);
        } else {
          follow(index, {lever, press, MasterStyle::kCalmPace},
                 press ? limits_.press_gap : limits_.min_hold);
        }
      }
    }
  }

  /// The gesture that changes nothing. By rows, a settled hand waits for the next fall.
  void wait(int index, const SearchState& state) {
    const Lever lever = state.hand.input.lever;
    if (grain_ == Grain::beats) return follow(index, {lever, false, kLandingPause}, kLandingPause);
    const bool settled =
        direction(lever) == 0 ? state.hand.held >= limits_.min_hold : start_.is_charged(state);
    const bool skips = grain_ == Grain::rows && settled && state.can_press(limits_) &&
                       start_.map().fits(moved(state.piece.pose, 0, 1));
    const auto frames = static_cast<std::uint8_t>(skips ? start_.gravity() - state.piece.fall : 1);
    follow(index, {lever, false, frames}, 1);
  }

  /// Plays a gesture, and offers the state at its end, at a landing, and after `hurried` frames.
  void follow(int parent, Gesture gesture, int hurried) {
    Node node = work_.nodes[parent];
    const bool acts = gesture.press || gesture.lever != node.state.hand.input.lever;
    node.cost += style_.gesture_cost(node.state, node.quiet, gesture);
    node.quiet = acts ? 0 : node.quiet;
    node.parent = parent;
    node.gesture = {gesture.lever, gesture.press, 0};
    for (bool done = false; !done;) {
      const Input input =
          node.state.input(gesture.lever, gesture.press && node.gesture.frames == 0);
      const sega::Events events = start_.play(node.state, input);
      if (!useful_.contains(node.state.piece.pose)) return;
      node.cost += style_.frame_cost();
      node.locked = events.locked;
      node.quiet = std::min(node.quiet + 1, MasterStyle::kCalmPace);
      if (events.landed || events.repeated)
        node.quiet = std::min<int>(node.quiet, MasterStyle::kCalmPace - kLandingPause);
      const int frames = ++node.gesture.frames;
      const bool bound = limits_.slides_commit && events.repeated && !events.locked;
      done = !bound && (events.locked || events.landed || frames >= gesture.frames);
      if (done || (frames == hurried && !bound)) offer(node);
    }
  }

  void offer(const Node& node) {
    const Pose pose = node.state.piece.pose;
    if (node.locked ? pose != target_ : !useful_.contains(pose) || is_dominated(node)) return;
    const int promise = node.cost + (node.locked ? 0 : style_.estimate(node.state));
    work_.queue.push_back({promise, node.cost, static_cast<int>(work_.nodes.size())});
    std::push_heap(work_.queue.begin(), work_.queue.end());
    work_.nodes.push_back(node);
  }

  /// Whether an expanded node in the same place can do all that this one can.
  bool is_dominated(const Node& node) const {
    const SearchState& mine = node.state;
    const bool sideways = direction(mine.hand.input.lever) != 0;
    const bool lock_counts = grain_ == Grain::lock_counts && mine.piece.pose.y == target_.y;
    for (int index = work_.bucket(mine); index != kNone; index = work_.nodes[index].sibling) {
      const Node& other = work_.nodes[index];
      const SearchState& theirs = other.state;
      const bool lever =
          theirs.hand.held >= std::min<int>(mine.hand.held, limits_.min_hold) &&
          (!sideways || (theirs.hand.charge(start_.rules()) == mine.hand.charge(start_.rules()) &&
                         theirs.hand.sliding == mine.hand.sliding));
      const bool finger =
          theirs.can_press(limits_) ||
          (theirs.hand.since_press >= mine.hand.since_press && !mine.can_press(limits_));
      const bool time = theirs.piece.fall <= mine.piece.fall &&
                        (lock_counts ? theirs.piece.lock == mine.piece.lock
                                     : theirs.piece.lock <= mine.piece.lock);
      const bool calm = grain_ != Grain::beats || other.quiet >= node.quiet;
      if (lever && finger && time && calm && (!Style::kFindsTheBest || other.cost <= node.cost))
        return true;
    }
    return false;
  }

  std::vector<Input> inputs_to(int last) const {
    std::vector<int> path;
    for (; last >= 0; last = work_.nodes[last].parent) path.push_back(last);
    std::vector<Input> inputs = start_.inputs(start_.entries()[-1 - last]);
    int finger_frames = 0;
    std::uint8_t button = 0;
    for (auto step = path.rbegin() + 1; step != path.rend(); ++step) {
      const Gesture gesture = work_.nodes[*step].gesture;
      if (gesture.press) {
        button = work_.nodes[step[-1]].state.input(gesture.lever, true).buttons;
        finger_frames = start_.hand() == Hand::human ? kFingerFrames : 1;
      }
      for (int frame = 0; frame < gesture.frames; ++frame) {
        inputs.push_back({gesture.lever, finger_frames-- > 0 ? button : std::uint8_t{0}});
      }
    }
    return inputs;
  }

  const Start& start_;
  HandLimits limits_;
  Pose target_;
  Style style_;
  Grain grain_;
  PoseSet useful_;  // Poses that lead to the target.
  Workspace& work_ = fresh_workspace();
};

/// Asked before a search by frames, which is slow to find out that it cannot succeed.
bool in_reach(const Start& start, Pose target) {
  PoseSet wanted;
  wanted.insert(target);
  return !exact_reach(start, wanted).empty();
}

}  // namespace
}  // namespace path

std::optional<std::vector<Input>> find_quickest_path(const Start& start, Pose target) {
  if (!path::in_reach(start, target)) return std::nullopt;
  for (const path::Grain grain : {path::Grain::frames, path::Grain::lock_counts}) {
    if (auto inputs = path::Search(start, target, QuickestStyle(start, target), grain).run())
      return inputs;
  }
  return std::nullopt;
}

std::optional<std::vector<Input>> find_path(const Start& start, Pose target, int jitter) {
  using path::Grain;
  using path::Search;
  if (start.hand() != Hand::human) return find_quickest_path(start, target);
  const MasterStyle master(start, target, jitter);
  if (auto inputs = Search(start, target, master, Grain::beats).run()) return inputs;
  if (!path::in_reach(start, target)) return std::nullopt;
  for (const Grain grain : {Grain::beats, Grain::rows, Grain::frames, Grain::lock_counts}) {
    if (grain == Grain::rows && start.gravity() <= 2) continue;
    if (auto inputs = Search(start, target, master.greedy(), grain).run()) return inputs;
  }
  return std::nullopt;
}

}  // namespace yokotame
