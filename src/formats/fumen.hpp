#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "yokotame/movie.hpp"

/// Fumen v115, the text in which Tetris players share boards. Failures throw FileError.
namespace yokotame {

inline constexpr std::size_t kMaxFumenBytes = std::size_t{1} << 20;
inline constexpr std::size_t kMaxFumenPages = 10'000;

/// One page of a fumen. Its rows count as the well's do, so its three extra rows above the well are
/// -3 to -1, and the garbage row under the floor is 20.
struct FumenPage {
  static constexpr int kTop = -3;
  static constexpr int kCells = 240;

  struct Placed {
    Piece piece = Piece::I;
    std::array<Cell, 4> cells{};  ///< Sorted.

    bool operator==(const Placed&) const = default;
  };

  FumenPage() { field.fill(Tile::empty); }
  /// Of the `hidden` rows above the stack, it takes those that it has room for.
  explicit FumenPage(const Stack& stack, const Stack& hidden = {});

  Tile& at(Cell cell) { return field[(cell.y - kTop) * kWidth + cell.x]; }
  Tile at(Cell cell) const { return field[(cell.y - kTop) * kWidth + cell.x]; }

  std::array<Tile, kCells> field{};
  std::optional<Placed> piece;
  std::optional<std::string> comment;  ///< UTF-8. Without one, the page before's stands.
  bool lock = true;                    ///< The piece joins the next page's field, and rows clear.
  bool rise = false;                   ///< The garbage row then pushes the field up.
  bool mirror = false;

  bool operator==(const FumenPage&) const = default;
};

/// The pieces of a comment such as "#Q=[HOLD](CURRENT)NEXT;remark".
struct Quiz {
  std::optional<Piece> hold{};
  std::vector<Piece> pieces{};
};

Quiz quiz_in(const FumenPage& page);

/// Whether UTF-8 `text` holds something like a fumen: bare, in a URL or in a message.
bool has_fumen(std::string_view text);

/// Reads the first fumen in `text`; messages call it `name`. There is at least one page.
std::vector<FumenPage> decode_fumen(std::string_view text, std::string_view name);
/// Viewers draw it in the colours of `rules`.
std::string encode_fumen(std::span<const FumenPage> pages, Ruleset rules = Ruleset::sega);

/// The position that a fumen's first page shows, under the rules of `base`. The pieces of its quiz,
/// or else of its pages, are dealt before those of `base`; "Lv15" in the comment sets the level.
Setup parse_fumen(std::string_view text, std::string_view name, Setup base = {});

/// One page that parse_fumen() reads back, with the whole queue as its quiz. `active`, if given, is
/// where the first of the queue is. Fails for a stack of more than 23 rows.
std::string format_fumen(const Setup& position, std::optional<Pose> active = {});

/// Makes `setup` deal `pieces`, and then its seed's list.
void deal_first(Setup& setup, std::span<const Piece> pieces);

}  // namespace yokotame
