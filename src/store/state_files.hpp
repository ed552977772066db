#pragma once

#include <array>
#include <optional>

#include "formats/save_state.hpp"
#include "store/user_folder.hpp"

namespace yokotame {

/// The numbered states, in states/. A window replaces only a state that it has met: one that was
/// there when it started, or that it has saved or loaded since.
class StateFiles {
 public:
  static constexpr int kSlots = 10;  ///< Numbered from 1.
  /// Stands for a file's bytes, or 0 for no file.
  using Hash = std::size_t;

  explicit StateFiles(UserFolder& folder);

  /// What a slot holds now. It is cheap unless that has changed.
  Hash look(int slot);
  /// The state that look() last found. Throws FileError if that cannot be read.
  std::optional<SaveState> read(int slot) const;
  /// Says that the user has loaded it.
  void meet(int slot) { slot_at(slot).met = slot_at(slot).hash; }
  std::filesystem::path path_of(int slot) const { return folder_.path(slots_.at(slot - 1).name); }

  struct Saved {
    Hash hash = 0;
    /// If another window's state was there, the empty slot that it has moved to, or else its file.
    int moved_to_slot = 0;
    std::filesystem::path moved_to_file{};
  };
  /// These two throw FileError.
  Saved save(int slot, const SaveState& state);
  /// Names the state that was `seen` in a slot, wherever it is now, and returns its new hash.
  Hash rename(int first_slot, Hash seen, const std::string& name);

 private:
  struct Slot {
    std::filesystem::path name{};  // Of the file in use.
    std::optional<FileInfo> info{};
    Hash hash = 0;
    Hash met = 0;
  };

  Slot& slot_at(int slot) { return slots_.at(slot - 1); }
  void reread(int slot);
  void make_room(int slot, Saved& saved);
  Hash write(int slot, const SaveState& state);

  UserFolder& folder_;
  std::array<Slot, kSlots> slots_;
};

}  // namespace yokotame
