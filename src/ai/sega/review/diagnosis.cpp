#include "ai/sega/review/diagnosis.hpp"

#include <algorithm>
#include <cstdlib>

#include "ai/sega/planner.hpp"

namespace yokotame::review {
namespace {

/// A change that is further off than this was not on its way.
constexpr int kWidestSlip = 7;
/// Only the latest changes of a piece are tried, which bounds the work on a frantic one.
constexpr std::size_t kMostChanges = 32;
/// A change that follows its like within this many frames may be a bounce.
constexpr int kPressBounce = 7;
constexpr int kPushBounce = 12;
/// A person needs about this long to answer a new piece.
constexpr int kReaction = 20;
constexpr int kFastGravity = 4;

class Diagnoser {
 public:
  Diagnoser(const PlayedPiece& piece, const Assessment& assessment)
      : piece_(piece), assessment_(assessment) {}

  Diagnosis run() const {
    const std::optional<Diagnosis> slipped = slip();
    if (slipped && outweighs_charge(*slipped)) return *slipped;
    if (auto found = late_charge()) return *found;
    if (auto found = other_charge()) return *found;
    if (auto found = charge_out_of_reach()) return *found;
    if (slipped) return *slipped;
    const Assessment::Option& best = assessment_.best_in_reach();
    return {.best = best.placement, .loss = assessment_.loss_in_reach, .way = best.way};
  }

 private:
  /// Inputs with a fault put right, and what they do.
  struct Repair {
    std::vector<Input> inputs;
    Outcome outcome;
    int loss = 0;
  };

  /// The repair, if `inputs` lead to the best place or to one that is about as good.
  std::optional<Repair> repair(std::vector<Input> inputs) const {
    const Outcome outcome = outcome_of(piece_.start, inputs);
    const int loss = assessment_.loss_of(outcome.placement);
    if (loss > std::min(assessment_.loss / 4, kInaccuracyLoss / 2)) return std::nullopt;
    inputs.resize(outcome.frames);
    return Repair{std::move(inputs), outcome, loss};
  }

  Diagnosis blame(Fault fault, const std::optional<Repair>& repair = {}) const {
    Diagnosis diagnosis = {fault, assessment_.best().placement, assessment_.loss};
    if (repair) diagnosis.meant = repair->outcome.placement;
    diagnosis.way = diagnosis.meant == diagnosis.best ? repair->inputs : assessment_.best().way;
    return diagnosis;
  }

  /// The index of the first frame of the lever's position at the spawn.
  int charge_start() const {
    int start = piece_.delay();
    while (start > 0 && piece_.inputs[start - 1].lever == piece_.lever()) --start;
    return start;
  }

  /// A full charge that was kept as the piece appeared was meant, and so were the inputs after it.
  bool used_its_charge() const {
    return piece_.charge_margin() >= 0 && piece_.inputs[piece_.delay()].lever == piece_.lever();
  }

  /// Whether a slip is likelier than a fault of the charge, where either would explain the piece.
  bool outweighs_charge(const Diagnosis& slipped) const {
    const Lever lever = piece_.lever();
    if (direction(lever) == 0) return direction(piece_.inputs[piece_.delay()].lever) == 0;
    if (piece_.charge_margin() >= 0) return used_its_charge();
    // A push that began just before the piece appeared may be a tap that came early.
    if (piece_.delay() - charge_start() > kWidestSlip) return false;
    return lever != assessment_.right_charge ||
           (slipped.fault == Fault::early && slipped.change.at == charge_start());
  }

  /// The inputs with the lever at `side` from index `first` to the spawn.
  std::vector<Input> charged_from(int first, Lever side) const {
    std::vector<Input> inputs = piece_.inputs;
    for (int frame = first; frame < piece_.delay(); ++frame) inputs[frame].lever = side;
    return inputs;
  }

  /// The same inputs work if only the charge begins sooner.
  std::optional<Diagnosis> late_charge() const {
    const int short_by = -piece_.charge_margin().value_or(0);
    for (int sooner = 1; sooner <= std::min(short_by, charge_start()); ++sooner) {
      const auto mended = repair(charged_from(charge_start() - sooner, piece_.lever()));
      if (!mended) continue;
      Diagnosis diagnosis = blame(Fault::late_charge, mended);
      diagnosis.frames = sooner;
      diagnosis.charge = piece_.lever();
      return diagnosis;
    }
    return std::nullopt;
  }

