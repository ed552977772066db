#pragma once

#include <memory>
#include <set>

#include "art/picture/canvas.hpp"
#include "art/sound/mixer.hpp"

namespace yokotame {
struct Launch;
class TourScript;
}  // namespace yokotame

namespace yokotame::app {

struct App;

/// Plays the tour in place of the session's game, which stands still meanwhile, and then invites
/// the user to take part in a live game at top speed.
class Tour {
 public:
  explicit Tour(App& app);
  Tour(const Tour&) = delete;
  Tour& operator=(const Tour&) = delete;
  ~Tour();

  /// Starts it if `launch` asks for that. The game that it ends in is then set up at once.
  void start_with(const Launch& launch);
  /// Starts it over the present game, which is replaced only if the tour is watched to its end.
  void start();
  void skip();
  /// Takes the invitation down.
  void withdraw() { invitation_age_ = -1; }

  bool playing() const { return script_ != nullptr; }
  bool inviting() const { return invitation_age_ >= 0; }

  /// Adds the sounds of the frames that it shows to `cues`.
  void advance(int ticks, std::set<Cue>& cues);

  /// While it is playing.
  Canvas picture() const;
  Canvas deck() const;
  /// Draws the invitation on the game's picture, if it is on show.
  void draw_on(Canvas& picture) const;

 private:
  void start_top_speed_game();
  void age_invitation(int ticks);

  App& app_;
  std::unique_ptr<const TourScript> script_;
  int tick_ = 0;
  bool game_ready_ = false;
  std::uint64_t version_ = 0;  // The timeline's, when the tour or the invitation began.
  int invitation_age_ = -1;
  int ticks_since_accepted_ = 0;
};

}  // namespace yokotame::app
