#include "ai/sega/review/hand_habits.hpp"

#include <algorithm>
#include <cstdlib>

#include "ai/sega/review/timing.hpp"
#include "text/message.hpp"

namespace yokotame::review {
namespace {

/// Two pushes that are further apart are not meant to be quick.
constexpr int kSlowestTaps = 40;
constexpr std::size_t kFewestSamples = 5;

int percentile(std::vector<int> values, int percent) {
  std::ranges::sort(values);
  return values[((values.size() - 1) * percent + 50) / 100];
}

/// In frames. The charges weigh more, since nobody taps at their limit all the time.
int distance(const Habits& habits, const Skill& skill) {
  const int gap = 2 * limits_of(Hand::human, kLatestRevision, skill.taps).min_hold;
  return std::abs(habits.tap_gap.value_or(gap) - gap) +
         2 * std::abs(habits.charge_spread.value_or(skill.jitter) - skill.jitter);
}

}  // namespace

void HabitMeter::add(const PlayedPiece& piece) {
  const sega::State& start = piece.start.state();
  std::optional<InputChange> previous;
  for (const InputChange push : changes_of(start.input, piece.inputs_to_lock())) {
    const Lever lever = piece.inputs[push.at].lever;
    if (push.kind == InputChange::Kind::press) press_lengths_.push_back(push.end - push.at);
    if (push.kind != InputChange::Kind::push || direction(lever) == 0) continue;
    if (push.at >= piece.delay()) {
      if (previous && piece.inputs[previous->at].lever == lever &&
          push.at - previous->at <= kSlowestTaps)
        tap_gaps_.push_back(push.at - previous->at);
      previous = push;
    } else if (push.end >= piece.delay() && start.pieces > 0 && start.phase == sega::Phase::entry) {
      // A clear leaves so much time that its charges tell nothing.
      charge_starts_.push_back(push.at);
    }
  }
}

Habits HabitMeter::habits() const {
  Habits habits;
  if (tap_gaps_.size() >= kFewestSamples) habits.tap_gap = percentile(tap_gaps_, 10);
  if (charge_starts_.size() >= kFewestSamples)
    habits.charge_spread = percentile(charge_starts_, 90) - percentile(charge_starts_, 10);
  if (!habits.tap_gap && !habits.charge_spread) return habits;
  // Only a machine holds every press for as long as every other.
  const bool even = press_lengths_.size() >= kFewestSamples &&
                    percentile(press_lengths_, 20) == percentile(press_lengths_, 80);
  const auto how_far = [&](const Skill& skill) { return distance(habits, skill); };
  habits.nearest =
      (even ? kFlawless : std::ranges::min({kMaster, kRegular, kBeginner}, {}, how_far)).preset;
  return habits;
}

std::vector<std::string> habit_sentences(const Habits& habits) {
  std::vector<std::string> sentences;
  if (habits.tap_gap)
    sentences.push_back(
        tr("Your quick taps came at {rate:.1f} a second.", {{"rate", habits.taps_a_second()}}));
  if (habits.charge_spread) {
    sentences.push_back(
        tr_n("Eight in ten of your charges began within {count} frame of each other.",
             "Eight in ten of your charges began within {count} frames of each other.",
             *habits.charge_spread));
  }
  if (habits.nearest)
    sentences.push_back(
        tr("The nearest skill is {skill}.", {{"skill", tr_name(name_of(*habits.nearest))}}));
  return sentences;
}

}  // namespace yokotame::review
