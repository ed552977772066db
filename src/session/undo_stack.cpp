#include "session/undo_stack.hpp"

#include <cassert>

namespace yokotame {
namespace {

constexpr std::size_t kMostUndoSteps = 200;
/// The older undo steps together keep no more than this in memory: about 150 hours of a movie.
constexpr std::size_t kMostUndoBytes = std::size_t{128} << 20;

}  // namespace

void UndoStack::remember(std::string name, std::int64_t first_changed) {
  redo_.clear();
  std::size_t bytes = 0;
  auto oldest_kept = undo_.end();
  while (oldest_kept != undo_.begin() &&
         static_cast<std::size_t>(undo_.end() - oldest_kept) + 1 < kMostUndoSteps) {
    bytes += std::prev(oldest_kept)->own_bytes;
    if (bytes > kMostUndoBytes) break;
    --oldest_kept;
  }
  undo_.erase(undo_.begin(), oldest_kept);
  Step step = {timeline_.snapshot(), std::move(name)};
  for (int well = 0; well < timeline_.wells(); ++well) {
    step.own_bytes += timeline_.history(well).bytes_after(first_changed);
  }
  undo_.push_back(std::move(step));
}

void UndoStack::swap_step(std::vector<Step>& from, std::vector<Step>& to) {
  assert(!from.empty());
  Step step = std::move(from.back());
  from.pop_back();
  to.push_back({timeline_.snapshot(), step.name, step.own_bytes});
  timeline_.restore(std::move(step.game));
}

}  // namespace yokotame
