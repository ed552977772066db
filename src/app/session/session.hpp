#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "app/launch.hpp"
#include "app/session/analyst.hpp"
#include "app/session/goal.hpp"
#include "app/session/lookahead.hpp"
#include "app/session/track.hpp"
#include "game/rulesets.hpp"

namespace yokotame::app {

inline constexpr int kMaxLevers = 2;
inline constexpr int kMaxWells = wells::kMostWells;
/// A game pauses here, after a week, so that its history cannot fill the memory. The wells of a
/// match share the week.
inline constexpr std::int64_t kLongestGame = std::int64_t{7} * 24 * 3600 * sega::kFramesPerSecond;

/// Speeds are powers of two: step 0 is the arcade's, -4 is 1/16, and the last has no limit.
inline constexpr int kSlowestSpeed = -4;
inline constexpr int kUnlimitedSpeed = 7;

/// Such as "1/4", "2" or "max".
std::string speed_name(int speed);

/// Who gives a lever its next input.
enum class Driver : std::uint8_t { ai, person, movie };

/// Something that happened in a well, for the sound.
struct Happening {
  int well = 0;
  sega::Events events;
};

/// One game with all its past: one well, two side by side with a lever each, or a match of several
/// on one lever. What is asked of a well's player or inputs is asked of its lever.
///
/// The cursor can go anywhere in the past; playing on from there replays what was recorded,
/// until a person or a change of player records over it. No call waits long for the AI.
class Session {
 public:
  /// A person's controls for one frame. It is called once for each frame that may use them.
  using Controls = std::function<Input(int well)>;

  /// Throws FileError for a bad weights file.
  explicit Session(const Launch& launch);

  // Time.

  /// Call on every turn of the main loop, paused or not, with the sixtieths of a second that have
  /// passed. Applies the speed, carries out steps, and returns within about 8 ms.
  void advance(int ticks, const Controls& controls);
  /// The frames of the latest advance() on which something happened; only the last few at speed.
  std::span<const Happening> happenings() const { return happenings_; }
  /// Whether the screen may change with no further input. If not, the main loop can sleep.
  bool busy() const;
  /// Makes advance() wait for the AI however long it takes, so that tests repeat.
  void set_patient(bool patient) { patient_ = patient; }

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
  /// Runs at unlimited speed, unless a person is playing, and pauses at the goal.
  void run_until(Goal goal);
  const std::optional<Goal>& goal() const { return goal_; }
  /// Moves the cursor within 0 to length(), and pauses.
  void seek(std::int64_t frame);

  /// The cursor: frames played so far.
  std::int64_t frame() const { return frame_; }
  /// The last frame that can be sought.
  std::int64_t length() const;

  // The wells at the cursor.

  int wells() const { return static_cast<int>(moments_.size()); }
  /// Whether the wells share one lever.
  bool is_match() const { return wells_a_lever() > 1; }
  /// Its place in seats().
  int lever_of(int well) const { return well / wells_a_lever(); }
  const Setup& setup() const { return tracks_.front().setup(); }
  Traits traits() const { return traits_of(setup().rules); }
  const Moment& now(int well) const { return moments_[well]; }
  const Status& state(int well) const { return now(well).state(); }
  /// The highest of any well.
  int level() const;
  const Track& track(int well) const { return tracks_[lever_of(well)]; }
  const History& history(int well) const { return track(well).history(well % wells_a_lever()); }
  const Seat& seat(int well) const { return track(well).stint_at(frame_).seat; }
  /// One for each lever.
  std::vector<Seat> seats() const;
  Driver driver(int well) const;
  /// The AI's target and planned inputs, including a plan that is made but not yet begun.
  PilotMemory intention(int well) const;
  /// The inputs that are intended, or edited in, for the frames after the last recorded one.
  std::vector<Input> planned(int well) const;
  /// Whether the well, or another on its lever, has topped out.
  bool stopped(int well) const;
  /// Whether every well has stopped.
  bool over() const;
  /// Whether a movie has played to its end without a top-out.
  bool movie_ended() const;

  /// What the seat's agent makes of the position, whoever is playing. It is worked out on another
  /// thread once asked for, so ask on every turn; it is null until one for this piece is ready.
  std::shared_ptr<const Analysis> analysis(int well, Analysis::Depth depth);

  /// Whether only a person has played this well alone, from an ordinary start, and the game was
  /// never rewound, stepped, slowed, edited or helped.
  bool pure(int well) const { return pure_[lever_of(well)]; }
  /// Ends pure(), as when a hint is shown.
  void mark_helped() { pure_ = {}; }

  // Changes. Each can be undone; those that can fail leave a notice and change nothing.

