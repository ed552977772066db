#include "app/screens/screen.hpp"

namespace yokotame::app {

void Screen::close() {
  const auto& screens = stack_->screens_;
  stack_->keep_first(std::ranges::find(screens, this, &std::unique_ptr<Screen>::get) -
                     screens.begin());
}

void Screen::hand_over_game() {
  const bool paused = view_->session.playback.paused();
  Session& own = stack_->game().session;
  stack_->show_game();
  own.editor.replace(tr("change of game"), view_->session.timeline.snapshot());
  own.playback.set_paused(paused);
}

void ScreenStack::add(std::unique_ptr<Screen> screen) {
  if (!screens_.empty()) top().leave();
  screen->stack_ = this;
  screens_.push_back(std::move(screen));
  enter_top();
}

void ScreenStack::keep_first(std::size_t count) {
  if (count >= screens_.size()) return;
  top().leave();
  while (screens_.size() > count) {
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
  }
  enter_top();
}

void ScreenStack::abandon() {
  top().abandon();
  for (std::unique_ptr<Screen>& screen : closed_) screen.reset();
  while (!screens_.empty()) screens_.pop_back();
}

void ScreenStack::enter_top() {
  game_.commands.forget_taps();
  top().enter();
  place_at_entry_ = place_in_view();
}

std::size_t ScreenStack::count_to_view() const {
  std::size_t count = screens_.size();
  while (screens_[count - 1]->view() == nullptr) --count;
  return count;
}

SessionView& ScreenStack::view() const {
  return *screens_[count_to_view() - 1]->view();
}

std::pair<std::uint64_t, std::int64_t> ScreenStack::place_in_view() const {
  return {session().timeline.version(), session().timeline.frame()};
}

int ScreenStack::picture_width() const {
  return top().view() != nullptr ? view().picture_width() : kPictureWidth;
}

void ScreenStack::advance(int ticks, Sound& sound) {
  // A screen may use the game of one that was closed with it, so the upper goes first.
  for (std::unique_ptr<Screen>& screen : closed_) screen.reset();
  closed_.clear();
  // If a panel has changed the game that is covered, that is what the user wants to see.
  if (place_in_view() != place_at_entry_) keep_first(count_to_view());
  top().advance(ticks, sound);
}

std::function<void()> ScreenStack::own_meaning(const Command& command) {
  const auto found = top().meanings_.find(command.id);
  if (found == top().meanings_.end()) return {};
  const Screen::Meaning& meaning = found->second;
  return !meaning.when || meaning.when() ? meaning.run : nullptr;
}

bool ScreenStack::interrupt(const Command* command) {
  return (command == nullptr || !own_meaning(*command)) && top().interrupt();
}

bool ScreenStack::refuses(const Command& command) {
  return !own_meaning(command) && top().refuses(command);
}

void ScreenStack::make_way(const Command& command) {
  if (command.scope == Scope::window) return;
  Screen& first = top();
  keep_first(command.scope == Scope::game ? 1 : count_to_view());
  if (&first != &top()) first.gave_way(command);
}

}  // namespace yokotame::app
