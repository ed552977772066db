// What a fumen means as a position of this game.

#include <fmt/format.h>

#include "formats/fumen.hpp"
#include "formats/text.hpp"
#include "game/any_game.hpp"
#include "game/sega/rules.hpp"

namespace yokotame {
namespace {

constexpr std::string_view kQuizMark = "#Q=";

Stack fumen_stack(const FumenPage& page, std::string_view name) {
  Stack stack;
  for (int y = FumenPage::kTop; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      if (page.at({x, y}) == Tile::empty) continue;
      if (y < 0) throw FileError(fmt::format("{}: the fumen has blocks above row 20", name));
      stack.set({x, y}, page.at({x, y}));
    }
  }
  if (const std::uint32_t full = stack.board().full_rows(); full != 0) {
    throw FileError(fmt::format("{}: row {} of the fumen, counting from the floor, is full", name,
                                std::countr_zero(full) + 1));
  }
  return stack;
}

/// A quiz is "#Q=[HOLD](CURRENT)NEXT;remark". These rules have no hold, so that piece is left out.
std::vector<Piece> quiz_pieces(std::string_view comment) {
  std::vector<Piece> pieces;
  if (!comment.starts_with(kQuizMark)) return pieces;
  const std::string_view quiz = comment.substr(0, comment.find(';'));
  for (const char c : quiz.substr(std::min(quiz.find('('), quiz.size()))) {
    if (const std::optional<Piece> piece = piece_from_letter(c)) pieces.push_back(*piece);
  }
  return pieces;
}

std::optional<std::int64_t> level_in(std::string_view comment) {
  for (std::size_t at = 0; at < comment.size(); ++at) {
    if (!equal_ignoring_case(comment.substr(at, 2), "lv")) continue;
    std::string_view rest = comment.substr(at + 2);
    rest.remove_prefix(std::min(rest.find_first_not_of(". "), rest.size()));
    return whole_number(rest.substr(0, rest.find_first_not_of("0123456789")), 0, kMaxLevel);
  }
  return std::nullopt;
}

}  // namespace

void deal_first(Setup& setup, std::span<const Piece> pieces) {
  std::vector<Piece> queue(pieces.begin(), pieces.end());
  setup.queue.clear();
  if (queue.empty()) return;
  for (const Piece piece : dealt_pieces(setup, 0, sega::kListLength)) queue.push_back(piece);
  setup.queue = std::move(queue);
}

Setup parse_fumen(std::string_view text, std::string_view name, Setup base) {
  const std::vector<FumenPage> pages = decode_fumen(text, name);
  const std::string comment = pages.front().comment.value_or("");
  base.stack = fumen_stack(pages.front(), name);
  base.level = static_cast<int>(level_in(comment).value_or(base.level));

  std::vector<Piece> pieces = quiz_pieces(comment);
  if (pieces.empty()) {
    for (const FumenPage& page : pages) {
      // A piece that does not lock is shown again on the next page.
      if (page.piece && (page.lock || &page == &pages.back())) pieces.push_back(page.piece->piece);
    }
  }
  if (!pieces.empty()) deal_first(base, pieces);
  return base;
}

std::string format_fumen(const Stack& stack, std::span<const Piece> queue, int level,
                         std::optional<Pose> active) {
  FumenPage page(stack);
  if (active) page.piece = {active->piece, cells(*active)};
  std::string quiz;
  for (const Piece piece : queue) {
    quiz += quiz.empty() ? fmt::format("{}[]({})", kQuizMark, letter(piece))
                         : std::string(1, letter(piece));
  }
  page.comment = fmt::format("{}{}Lv{}", quiz, quiz.empty() ? "" : ";", level);
  return encode_fumen({&page, 1});
}

}  // namespace yokotame
