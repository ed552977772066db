#include "ai/sega/seer/plan.hpp"

#include <algorithm>
#include <limits>

namespace yokotame::seer {
namespace {

constexpr int kEffortPerWidth = 100;
constexpr int kNarrowestBeam = 8;
constexpr int kWidestBeam = 8'000;
/// A plan from an empty well is prepared during the stretch before it, which is seldom shorter than
/// this. One from a stack cannot be prepared, so it gets less.
constexpr int kPiecesOfEffort = 10;
constexpr int kPiecesOfEffortOnStack = 3;
constexpr std::size_t kMostCached = 4'096;

}  // namespace

stretch::Stretch Planner::plan(const stretch::Situation& situation, int revision) {
  return search(situation, revision, std::numeric_limits<std::int64_t>::max());
}

void Planner::prepare(const stretch::Situation& situation, int revision) {
  search(situation, revision, effort_);
}

stretch::Stretch Planner::search(const stretch::Situation& situation, int revision,
                                 std::int64_t allowance) {
  if (cache_.size() > kMostCached) cache_.clear();
  const int width = std::clamp(effort_ / kEffortPerWidth, kNarrowestBeam, kWidestBeam);
  stretch::Chain chain(situation, {.hand = hand_, .revision = revision, .width = width});
  const std::int64_t budget = std::int64_t{std::max(effort_, width * kEffortPerWidth)} *
                              (situation.board.empty() ? kPiecesOfEffort : kPiecesOfEffortOnStack);
  for (std::int64_t spent = 0;;) {
    const std::vector<stretch::Chain::Link> links = chain.best();
    if (links.empty()) return {};
    const auto open = std::ranges::find_if(
        links, [&](const auto& link) { return chain.result(link) == nullptr; });
    if (open == links.end() || (open != links.begin() && spent >= budget))
      return *chain.result(links.front());
    if (spent >= 2 * budget) return {};  // The second half is only for a first link.

    stretch::Query query = chain.query(*open);
    auto known = cache_.find(query);
    if (known == cache_.end()) {
      if (allowance <= 0) return {};
      stretch::Stretch found = stretch::find_stretch(query);
      allowance -= found.nodes;
      known = cache_.emplace(std::move(query), std::move(found)).first;
    }
    spent += known->second.nodes;
    chain.add(*open, known->second);
  }
}

}  // namespace yokotame::seer
