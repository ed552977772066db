#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "yokotame/hand.hpp"
#include "yokotame/movie.hpp"

/// A saved state is a movie for each well, who was playing it, and a frame. It holds nothing of the
/// program's memory, so it opens in every later version.
namespace yokotame {

inline constexpr int kSaveStateVersion = 1;
inline constexpr int kMostMatchWells = 4;

struct SavedWell {
  Movie movie;
  bool replaying = false;  ///< The movie was being watched; the rest says who would take over.
  bool person = false;
  std::string agent = "score";
  int effort = 0;
  std::string weights{};  ///< A path, or empty for the built-in weights.
  Hand hand = Hand::human;
  int reaction = 0;
  int jitter = 0;
  int pace = 0;  ///< 0 for the usual one.
  bool holds = true;
  /// More than one make a match: the movie has its seed, and the inputs that all its wells got.
  int match_wells = 1;

  bool operator==(const SavedWell&) const = default;
};

struct SaveState {
  std::int64_t frame = 0;
  std::vector<SavedWell> wells{};

  bool operator==(const SaveState&) const = default;
};

/// Whether the bytes begin as a saved state does. Throws FileError if they are not text.
bool is_save_state(std::string_view bytes, std::string_view name);

/// Messages call the file `name`. Throws FileError.
SaveState parse_save_state(std::string_view bytes, std::string_view name);
std::string format_save_state(const SaveState& state);

}  // namespace yokotame
