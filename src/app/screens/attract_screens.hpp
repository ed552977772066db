#pragma once

#include "app/screens/cabinet.hpp"

/// The attract mode: the best ten, the title and a demo take turns until someone plays.
namespace yokotame::app {

inline constexpr int kStillScreenFrames = 8 * sega::kFramesPerSecond;
inline constexpr int kDemoFrames = 40 * sega::kFramesPerSecond;

class AttractScreen : public Screen {
 public:
  /// A key for watching the AI finds it playing, even if the user's game had ended.
  void gave_way(const Command& command) override {
    if (command.risk == Risk::replaces) cabinet_.watch();
  }
  TouchControls touch_controls() const override { return {{{"menu"}, kWatchKey, {"free-play"}}}; }

 protected:
  static constexpr TouchKey kWatchKey = {"back", msg("WATCH")};

  explicit AttractScreen(Cabinet& cabinet, SessionView* shown = nullptr)
      : Screen(shown), cabinet_(cabinet) {
    on("back", [this] { cabinet_.watch(); });
  }

  Cabinet& cabinet_;
  int age_ = 0;
};

/// A click on a row plays its game.
class ScoresScreen : public AttractScreen {
 public:
  /// The game in `place` has just been signed.
  ScoresScreen(Cabinet& cabinet, std::optional<int> place)
      : AttractScreen(cabinet), new_place(place) {}

  void advance(int ticks, Sound& sound) override;
  PictureShape shape() const override { return {.least_width = kScoresWidth}; }
  TouchControls touch_controls() const override;
  Drawing draw() override;
  void draw_windows(const Layout& layout) override;

  std::optional<int> new_place;
};

class TitleScreen : public AttractScreen {
 public:
  explicit TitleScreen(Cabinet& cabinet);

  void advance(int ticks, Sound& sound) override;
  Drawing draw() override;
  void draw_windows(const Layout& layout) override;
};

/// Whoever pauses, steps or changes its game keeps that.
class DemoScreen : public AttractScreen {
 public:
  DemoScreen(Cabinet& cabinet, Snapshot game, SessionView& own);

  void advance(int ticks, Sound& sound) override;
  Drawing draw() override;
  void draw_windows(const Layout& layout) override;

 private:
  SessionView demo_;
  std::uint64_t version_ = demo_.session.timeline.version();
};

}  // namespace yokotame::app
