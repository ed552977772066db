#include "ai/guideline/score_agent.hpp"

#include <utility>

#include "ai/guideline/movegen.hpp"
#include "platform/stop.hpp"

namespace yokotame::guideline {
namespace {

/// Below any living board's value.
constexpr Value kToppedOut = -(1 << 30);
/// Placements of two pieces on a usual board; it turns a budget into the width of the beam.
constexpr int kUsualBranches = 48;
constexpr std::size_t kFieldsAtOnce = 32;

/// For explain(): each group runs from its feature to the next group's.
constexpr auto kFeatureGroups = std::to_array<std::pair<Feature, const char*>>({
    {Feature::slot, "T slots"},
    {Feature::holes, "holes"},
    {Feature::row_transitions, "surface"},
    {Feature::tetris_rows, "well"},
    {Feature::lowest_height, "height"},
});

/// A board in the beam. Each ply places the queue's next piece or the spare, and keeps the other.
struct Node {
  Field field;
  std::optional<Piece> spare;
  Chain chain;
  Value earned = 0;
  std::uint32_t option = 0;  ///< The first move on the way to it.

  std::uint64_t hash() const {
    std::uint64_t sum = (spare ? 2 + 2 * static_cast<int>(*spare) : 0) + chain.back_to_back;
    for (const Column column : field.columns) {
      sum = (sum ^ sum >> 29 ^ std::rotl(column, 24)) * 0x9E3779B97F4A7C15;
    }
    return sum | 1;
  }
};

/// A board that has been judged. It becomes a Node only if it is among the best.
struct Child {
  Value value = 0;
  std::uint32_t parent = 0;
  Placement placement;
};

Reward reward_for(const Clear& clear) {
  if (clear.spin == Spin::mini) return Reward::mini_spin;
  // A protocol host may send a board with full rows, which then go with the next lock.
  const bool spun = clear.spin == Spin::full;
  const Reward first = spun ? Reward::spin_single : Reward::one_line;
  return static_cast<Reward>(static_cast<int>(first) + std::min(clear.lines, spun ? 3 : 4) - 1);
}

template <typename Visit>
void for_each_move_reward(Piece piece, const Clear& clear, Visit visit) {
  if (clear.lines > 0) visit(reward_for(clear));
  if (clear.back_to_back) visit(Reward::back_to_back);
  if (clear.all_clear) visit(Reward::all_clear);
  if (piece == Piece::T && !clear.difficult()) visit(Reward::wasted_t);
  if (piece == Piece::I && !clear.difficult()) visit(Reward::wasted_i);
}

template <typename Visit>
void for_each_standing_reward(std::optional<Piece> spare, Chain chain, Visit visit) {
  if (chain.back_to_back) visit(Reward::chain_kept);
  if (spare == Piece::T) visit(Reward::t_in_hold);
  if (spare == Piece::I) visit(Reward::i_in_hold);
}

Clear lock_piece(Node& node, Placement placement) {
  const int lines = node.field.lock(placement.location);
  return node.chain.extend(lines, placement.spin, lines > 0 && node.field.height() == 0);
}

/// The rows that are one piece or less from being full, for a quick test of whether a lock clears.
Column nearly_full_rows(const Field& field) {
  std::array<Column, 5> lacking{};  // Rows with more than i empty cells.
  for (const Column column : field.columns) {
    for (int i = 4; i > 0; --i) lacking[i] |= lacking[i - 1] & ~column;
    lacking[0] |= ~column;
  }
  return ~lacking[4];
}

class BeamSearch {
 public:
  BeamSearch(const ScoreWeights& weights, const Observation& seen)
      : weights_(weights), queue_(seen.queue), revision_(seen.revision) {
    Node root{seen.field, seen.may_hold ? seen.hold : std::nullopt, seen.chain};
    if (seen.may_hold && !seen.hold && queue_.size() > 1) {
      // An empty hold offers the same choices as one with the first piece in it.
      root.spare = queue_.front();
      queue_ = queue_.subspan(1);
      spare_may_spawn_ = true;
    }
    beam_ = {root};
  }

