#include "formats/fumen.hpp"

#include <algorithm>

#include "formats/fumen_text.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace fumen {
namespace {

using Tiles = std::array<Tile, FumenPage::kCells>;

/// In the order of fumen's codes.
constexpr std::array kTiles = {Tile::empty, Tile::I, Tile::L, Tile::O,      Tile::Z,
                               Tile::T,     Tile::J, Tile::S, Tile::garbage};
constexpr int kNoChange = 8;
constexpr int kUnchangedField = kNoChange * FumenPage::kCells + FumenPage::kCells - 1;

enum Facing { kSouth, kEast, kNorth, kWest };
enum Flag { kRise = 1, kMirror = 2, kGuidelineColours = 4, kHasComment = 8, kNoLock = 16 };

int code_of(Tile tile) {
  return static_cast<int>(std::ranges::find(kTiles, tile) - kTiles.begin());
}

/// From a piece's centre in the Super Rotation System to the cell that fumen stores.
Cell stored_offset(Piece piece, int facing) {
  struct Quirk {
    Piece piece;
    int facing;
    Cell offset;
  };
  constexpr std::array<Quirk, 9> kQuirks = {{{Piece::O, kNorth, {0, -1}},
                                             {Piece::O, kSouth, {-1, 0}},
                                             {Piece::O, kWest, {-1, -1}},
                                             {Piece::I, kSouth, {-1, 0}},
                                             {Piece::I, kWest, {0, -1}},
                                             {Piece::S, kNorth, {0, -1}},
                                             {Piece::S, kEast, {1, 0}},
                                             {Piece::Z, kNorth, {0, -1}},
                                             {Piece::Z, kWest, {-1, 0}}}};
  for (const Quirk& quirk : kQuirks) {
    if (quirk.piece == piece && quirk.facing == facing) return quirk.offset;
  }
  return {};
}

/// The sorted cells of a piece whose stored cell is `stored`.
std::array<Cell, 4> covered(Piece piece, int facing, Cell stored) {
  // Facing north, around the centre, in the order of Piece.
  constexpr std::array<std::array<Cell, 4>, kPieceCount> kNorthCells = {{
      {{{0, 0}, {-1, 0}, {1, 0}, {2, 0}}},
      {{{0, 0}, {1, 0}, {0, -1}, {-1, -1}}},
      {{{0, 0}, {-1, 0}, {0, -1}, {1, -1}}},
      {{{0, 0}, {1, 0}, {0, -1}, {1, -1}}},
      {{{0, 0}, {-1, 0}, {1, 0}, {0, -1}}},
      {{{0, 0}, {-1, 0}, {1, 0}, {1, -1}}},
      {{{0, 0}, {-1, 0}, {1, 0}, {-1, -1}}},
  }};
  const Cell offset = stored_offset(piece, facing);
  const int clockwise_turns = (kNorth - facing + 4) % 4;
  std::array<Cell, 4> found = kNorthCells[static_cast<int>(piece)];
  for (Cell& cell : found) {
    for (int turn = 0; turn < clockwise_turns; ++turn) cell = {-cell.y, cell.x};
    cell = {cell.x + stored.x - offset.x, cell.y + stored.y - offset.y};
  }
  std::ranges::sort(found);
  return found;
}

/// The field that the next page's difference starts from.
Tiles field_after(FumenPage page) {
  if (!page.lock) return page.field;
  if (page.piece) {
    for (const Cell cell : page.piece->cells) page.at(cell) = tile_of(page.piece->piece);
  }
  const auto row = [&](int y) { return std::span(&page.at({0, y}), kWidth); };
  const auto garbage = row(kHeight).begin();
  for (int y = FumenPage::kTop; y < kHeight; ++y) {
    if (std::ranges::count(row(y), Tile::empty) > 0) continue;
    std::shift_right(page.field.data(), row(y).data() + kWidth, kWidth);
    std::ranges::fill(row(FumenPage::kTop), Tile::empty);
  }
  if (page.rise) {
    std::shift_left(page.field.begin(), page.field.end(), kWidth);
    std::fill_n(garbage, kWidth, Tile::empty);
  }
  for (int y = FumenPage::kTop; page.mirror && y < kHeight; ++y) std::ranges::reverse(row(y));
  return page.field;
}

/// Applies a difference to `field`, and returns how many later pages leave theirs out.
int read_field(DigitReader& reader, Tiles& field) {
  for (int cell = 0; cell < FumenPage::kCells;) {
    const int run = reader.take(2);
    if (cell == 0 && run == kUnchangedField) return reader.take(1);
    const int end = cell + run % FumenPage::kCells + 1;
    if (end > FumenPage::kCells)
      reader.fail(tr("the fumen is damaged: a field has too many cells"));
    for (; cell < end; ++cell) {
      const int code = code_of(field[cell]) + run / FumenPage::kCells - kNoChange;
      if (code < 0 || code >= std::ssize(kTiles)) {
        reader.fail(tr("the fumen is damaged: a cell has no colour"));
      }
      field[cell] = kTiles[code];
    }
  }
  return 0;
}

void read_action(DigitReader& reader, FumenPage& page) {
  const int action = reader.take(3);
  const int stored = action / 32 % FumenPage::kCells;
  const int flags = action / 32 / FumenPage::kCells;
  if (action % 8 != 0) {
    const auto piece = static_cast<Piece>(kTiles[action % 8]);
    page.piece = {piece, covered(piece, action / 8 % 4,
                                 {stored % kWidth, stored / kWidth + FumenPage::kTop})};
    for (const Cell cell : page.piece->cells) {
      if (cell.x < 0 || cell.x >= kWidth || cell.y < FumenPage::kTop || cell.y >= kHeight) {
        reader.fail(tr("the fumen is damaged: a piece lies outside the field"));
      }
    }
  }
  page.rise = (flags & kRise) != 0;
  page.mirror = (flags & kMirror) != 0;
  page.lock = (flags & kNoLock) == 0;
  if ((flags & kHasComment) != 0) page.comment = reader.take_comment();
}

void write_field(DigitWriter& writer, const Tiles& before, const Tiles& after) {
  const auto change = [&](int cell) {
    return code_of(after[cell]) - code_of(before[cell]) + kNoChange;
  };
  for (int first = 0, end = 0; first < FumenPage::kCells; first = end) {
    while (end < FumenPage::kCells && change(end) == change(first)) ++end;
    writer.put(change(first) * FumenPage::kCells + end - first - 1, 2);
  }
}

/// The piece's part of an action.
int piece_code(const FumenPage::Placed& placed) {
  for (const int facing : {kNorth, kEast, kSouth, kWest}) {
    const Cell first = covered(placed.piece, facing, {}).front();
    const Cell stored = {placed.cells.front().x - first.x, placed.cells.front().y - first.y};
    if (covered(placed.piece, facing, stored) != placed.cells) continue;
    return code_of(tile_of(placed.piece)) + 8 * facing +
           32 * ((stored.y - FumenPage::kTop) * kWidth + stored.x);
  }
  throw std::invalid_argument("the cells are not the piece's shape");
}

void write_action(DigitWriter& writer, const FumenPage& page, bool guideline_colours) {
  const int flags = (page.rise ? kRise : 0) | (page.mirror ? kMirror : 0) |
                    (guideline_colours ? kGuidelineColours : 0) | (page.comment ? kHasComment : 0) |
                    (page.lock ? 0 : kNoLock);
  writer.put((page.piece ? piece_code(*page.piece) : 0) + 32 * FumenPage::kCells * flags, 3);
  if (page.comment) writer.put_comment(*page.comment);
}

}  // namespace
}  // namespace fumen

