#include "session/undo_stack.hpp"

#include <cassert>

namespace yokotame {
namespace {

constexpr std::size_t kMostUndoSteps = 200;
/// The older undo steps together keep no more than this much game in memory: five hours.
constexpr std::int64_t kMostUndoFrames = std::int64_t{5} * 3600 * sega::kFramesPerSecond;

}  // namespace

void UndoStack::remember(std::string name, std::int64_t first_changed) {
  redo_.clear();
  std::int64_t frames = 0;
  auto oldest_kept = undo_.end();
  while (oldest_kept != undo_.begin() &&
         static_cast<std::size_t>(undo_.end() - oldest_kept) + 1 < kMostUndoSteps) {
    frames += std::prev(oldest_kept)->own_frames;
    if (frames > kMostUndoFrames) break;
    --oldest_kept;
  }
  undo_.erase(undo_.begin(), oldest_kept);
  undo_.push_back(
      {timeline_.snapshot(), std::move(name),
       std::max<std::int64_t>(timeline_.length() - first_changed, 0) * timeline_.wells()});
}

void UndoStack::swap_step(std::vector<Step>& from, std::vector<Step>& to) {
  assert(!from.empty());
  Step step = std::move(from.back());
  from.pop_back();
  to.push_back({timeline_.snapshot(), step.name, step.own_frames});
  timeline_.restore(std::move(step.game));
}

}  // namespace yokotame
