#pragma once

#include "session/editor.hpp"
#include "store/state_files.hpp"

namespace yokotame {

/// The numbered save states, each a whole branch of a game. Saving and loading each leave a notice.
class SaveSlots {
 public:
  static constexpr int kCount = StateFiles::kSlots;  ///< Numbered from 1.

  struct Slot {
    Snapshot game;
    Status state;  ///< Of the first well.
    int wells = 1;
    std::string name{};
  };

  SaveSlots(const Timeline& timeline, Editor& editor, Notices& notices)
      : timeline_(timeline), editor_(editor), notices_(notices) {}

  /// Slots are also kept there, and so outlast the program. Without this they do not.
  void keep_in(StateFiles& files);
  /// Takes in what other windows have saved.
  void refresh();
  /// A name stays with the slot for as long as the same game is saved to it.
  void save(int slot, Snapshot game);
  void save(int slot) { save(slot, timeline_.snapshot()); }
  void rename(int slot, std::string name);
  /// It pauses, so that the state can be looked at.
  void load(int slot);
  /// Null if it is empty. The answer changes only with a call of one of the above.
  const Slot* find(int slot);
  /// Goes up whenever a slot gets another game.
  std::uint64_t version() const { return version_; }

 private:
  struct Held {
    std::optional<Slot> slot{};
    StateFiles::Hash file = 0;  // As it was last seen.
    bool unread = false;  // A long game takes a moment to play back, so it waits until asked for.
    bool unwritten = false;  // It is in memory alone, and no file may take its place.
  };

  Held& held_in(int slot) { return held_.at(slot - 1); }
  void fill(int slot, Snapshot game, std::string name);
  void write(int slot);
  /// Fills a slot from its file. Leaves a notice, and returns false, if that cannot be read.
  bool read(int slot);

  const Timeline& timeline_;
  Editor& editor_;
  Notices& notices_;
  StateFiles* files_ = nullptr;
  std::uint64_t version_ = 0;
  std::array<Held, kCount> held_;
};

}  // namespace yokotame