  std::vector<Rating> rate(std::span<const Placement> options, int effort) {
    for (const Placement option : options) judge(0, option);
    flush();
    std::vector<Rating> ratings;
    ratings.reserve(children_.size());
    for (const Child& child : children_) ratings.push_back({1, child.value});

    int budget = effort - static_cast<int>(options.size());
    while (ply_ + 1 < queue_.size() && budget > 0) {
      const int plies_left = static_cast<int>(queue_.size() - ply_ - 1);
      keep_best(std::max(1, budget / plies_left / kUsualBranches));
      if (std::ranges::all_of(beam_, [&](const Node& n) { return n.option == beam_[0].option; })) {
        if (!beam_.empty()) ratings[beam_[0].option].depth = static_cast<int>(ply_) + 1;
        break;  // Looking further cannot change the choice.
      }
      expand(budget);
      budget -= static_cast<int>(children_.size());
      for (const Child& child : children_) {
        Rating& rating = ratings[beam_[child.parent].option];
        if (child.value == kToppedOut) continue;
        rating = std::max(rating, {static_cast<int>(ply_) + 1, child.value});
      }
    }
    return ratings;
  }

  std::vector<Term> explain(Placement option) const {
    std::vector<Term> terms = {{"clear"}, {"hold and chain"}};
    Node node = beam_[0];
    node.spare = spare_after(node, option);
    for_each_move_reward(option.location.piece, lock_piece(node, option),
                         [&](Reward reward) { terms[0].value += weights_[reward]; });
    for_each_standing_reward(node.spare, node.chain,
                             [&](Reward reward) { terms[1].value += weights_[reward]; });
    const FeatureValues features = features_of(node.field);
    for (int i = 0; i < kFeatureCount; ++i) {
      for (const auto& [first, name] : kFeatureGroups) {
        if (static_cast<int>(first) == i) terms.push_back({name});
      }
      terms.back().value += features[i] * weights_.board[i];
    }
    return terms;
  }

 private:
  std::optional<Piece> spare_after(const Node& parent, Placement placement) const {
    return placement.location.piece == queue_[ply_] ? parent.spare : queue_[ply_];
  }

  Node after(const Node& parent, Placement placement) const {
    Node node = parent;
    node.spare = spare_after(parent, placement);
    for_each_move_reward(placement.location.piece, lock_piece(node, placement),
                         [&](Reward reward) { node.earned += weights_[reward]; });
    return node;
  }

  /// Whether the game goes on after the lock `at` that made `node`, whichever piece may come next.
  bool survives(const Node& node, Location at) const {
    if (node.chain.clears == 0 && locks_out(at, 0, revision_)) return false;
    const auto fits = [&](Piece piece) {
      return spawn_on(node.field, piece, revision_).has_value();
    };
    if (spare_may_spawn_ && !fits(*node.spare)) return false;
    return ply_ + 1 < queue_.size() ? fits(queue_[ply_ + 1]) : std::ranges::all_of(kPieces, fits);
  }

  /// Whether a lock needs more than its cells to be added: it may fill a row, or block the spawn.
  bool eventful(std::uint32_t parent, Location at) {
    const Field& field = beam_[parent].field;
    if (parent != surveyed_) {
      surveyed_ = parent;
      nearly_full_ = nearly_full_rows(field);
      crowded_ = field.height() > kHeight - 5;
    }
    if (crowded_) return true;
    const Form& form = form_of(at);
    Column full = nearly_full_ & (form.columns[0] | form.columns[1] | form.columns[2]) >> at.y;
    if (full == 0) return false;
    for (int x = 0; x < at.x; ++x) full &= field.columns[x];
    for (int x = at.x + form.width; x < kWidth; ++x) full &= field.columns[x];
    return full != 0;
  }

  /// Adds a child. Its board's worth is added by the next flush().
  void judge(std::uint32_t parent, Placement placement) {
    const Node& from = beam_[parent];
    Value value = 0;
    const auto add = [&](Reward reward) { value += weights_[reward]; };
    if (eventful(parent, placement.location)) {
      const Node node = after(from, placement);
      value = node.earned;
      for_each_standing_reward(node.spare, node.chain, add);
      if (!survives(node, placement.location)) value = kToppedOut;
      boards_.add(node.field);
    } else {
      value = from.earned;
      for_each_move_reward(placement.location.piece, {}, add);
      for_each_standing_reward(spare_after(from, placement), from.chain, add);
      boards_.add(from.field, placement.location);
    }
    children_.push_back({value, parent, placement});
    if (boards_.size() == BoardLanes::kCapacity) flush();
  }

