#pragma once

#include <filesystem>

#include "session/editor.hpp"

namespace yokotame {

/// The numbered save states, each a whole branch of a game. Saving and loading each leave a notice.
class SaveSlots {
 public:
  static constexpr int kCount = 10;  ///< Numbered from 1.

  struct Slot {
    Snapshot game;
    Status state;  ///< Of the first well.
    int wells = 1;
    std::string name{};
  };

  SaveSlots(const Timeline& timeline, Editor& editor, Notices& notices)
      : timeline_(timeline), editor_(editor), notices_(notices) {}

  /// Slots are also kept in this folder, and so outlast the program. Without one they do not.
  void set_folder(const std::filesystem::path& folder);
  /// A name stays with the slot for as long as the same game is saved to it.
  void save(int slot, Snapshot game);
  void save(int slot) { save(slot, timeline_.snapshot()); }
  void rename(int slot, std::string name);
  /// It pauses, so that the state can be looked at.
  void load(int slot);
  /// Null if it is empty.
  const Slot* find(int slot);
  /// Goes up whenever a slot gets another game.
  std::uint64_t version() const { return version_; }

 private:
  std::filesystem::path path_of(int slot) const;
  void fill(int slot, Snapshot game, std::string name);
  /// Leaves a notice, and returns false, if it cannot.
  bool write(int slot);
  /// Fills an empty slot from its file, if it has one. Returns false if that cannot be read.
  bool read(int slot);

  const Timeline& timeline_;
  Editor& editor_;
  Notices& notices_;
  std::filesystem::path folder_;
  std::uint64_t version_ = 0;
  std::array<std::optional<Slot>, kCount> slots_;
  std::array<bool, kCount> looked_on_disk_{};
};

}  // namespace yokotame
