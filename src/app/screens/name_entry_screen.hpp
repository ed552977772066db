#pragma once

#include "app/screens/cabinet.hpp"

namespace yokotame::app {

/// The players whose games have entered the best ten sign them, one after the other.
class NameEntryScreen : public Screen {
 public:
  /// Is told the place of the last game to be signed, once the screen has closed.
  using Next = std::function<void(std::optional<int> place)>;

  NameEntryScreen(Cabinet& cabinet, Store& store, std::deque<NameEntry> entries, Next next);

  /// A name is kept as it stands.
  void leave() override { place_ = store_.add_score(entries_.front().game()); }
  void advance(int ticks, Sound& sound) override;
  PictureShape shape() const override { return {.least_width = kNameEntryWidth}; }
  TouchControls touch_controls() const override;
  Drawing draw() override;
  /// A click on the wheel takes that letter.
  void draw_windows(const Layout& layout) override;
  bool takes_controls() const override { return true; }
  bool refuses(const Command& command) override;

 private:
  Cabinet& cabinet_;
  Store& store_;
  std::deque<NameEntry> entries_;
  Next next_;
  std::optional<int> place_;
  int age_ = 0;
};

}  // namespace yokotame::app
