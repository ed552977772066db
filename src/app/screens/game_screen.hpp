#pragma once

#include "app/screens/cabinet.hpp"
#include "session/stalls.hpp"

namespace yokotame::app {

/// The user's own game, which is under every other screen.
class GameScreen : public Screen {
 public:
  GameScreen(SessionView& game, Cabinet& cabinet);

  /// A person's game must not go on while they are looking elsewhere.
  void leave() override;
  void advance(int ticks, Sound& sound) override;
  TouchControls touch_controls() const override;
  Drawing draw() override;
  void draw_windows(const Layout& layout) override;
  /// It keeps a stray key from spoiling a game that is being played for the best ten.
  bool refuses(const Command& command) override;

  /// Shows the keys to try beside the AI's game, as after the tour.
  void invite();
  bool inviting() const { return invitation_.has_value(); }
  /// The stall of a movie that it offers to skip.
  const std::optional<Stall>& stall() const { return stall_; }

 private:
  struct InvitationClock {
    std::uint64_t version = 0;  ///< The timeline's, when it went up.
    int age = 0;
    int since_accepted = 0;
    std::array<Rect, 4> buttons{};  ///< As it was last drawn.
  };

  void follow_game_over();
  void age_invitation(int ticks);
  void look_for_stall();
  TouchControls person_controls() const;
  void draw_stall();
  void draw_frame_sheet(const Layout& layout);

  SessionView& game_;
  Session& session_ = game_.session;
  Cabinet& cabinet_;
  bool ended_ = false;  // The people's GAME OVER has been dealt with.
  std::optional<InvitationClock> invitation_;
  std::optional<Stall> stall_;
  std::optional<std::pair<std::uint64_t, std::int64_t>> looked_at_;  // A version, and a second.
};

}  // namespace yokotame::app