  /// How much sooner the charge had to begin for the best place to be in reach at all.
  int frames_too_late() const {
    const int short_by = std::min(-*piece_.charge_margin(), charge_start());
    for (int sooner = 1; sooner < short_by; ++sooner) {
      const std::vector<Input> inputs = charged_from(charge_start() - sooner, piece_.lever());
      sega::Game game = piece_.start;
      for (const Input input : std::span(inputs).first(piece_.delay())) game.step(input);
      const std::vector<Pose> reach = reachable(game.state(), Hand::human);
      if (std::ranges::count(reach, assessment_.best().placement) > 0) return sooner;
    }
    return std::max(short_by, 1);
  }

  Diagnosis blame_charge(Lever needed, const std::optional<Repair>& mended = {}) const {
    Fault fault = direction(piece_.lever()) == 0 ? Fault::no_charge : Fault::wrong_charge;
    if (needed == piece_.lever() && direction(needed) != 0) fault = Fault::late_charge;
    Diagnosis diagnosis = blame(fault, mended);
    diagnosis.charge = needed;
    if (fault == Fault::late_charge) diagnosis.frames = frames_too_late();
    return diagnosis;
  }

  /// The charge had put the best place out of reach, and that alone cost much of the loss.
  std::optional<Diagnosis> charge_out_of_reach() const {
    if (assessment_.best().in_reach) return std::nullopt;
    const int forced = assessment_.best_in_reach().loss;
    if (forced < kInaccuracyLoss && 2 * forced < assessment_.loss) return std::nullopt;
    return blame_charge(assessment_.needed_charge);
  }

  /// The same inputs work after the right charge. A hold that began as soon as the piece was seen
  /// is taken to follow on from it.
  std::optional<Diagnosis> other_charge() const {
    const Lever side = assessment_.right_charge;
    if (side == piece_.lever() || used_its_charge()) return std::nullopt;
    std::vector<Input> inputs = charged_from(0, side);
    auto mended = repair(inputs);
    // While a piece falls slowly, a hold does as well as a charge.
    const bool fast = sega::gravity(piece_.spawned.state()) <= kFastGravity;
    for (const InputChange change : changes_of(piece_.start.state().input, piece_.inputs)) {
      const int wait = change.at - piece_.delay();
      if (mended || !fast || change.kind != InputChange::Kind::push ||
          inputs[change.at].lever != side || wait <= 0 || wait > kReaction ||
          change.end - change.at <= kLongestTap)
        continue;
      for (int frame = piece_.delay(); frame < change.at; ++frame) inputs[frame].lever = side;
      mended = repair(inputs);
    }
    if (!mended) return std::nullopt;
    return blame_charge(side, mended);
  }

  /// Whether the lever was ever towards `place` while the piece was in play, or had no need to be.
  bool set_out_for(Pose place) const {
    const int way = place.x - piece_.spawned.state().active.pose.x;
    return std::abs(way) <= 1 ||
           std::ranges::any_of(std::span(piece_.inputs).subspan(piece_.delay()),
                               [&](Input input) { return direction(input.lever) * way > 0; });
  }

  /// The one before it, if `change` repeats that, either at once or to no purpose.
  const InputChange* repeated_by(std::span<const InputChange> changes, InputChange change) const {
    const InputChange* previous = nullptr;
    int presses = 0;
    for (const InputChange& other : changes) {
      if (other.kind != change.kind || other.at >= change.at) continue;
      previous = &other;
      presses += static_cast<int>(other.at >= piece_.delay());
    }
    if (previous == nullptr || change.at >= piece_.outcome.frames) return nullptr;
    const int gap = change.at - previous->at;
    const Lever lever = piece_.inputs[change.at].lever;
    const bool repeats =
        change.kind == InputChange::Kind::press
            ? gap <= kPressBounce || presses + 1 >= turn_count(piece_.placement().piece)
            : change.kind == InputChange::Kind::push && gap <= kPushBounce &&
                  direction(lever) != 0 && piece_.inputs[previous->at].lever == lever;
    return repeats ? previous : nullptr;
  }

