#pragma once

#include <map>

#include "ai/sega/classic_weights.hpp"
#include "platform/system.hpp"
#include "session/editor.hpp"

namespace yokotame {

/// The name of weights that have been moved or pasted.
inline constexpr std::string_view kEditedWeights = "edited";

/// The classic agent with weights that are in no file. `name` is for the screen.
AgentSettings with_weights(const AgentSettings& agent, const ClassicWeights& weights,
                           std::string_view name = kEditedWeights);

/// Changes to a player's weights, by hand or by their file. Each is a change of player, so it can
/// be rewound and undone.
class WeightsEditor {
 public:
  WeightsEditor(const Timeline& timeline, Editor& editor, Playback& playback, Notices& notices)
      : timeline_(timeline), editor_(editor), playback_(playback), notices_(notices) {}

  /// The well's player, with any change that waits.
  PlayerConfig player(int well) const;
  /// It applies at once while paused, and otherwise from the next piece. While `held`, as by a
  /// slider that has not been let go, a pause only shows it, so that a drag is one step to undo.
  void change(int well, AgentSettings agent, bool held = false);
  /// Gives weights to the last seat, with the agent that they are for. `file` is empty for text
  /// that was pasted. Throws FileError.
  void open(std::string_view owner, std::string_view bytes, std::string_view name,
            const std::filesystem::path& file);

  /// classic's weights from before the first change, or from the last keep_as_old().
  ClassicWeights old_weights(int well) const;
  void keep_as_old() { old_.reset(); }
  /// The well's player with those, and with its own.
  std::vector<PlayerConfig> old_and_new(int well) const;
  /// Begins the game again with those two side by side.
  void play_beside_old(int well);

  /// Call on every update. It also reads again any weights file that has changed.
  void advance(int ticks);

  /// As the sliders last left them, in this run or an earlier one.
  std::optional<ClassicWeights> last_edited;

 private:
  struct Change {
    AgentSettings agent;
    bool held = false;
    std::int64_t pieces = 0;  // Those that had locked when it came.
  };

  void apply(int seat);
  void watch_files();

  const Timeline& timeline_;
  Editor& editor_;
  Playback& playback_;
  Notices& notices_;
  std::array<std::optional<Change>, kMaxSeats> changes_;
  std::optional<ClassicWeights> old_;
  struct Watched {
    std::optional<FileInfo> read;
    std::optional<FileInfo> seen;
  };
  std::map<std::filesystem::path, Watched> files_;
  int ticks_to_look_ = 0;
};

}  // namespace yokotame