FumenPage::FumenPage(const Stack& stack, const Stack& hidden) : FumenPage() {
  for (int y = kTop; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      at({x, y}) = y < 0 ? hidden.at({x, y + kHeight}) : stack.at({x, y});
    }
  }
}

std::vector<FumenPage> decode_fumen(std::string_view text, std::string_view name) {
  fumen::DigitReader reader(text, name);
  std::vector<FumenPage> pages;
  int omitted = 0;
  do {
    // Digits after a gap are more of a wrapped fumen if they make a page, and otherwise words.
    const bool may_be_words = !pages.empty() && omitted == 0 && reader.may_end_here();
    const std::size_t start = reader.position();
    FumenPage page;
    if (!pages.empty()) page.field = fumen::field_after(pages.back());
    try {
      omitted = omitted > 0 ? omitted - 1 : fumen::read_field(reader, page.field);
      fumen::read_action(reader, page);
    } catch (const FileError&) {
      if (may_be_words) break;
      throw;
    }
    if (may_be_words && reader.took_words(start)) break;  // Some happen to make a page.
    if (pages.size() == kMaxFumenPages) {
      reader.fail(tr("the fumen is over the limit of {most} pages", {{"most", kMaxFumenPages}}));
    }
    pages.push_back(std::move(page));
  } while (!reader.done() || omitted > 0);
  return pages;
}

std::string encode_fumen(std::span<const FumenPage> pages, Ruleset rules) {
  fumen::DigitWriter writer;
  fumen::Tiles field = FumenPage().field;
  std::size_t omitted_at = 0;  // The count of pages that leave their field out, or 0 for none.
  for (const FumenPage& page : pages) {
    const bool unchanged = page.field == field;
    if (!unchanged || omitted_at == 0 || !writer.add_one(omitted_at)) {
      fumen::write_field(writer, field, page.field);
      omitted_at = unchanged ? writer.put(0, 1) : 0;
    }
    // Viewers take the colours from the first page.
    fumen::write_action(writer, page, &page == pages.data() && rules == Ruleset::guideline);
    field = fumen::field_after(page);
  }
  return writer.text();
}

}  // namespace yokotame
