#pragma once

#include <map>

#include "app/screens/session_view.hpp"
#include "app/ui/touch_layout.hpp"

namespace yokotame::app {

class ScreenStack;

/// It takes the place of the pause key while the game is paused.
inline constexpr TouchKey kResumeKey = {"pause", msg("RESUME"), true};

/// What fills the picture: the game, the tour, a drill. Only the top one of the stack gets input
/// and time, and is drawn.
class Screen {
 public:
  /// `shown` is the game that it shows, if any. One that plays anything but the game under it owns
  /// a SessionView, so the user's game is never touched.
  explicit Screen(SessionView* shown = nullptr) : view_(shown) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  SessionView* view() const { return view_; }

  /// It has become the top screen; it has been closed or covered.
  virtual void enter() {}
  virtual void leave() {}
  /// The window has gone to the background.
  virtual void suspend() {}
  /// The program is ending while it is on top.
  virtual void abandon() { leave(); }
  /// It was closed to make way for this command.
  virtual void gave_way(const Command& /*command*/) {}

  /// Moves on by some sixtieths of a second.
  virtual void advance(int ticks, Sound& sound) = 0;
  /// Whether what it shows may change with no further input.
  virtual bool busy() const { return view_ == nullptr || view_->busy(); }
  /// Whether there is something to watch, so that the screen must not sleep.
  virtual bool running() const { return view_ == nullptr || view_->session.playback.moving(); }
  virtual PictureShape shape() const { return view_ != nullptr ? view_->shape() : PictureShape{}; }
  virtual TouchControls touch_controls() const = 0;
  virtual Drawing draw() = 0;
  /// Draws its cards, inside an ImGui frame.
  virtual void draw_windows(const Layout& /*layout*/) {}

  /// Any key, click, touch or pad's button to which it gives no meaning of its own. Returns whether
  /// that closed the screen.
  virtual bool interrupt() { return false; }
  /// Whether the lever and buttons are in use, so that their keys mean nothing else.
  virtual bool takes_controls() const { return view_ != nullptr && view_->person_playing(); }
  /// See CommandTarget::refuses().
  virtual bool refuses(const Command& /*command*/) { return false; }

 protected:
  /// Gives a command a meaning of its own while this screen is on top, and `when` holds.
  void on(std::string_view id, std::function<void()> run, std::function<bool()> when = {}) {
    meanings_[id] = {std::move(run), std::move(when)};
  }
  /// These work once it is on the stack. It lives on until the next update.
  ScreenStack& stack() const { return *stack_; }
  void close();
  /// Closes every screen, and makes the game that this one shows the user's, as a step to undo.
  void hand_over_game();

 private:
  friend class ScreenStack;

  struct Meaning {
    std::function<void()> run;
    std::function<bool()> when;
  };

  SessionView* view_;
  ScreenStack* stack_ = nullptr;
  std::map<std::string_view, Meaning> meanings_;
};

/// The screens. The first is the user's game, and is never closed.
class ScreenStack : public CommandTarget {
 public:
  explicit ScreenStack(SessionView& game) : game_(game) { game.commands.set_target(*this); }

  template <typename Kind, typename... Parts>
  Kind& push(Parts&&... parts) {
    auto screen = std::make_unique<Kind>(std::forward<Parts>(parts)...);
    Kind& pushed = *screen;
    add(std::move(screen));
    return pushed;
  }
  /// Closes every screen but the first.
  void show_game() { keep_first(1); }
  /// Ends them all, as the program does.
  void abandon();

  Screen& top() const { return *screens_.back(); }
  /// The user's own game.
  SessionView& game() const { return game_; }
  /// The game that the panels show: that of the top screen, or else the nearest under it.
  SessionView& view() const;
  Session& session() const { return view().session; }
  int picture_width() const;

  void advance(int ticks, Sound& sound);

  std::function<void()> own_meaning(const Command& command) override;
  bool interrupt(const Command* command) override;
  bool refuses(const Command& command) override;
  void make_way(const Command& command) override;

 private:
  friend class Screen;

  void add(std::unique_ptr<Screen> screen);
  void keep_first(std::size_t count);
  void enter_top();
  /// The number of screens up to the last that shows a game.
  std::size_t count_to_view() const;
  std::pair<std::uint64_t, std::int64_t> place_in_view() const;

  SessionView& game_;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> closed_;
  std::pair<std::uint64_t, std::int64_t> place_at_entry_;  // A version and a frame.
};

}  // namespace yokotame::app
