#pragma once

#include "app/screens/cabinet.hpp"

namespace yokotame::app {

/// Show mode, for a second screen or a booth. It goes round its parts for ever, makes way for a
/// visitor's game, and comes back once they have gone.
class Show {
 public:
  /// With no input and no piece in a person's hands for this long, they have.
  static constexpr int kIdleTicks = 30 * sega::kFramesPerSecond;
  static constexpr int kParts = 5;

  Show(ScreenStack& screens, Cabinet& cabinet) : screens_(screens), cabinet_(cabinet) {}

  void set_on(bool on);
  /// Call for each key, click, touch or push.
  void note_input() { idle_ = 0; }
  void advance(int ticks);

  /// Counted through all the rounds.
  std::int64_t parts_begun() const { return parts_begun_; }

 private:
  friend class ShowScreen;

  void take_screen();

  ScreenStack& screens_;
  Cabinet& cabinet_;
  Chrome& chrome_ = screens_.game().chrome;
  bool showing_ = false;  // Its screen is on top.
  int idle_ = 0;
  std::int64_t parts_begun_ = 0;
};

/// Plays the show's parts in a session of its own, of which nothing is kept.
class ShowScreen : public Screen {
 public:
  explicit ShowScreen(Show& show);

  void enter() override { show_.showing_ = true; }
  void leave() override { show_.showing_ = false; }
  void advance(int ticks, Sound& sound) override;
  bool busy() const override { return true; }
  PictureShape shape() const override;
  /// It has none, until it is touched.
  TouchControls touch_controls() const override;
  Drawing draw() override;
  bool interrupt() override;
  /// A passer-by may pause it, but not change it.
  bool refuses(const Command& command) override;

 private:
  void begin_next_part();
  void insert_coin();
  std::string caption() const;

  Show& show_;
  SessionView played_;
  std::int64_t part_ = 0;
  int age_ = 0;
  int ticks_left_ = 0;
  int keys_ticks_ = 0;  // For which the touch keys stay.
};

}  // namespace yokotame::app
