#include "app/screens/personal_bests.hpp"

#include "formats/commas.hpp"

namespace yokotame::app {
namespace {

/// The file has a line for each past game, so it is not written at every new point.
constexpr int kSavingFrames = 20 * sega::kFramesPerSecond;

}  // namespace

void PersonalBests::save() {
  store_.add_records(std::exchange(unsaved_, {}));
}

PersonalBests::Attempt PersonalBests::begin(int level) {
  save();
  const std::map<int, PersonalBest>& bests = store_.records().bests;
  return {bests.contains(level) ? bests.at(level) : PersonalBest{}};
}

/// A first game has nothing to beat, but a first 999,999 is news.
void PersonalBests::announce(const Attempt& attempt, const PersonalBest& now, int level) {
  const auto check = [&](int PersonalBest::*figure, Message words) {
    const int best = attempt.to_beat.*figure;
    if (best > 0 && attempt.own.*figure <= best && now.*figure > best)
      notices_.news(tr(words, {{"level", level}, {"best", with_commas(best)}}));
  };
  check(&PersonalBest::level, msg("A personal best from level {level}: past level {best}"));
  check(&PersonalBest::lines, msg("A personal best from level {level}: more lines than {best}"));
  check(&PersonalBest::score, msg("A personal best from level {level}: more points than {best}"));
  const int fewest = attempt.to_beat.lines_at_max;
  if (now.lines_at_max != attempt.own.lines_at_max && (fewest == 0 || now.lines_at_max < fewest)) {
    notices_.news(tr("A personal best from level {level}: 999,999 in {lines} lines",
                     {{"level", level}, {"lines", with_commas(now.lines_at_max)}}));
  }
}

void PersonalBests::follow(const Timeline& timeline) {
  const int level = timeline.setup().level;
  for (int seat = 0; seat < timeline.seats(); ++seat) {
    const int well = timeline.first_well(seat);
    const Status& state = timeline.state(well);
    if (!timeline.ranked(well) || state.pieces == 0) continue;
    std::optional<Attempt>& attempt = attempts_[timeline.identity()][seat];
    if (!attempt) attempt = begin(level);

    const auto lines = static_cast<int>(state.lines);
    PersonalBest now = attempt->own;
    now.add({static_cast<int>(state.score), lines, state.level,
             state.score == sega::kMaxScore ? lines : 0});
    announce(*attempt, now, level);
    if (std::exchange(attempt->own, now) != now) unsaved_.bests[level].add(now);
    if (timeline.stopped(well) || state.frames >= attempt->saved_frame + kSavingFrames) {
      attempt->saved_frame = state.frames;
      save();
    }
  }
}

}  // namespace yokotame::app
