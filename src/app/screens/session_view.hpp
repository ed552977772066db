#pragma once

#include <set>

#include "app/panels/debugger.hpp"
#include "app/ui/chrome.hpp"
#include "app/ui/layout.hpp"
#include "art/picture/scene.hpp"
#include "art/sound/mixer.hpp"

namespace yokotame::app {

/// What is to be heard of one update.
struct Sound {
  std::set<Cue> cues;
  std::optional<int> tune;  ///< The level whose tune plays, if any does.
};

/// What is to be seen of one update.
struct Drawing {
  Canvas picture;
  Canvas deck;
  WellView controls;  ///< The lever and buttons that the thumb pads show.
};

/// A picture with no game in it, over the deck of one player, who gives `input`.
Drawing still_drawing(Canvas picture, int player = 0, Input input = {});

/// A session in the window: people play it with the sticks, and it has a picture and panels.
class SessionView {
 public:
  /// GAME OVER stays for this long.
  static constexpr int kGameOverWait = 4 * sega::kFramesPerSecond;

  /// The user's own game. Throws FileError for a bad weights file.
  SessionView(const Launch& launch, Notices& notices, Commands& table, Chrome& window);
  /// Another game, with the controls and the saved states of `own`.
  SessionView(Snapshot game, SessionView& own);

  /// Plays the frames that are due after some sixtieths of a second.
  void advance(int ticks, Sound& sound);
  bool busy() const;

  /// What the wells look like now, with the AI's targets or a person's hints.
  std::vector<WellView> wells();
  /// `best_score` is shown if above 0.
  Drawing draw(std::span<const WellView> shown, int best_score = 0) const;
  Drawing draw() { return draw(wells()); }

  // In the picture's pixels.
  const Scene& scene() const;
  PictureShape shape() const;
  /// Whether the picture is drawn for only its middle to be seen.
  bool narrow() const { return shape().least_width < picture_width(); }
  int picture_width() const { return scene().width(session.timeline.wells()); }
  Rect cells_of(int well) const { return scene().well_rect(well, session.timeline.wells()); }
  /// The part that is nearest to the wells and hides none. It is empty if there is none.
  Rect beside_well() const;

  /// A well for each seat that a person has.
  std::vector<int> people_wells() const;
  /// Whether a person's keys are moving a piece now.
  bool person_playing() const;
  /// Which player's stick a well listens to: the first person is 1P, whichever their well.
  int player_of(int well) const;
  /// Frames since a well topped out.
  int frames_over(int well) const;
  /// Whether every well has shown GAME OVER for long enough.
  bool game_over_shown() const { return frames_after_end_ == kGameOverWait; }

  Commands& commands;
  Chrome& chrome;
  Session session;
  Debugger debugger;
  bool always_wide = false;  ///< Even on a phone.

 private:
  void play_frames(int ticks);
  WellView view_of(int well);

  int frames_after_end_ = 0;
  int frames_played_out_ = 0;  // For which a movie's last clear has been shown going on.
};

}  // namespace yokotame::app