  /// Starts a new game, with a lever for each seat. Keeps the speed, and whether it is paused.
  /// Under other rules than the present ones, the seats get those rules' usual agent, and one well.
  void restart(const Setup& setup, const std::vector<Seat>& seats);
  /// Plays a movie back on one well.
  void play_movie(const Movie& movie);
  /// Changes the hand, agent or player from the cursor on, and drops the well's later frames.
  /// While a movie plays, it only changes who would take over.
  void set_seat(int well, const Seat& seat);
  /// Takes over, hands back, or replays what is recorded.
  void set_driver(int well, Driver driver);
  /// Sets the input of frames `first` to `last`, counted from 1; they may lie ahead. Later inputs
  /// of a movie or a person stay, and the AI plans afresh.
  void edit(int well, std::int64_t first, std::int64_t last,
            const std::function<Input(Input)>& change);
  /// Adds a copy of a frame, or removes one, moving the later inputs.
  void insert_frame(int well, std::int64_t frame);
  void delete_frame(int well, std::int64_t frame);
  /// Drops every frame after the cursor.
  void truncate();

  void undo();
  void redo();
  /// What would be undone or redone, such as "edit of frame 90", or empty.
  std::string undo_name() const;
  std::string redo_name() const;

  // Save states and files. Each leaves a notice.

  static constexpr int kSlots = 10;  ///< Numbered from 1.

  struct SlotInfo {
    std::int64_t frame = 0;
    Status state;  ///< Of the first well.
    int wells = 1;
  };

  /// Slots are also kept in this folder, and so outlast the program. Without one they do not.
  void set_state_folder(const std::filesystem::path& folder);
  void save_state(int slot);
  void load_state(int slot);
  /// What a slot holds, or null.
  const SlotInfo* slot(int slot);

  /// Opens a movie, a position, a saved state or a text file with a fumen.
  bool open_file(const std::filesystem::path& path);
  /// The files that save_movie() writes: `path` or, in a match, a numbered one for each well.
  std::vector<std::filesystem::path> movie_paths(const std::filesystem::path& path) const;
  /// Saves all that is recorded of each well on this one's lever.
  bool save_movie(int well, const std::filesystem::path& path);

  void notify(std::string notice) { notices_.push_back(std::move(notice)); }
  /// One-line messages for the user since the last call. They are plain text, never formats.
  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

  /// Goes up with every restart, load and change to recorded frames.
  std::uint64_t revision() const { return revision_; }

 private:
  /// All that undo or a slot brings back.
  struct Snapshot {
    std::vector<Track> tracks;
    std::int64_t frame = 0;
    std::string name{};
    std::int64_t own_frames = 0;  ///< Frames that it alone keeps in memory.
  };

  struct Slot {
    std::optional<Snapshot> snapshot;
    SlotInfo info;
    bool looked_on_disk = false;
  };

  int levers() const { return static_cast<int>(tracks_.size()); }
  int wells_a_lever() const { return tracks_.front().wells(); }
  int first_well(int lever) const { return lever * wells_a_lever(); }

  bool unlimited() const;
  bool person_playing() const;
  bool needs_ai(int well) const;
  void wake_ai();
  int frames_due(int ticks);
  bool can_play();
  bool ai_ready(Lookahead::Deadline deadline);
  void read_controls(const Controls& controls);
  void play_frame();
  void move_cursor(std::int64_t frame);

  Snapshot snapshot() const { return {tracks_, frame_}; }
  Stint stint_for(const Seat& seat, const Setup& setup);
  Seat carried_over(Seat seat, Ruleset rules) const;
  Snapshot new_game(const Setup& setup, const std::vector<Seat>& seats);
  Snapshot movie_game(const Movie& movie, const Seat& seat);
  void remember(std::string name, std::int64_t first_changed);
  void restore(Snapshot snapshot);
  void replace(std::string name, Snapshot game);
  void begin_pure();
  void changed();
  void travel(std::vector<Snapshot>& from, std::vector<Snapshot>& to, std::string_view verb);
  void splice(int well, std::int64_t first, std::int64_t count, const std::vector<Input>& inputs);
  Input input_of(int well, std::int64_t frame) const;

  Snapshot read_state(std::string_view bytes, std::string_view name);
  std::filesystem::path slot_path(int slot) const;
  void fill_slot(int slot, Snapshot snapshot);
  void read_slot(int slot);

  std::vector<Track> tracks_;
  std::vector<Moment> moments_;
  std::int64_t frame_ = 0;
  std::uint64_t revision_ = 0;

  bool paused_ = false;
  bool patient_ = false;
  bool fast_forward_ = false;
  int speed_ = 0;
  int owed_ = 0;  // Sixteenths of a frame that are due.
  std::optional<Goal> goal_;

  std::array<bool, kMaxLevers> pure_{};
  std::vector<Happening> happenings_;
  std::vector<std::string> notices_;
  std::vector<Snapshot> undo_;
  std::vector<Snapshot> redo_;
  std::array<Slot, kSlots> slots_;
  std::filesystem::path state_folder_;
  std::vector<std::pair<std::pair<Ruleset, AgentSettings>, AnyAgent>> agents_;

  std::array<Lookahead, kMaxLevers> lookaheads_;
  std::array<Analyst, kMaxWells> analysts_;
};

}  // namespace yokotame::app