  /// `by` is how much later the change should have come, or 0 if it should not have come at all.
  static Fault fault_mended_by(int by) {
    if (by == 0) return Fault::twice;
    return by > 0 ? Fault::early : Fault::late;
  }

  /// Whether the player could have meant what the mended inputs do.
  bool explains_slip(const Outcome& mended, bool change_dropped) const {
    if (piece_.outcome.human && !mended.human) return false;
    if (mended.idle_holds > piece_.outcome.idle_holds) return false;
    // Moving a change to where it does nothing would explain away a wrong choice.
    if (mended.moves < piece_.outcome.moves - int{change_dropped}) return false;
    return set_out_for(*mended.placement);
  }

  /// Gives `consider` the inputs with `change` at each nearby time.
  void try_moving(InputChange change, const auto& consider) const {
    // Nobody means to cut a move short by pushing down.
    const bool drops =
        change.kind != InputChange::Kind::press && piece_.inputs[change.at].lever == Lever::down;
    for (int by = drops ? 1 : -kWidestSlip; by <= kWidestSlip; ++by) {
      if (by == 0 || change.at + by >= piece_.outcome.frames + kWidestSlip) continue;
      consider(with_moved(piece_.inputs, change, by), change, by);
      if (change.kind != InputChange::Kind::push)
        consider(with_rest_moved(piece_.inputs, change, by), change, by);
    }
  }

  /// One change came twice, or at the wrong time. The repair that leads to the best place and
  /// changes least is taken.
  std::optional<Diagnosis> slip() const {
    std::optional<Diagnosis> found;
    std::pair<int, int> least;
    const auto consider = [&](std::optional<std::vector<Input>> inputs, InputChange change,
                              int by) {
      const auto mended = inputs ? repair(std::move(*inputs)) : std::nullopt;
      if (!mended || !explains_slip(mended->outcome, by == 0)) return;
      const std::pair cost(mended->loss, std::abs(by));
      if (found && cost >= least) return;
      least = cost;
      found = blame(fault_mended_by(by), mended);
      found->frames = std::abs(by);
      found->change = change;
    };

    const std::vector<InputChange> changes = changes_of(piece_.start.state().input, piece_.inputs);
    for (const InputChange change :
         std::span(changes).last(std::min(changes.size(), kMostChanges))) {
      if (change.at < piece_.delay() - kWidestSlip) continue;
      if (const InputChange* first = repeated_by(changes, change)) {
        consider(without(piece_.inputs, change), change, 0);
        // It may also have held up all that came after it.
        std::vector<Input> sooner = piece_.inputs;
        sooner.erase(sooner.begin() + first->at, sooner.begin() + change.at);
        if (first->at >= piece_.delay()) consider(std::move(sooner), change, 0);
      }
      try_moving(change, consider);
    }
    return found;
  }

  const PlayedPiece& piece_;
  const Assessment& assessment_;
};

}  // namespace

Cause Diagnosis::cause() const {
  if (fault == Fault::elsewhere) return Cause::choice;
  return fault <= Fault::late_charge ? Cause::charge : Cause::slip;
}

Diagnosis diagnose(const PlayedPiece& piece, const Assessment& assessment) {
  return Diagnoser(piece, assessment).run();
}

Diagnosis diagnose_miss(const PlayedPiece& piece, Pose target, std::vector<Input> way) {
  // If no hand could have got there, the charge is not to blame.
  const bool in_reach =
      std::ssize(way) < piece.delay() ||
      std::ranges::count(reachable(piece.spawned.state(), Hand::human), target) > 0;
  const Lever charge =
      std::ssize(way) < piece.delay() ? piece.lever() : way[piece.delay() - 1].lever;
  return diagnose(piece, {.options = {{target, 0, in_reach, std::move(way)},
                                      {piece.placement(), kMaxLoss, true}},
                          .loss = kMaxLoss,
                          .loss_in_reach = kMaxLoss,
                          .right_charge = charge,
                          .needed_charge = charge});
}

}  // namespace yokotame::review
