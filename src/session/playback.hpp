#pragma once

#include "session/ai_service.hpp"
#include "session/goal.hpp"
#include "session/undo_stack.hpp"

namespace yokotame {

/// Speeds are powers of two: step 0 is the arcade's, -4 is 1/16, and the last has no limit.
inline constexpr int kSlowestSpeed = -4;
inline constexpr int kUnlimitedSpeed = 7;

/// Such as "1/4", "2" or "max".
std::string speed_name(int speed);

/// Something that happened in a well, for the sound.
struct WellEvents {
  int well = 0;
  Events events;
};

/// The passing of time: pause, speed, steps and runs. Playing on from the past replays what was
/// recorded, until a person gives another input, or another AI has to play a frame.
class Playback {
 public:
  /// A person's controls for one frame. It is called once for each frame that may use them.
  using Controls = std::function<Input(int well)>;

  Playback(Timeline& timeline, AiService& ai, UndoStack& undo_stack, Notices& notices)
      : timeline_(timeline), ai_(ai), undo_stack_(undo_stack), notices_(notices) {}

  /// Call on every update, paused or not, with the sixtieths of a second that have
  /// passed. Applies the speed, carries out steps, and returns within about 8 ms.
  void advance(int ticks, const Controls& controls);
  /// The frames of the latest advance() on which something happened; only the last few at speed.
  std::span<const WellEvents> recent_events() const { return recent_events_; }
  /// Whether frames are being played, or are about to be.
  bool moving() const { return goal_ || (!paused_ && !timeline_.over()); }
  /// Whether it plays as fast as it can.
  bool unlimited() const;
  /// Updates so far on which a frame was due at a set speed, and the AI was not ready.
  std::int64_t late_updates() const { return late_updates_; }

  bool paused() const { return paused_; }
  void set_paused(bool paused);
  int speed() const { return speed_; }
  /// Clamps to the range of speeds.
  void set_speed(int speed);
  /// Unlimited speed while set, for a key that is held.
  void set_fast_forward(bool on) { fast_forward_ = on; }

  /// These pause. Steps forward are carried out by the next advance().
  void step_frame();
  void step_piece();
  void step_frame_back();
  void step_piece_back();
  /// Moves the cursor, and pauses.
  void seek(std::int64_t frame);
  /// The same, but if the AI has yet to play that frame, it plays its way there.
  void step_to(std::int64_t frame);
  /// The frame that steps under way will end on, or else the cursor's.
  std::int64_t destination() const;

  /// Runs at unlimited speed, unless a person is playing, and pauses at the goal.
  void run_until(Goal goal);
  const std::optional<Goal>& goal() const { return goal_; }
  void drop_goal() { goal_.reset(); }

 private:
  std::int64_t lead() const;
  int frames_due(int ticks);
  bool can_play();
  bool record_ai(Time deadline);
  void replace_later_frames(int well);
  void begin_waiting_players(bool about_to_play);
  void record_people(const Controls& controls);
  void play_frames(int ticks, const Controls& controls);
  void play_frame();

  Timeline& timeline_;
  AiService& ai_;
  UndoStack& undo_stack_;
  Notices& notices_;
  bool paused_ = false;
  bool fast_forward_ = false;
  int speed_ = 0;
  int owed_ = 0;  // Sixteenths of a frame that are due.
  std::int64_t late_updates_ = 0;
  /// By seat: the person has used the controls since the last pause, so rest is an input too.
  std::array<bool, kMaxSeats> joined_{};
  std::optional<Goal> goal_;
  std::vector<WellEvents> recent_events_;
};

}  // namespace yokotame