  void flush() {
    throw_if_stopped();
    weigh_boards(boards_, weights_.board, worth_);
    const std::span waiting = std::span(children_).last(boards_.size());
    for (std::size_t i = 0; i < waiting.size(); ++i) {
      if (waiting[i].value != kToppedOut) waiting[i].value += worth_[i];
    }
    boards_.clear();
  }

  /// Makes the children of the beam, the best nodes' first, until there are `budget` of them.
  void expand(std::size_t budget) {
    children_.clear();
    surveyed_.reset();
    for (const Piece piece : kPieces) {
      for (std::uint32_t i = 0; i < beam_.size(); ++i) {
        if (piece == queue_[ply_] || piece == beam_[i].spare) {
          parents_.push_back(i);
          fields_.push_back(beam_[i].field);
        }
        const bool last = i + 1 == beam_.size();
        if (fields_.size() == kFieldsAtOnce || (last && !fields_.empty())) place(piece, budget);
      }
    }
    flush();
  }

  void place(Piece piece, std::size_t budget) {
    find_placements(fields_, piece, Spins::apart, revision_, branches_);
    branches_.resize(std::min(branches_.size(), budget - children_.size()));
    for (const Branch& branch : branches_) judge(parents_[branch.field], branch.placement);
    branches_.clear();
    parents_.clear();
    fields_.clear();
  }

  /// Moves on a ply, with the best distinct children as the beam.
  void keep_best(std::size_t width) {
    // Half or so are the same board by another order of moves. The index makes each key unique.
    std::vector<std::int64_t> keys(children_.size());
    for (std::size_t i = 0; i < keys.size(); ++i) {
      keys[i] = -std::int64_t{children_[i].value} * (std::int64_t{1} << 32) + std::int64_t(i);
    }
    const std::size_t considered = std::min(keys.size(), 3 * width);
    std::ranges::nth_element(keys, keys.begin() + considered);
    keys.resize(considered);
    std::ranges::sort(keys);

    std::vector<Node> next;
    next.reserve(width);
    std::vector<std::uint64_t> seen(std::bit_ceil(4 * width));
    for (const std::int64_t key : keys) {
      const auto index = static_cast<std::uint32_t>(key);
      const Child& child = children_[index];
      if (next.size() == width || child.value == kToppedOut) break;
      throw_if_stopped();
      Node node = after(beam_[child.parent], child.placement);
      if (ply_ == 0) node.option = index;
      if (is_new(node.hash(), seen)) next.push_back(node);
    }
    beam_ = std::move(next);
    ++ply_;
  }

  static bool is_new(std::uint64_t hash, std::vector<std::uint64_t>& seen) {
    for (std::size_t slot = hash >> 32;; ++slot) {
      std::uint64_t& entry = seen[slot & (seen.size() - 1)];
      if (entry == 0 || entry == hash) return std::exchange(entry, hash) == 0;
    }
  }

  BoardLanes boards_;
  BoardLanes::Lanes<std::int32_t> worth_{};
  const ScoreWeights& weights_;
  std::span<const Piece> queue_;
  int revision_;
  std::size_t ply_ = 0;
  std::vector<Node> beam_;
  std::vector<Child> children_;
  std::vector<std::uint32_t> parents_;
  std::vector<Field> fields_;
  std::vector<Branch> branches_;
  std::optional<std::uint32_t> surveyed_;  // The node that the next two describe.
  Column nearly_full_ = 0;
  bool crowded_ = false;
  bool spare_may_spawn_ = false;
};

}  // namespace

std::vector<Rating> ScoreAgent::evaluate(const Observation& seen,
                                         std::span<const Placement> options) const {
  return BeamSearch(weights_, seen).rate(options, effort_);
}

std::vector<Term> ScoreAgent::explain(const Observation& seen, Placement option,
                                      Value value) const {
  std::vector<Term> terms = BeamSearch(weights_, seen).explain(option);
  Value rest = value;
  for (const Term& term : terms) rest -= term.value;
  terms.push_back({value == kToppedOut ? "top-out" : "later pieces", rest});
  return terms;
}

}  // namespace yokotame::guideline
