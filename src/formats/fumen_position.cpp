// What a fumen means as a position of this game.

#include <fmt/format.h>

#include "formats/fumen.hpp"
#include "formats/text.hpp"
#include "formats/unicode.hpp"
#include "game/any_game.hpp"
#include "game/sega/rules.hpp"

namespace yokotame {
namespace {

constexpr std::string_view kQuizMark = "#Q=";

void place_fumen_rows(const FumenPage& page, std::string_view name, Setup& setup) {
  setup.stack = setup.hidden_rows = {};
  for (int y = kHeight - 1; y >= FumenPage::kTop; --y) {
    Stack& stack = y < 0 ? setup.hidden_rows : setup.stack;
    for (int x = 0; x < kWidth; ++x) stack.set({x, (y + kHeight) % kHeight}, page.at({x, y}));
    if (stack.board().full_rows() != 0) {
      throw FileError(tr("{file}: row {row} of the fumen, counting from the floor, is full",
                         {{"file", name}, {"row", kHeight - y}}));
    }
  }
  if (setup.rules != Ruleset::guideline && !setup.hidden_rows.board().empty()) {
    throw FileError(
        tr("{file}: the fumen has blocks above row 20, which only Guideline rules allow",
           {{"file", name}}));
  }
}

/// The number after "Lv" or "level", where that is a word of its own.
std::optional<std::int64_t> level_in(std::string_view comment) {
  constexpr std::string_view kLevelInKatakana = "\xE3\x83\xAC\xE3\x83\x99\xE3\x83\xAB";
  constexpr std::array<std::string_view, 4> kWords = {"level", "lvl", "lv", kLevelInKatakana};
  const std::string text = in_lower_case(comment);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at > 0 && text[at - 1] >= 'a' && text[at - 1] <= 'z') continue;
    for (const std::string_view word : kWords) {
      std::string_view rest = std::string_view(text).substr(at);
      if (!rest.starts_with(word)) continue;
      rest.remove_prefix(std::min(rest.find_first_not_of(".:= ", word.size()), rest.size()));
      const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
      if (const auto level = whole_number(digits, 0, kMaxLevel)) return level;
    }
  }
  return std::nullopt;
}

}  // namespace

Quiz quiz_in(const FumenPage& page) {
  Quiz quiz;
  const std::string comment = folded(page.comment.value_or(""));
  std::string_view rest = trimmed(comment);
  if (!rest.starts_with(kQuizMark)) return quiz;
  rest = rest.substr(0, rest.find(';')).substr(kQuizMark.size());
  const std::size_t current = std::min(rest.find('('), rest.size());
  for (const char c : rest.substr(0, current)) {
    if (const std::optional<Piece> piece = piece_from_letter(c)) quiz.hold = piece;
  }
  rest.remove_prefix(current);
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
    // A remark with no semicolon before it.
    if (word.find_first_not_of("()IOTLJSZiotljsz,") != std::string_view::npos) break;
    for (const char c : word) {
      if (const std::optional<Piece> piece = piece_from_letter(c)) quiz.pieces.push_back(*piece);
    }
  }
  return quiz;
}

void deal_first(Setup& setup, std::span<const Piece> pieces) {
  std::vector<Piece> queue(pieces.begin(), pieces.end());
  setup.queue.clear();
  if (queue.empty()) return;
  for (const Piece piece : dealt_pieces(setup, 0, sega::kListLength)) queue.push_back(piece);
  setup.queue = std::move(queue);
}

Setup parse_fumen(std::string_view text, std::string_view name, Setup base) {
  const std::vector<FumenPage> pages = decode_fumen(text, name);
  place_fumen_rows(pages.front(), name, base);
  base.level = static_cast<int>(level_in(pages.front().comment.value_or("")).value_or(base.level));

  auto [hold, pieces] = quiz_in(pages.front());
  base.hold = base.rules == Ruleset::guideline ? hold : std::nullopt;
  if (pieces.empty()) {
    for (const FumenPage& page : pages) {
      // A piece that does not lock is shown again on the next page.
      if (page.piece && (page.lock || &page == &pages.back())) pieces.push_back(page.piece->piece);
    }
  }
  if (!pieces.empty()) deal_first(base, pieces);
  return base;
}

std::string format_fumen(const Setup& position, std::optional<Pose> active) {
  if (const int hidden = position.hidden_rows.board().height(); hidden > -FumenPage::kTop) {
    throw FileError(tr("a fumen has room for {most} rows, and this stack has {rows}",
                       {{"most", kHeight - FumenPage::kTop}, {"rows", kHeight + hidden}}));
  }
  FumenPage page(position.stack, position.hidden_rows);
  if (active) page.piece = {active->piece, cells(*active)};
  std::string pieces;
  for (const Piece piece : position.queue) pieces += letter(piece);
  page.comment = fmt::format("Lv{}", position.level);
  if (!pieces.empty() || position.hold) {
    const std::size_t current = std::min<std::size_t>(pieces.size(), 1);
    page.comment = fmt::format("{}[{}]({}){};{}", kQuizMark,
                               position.hold ? std::string(1, letter(*position.hold)) : "",
                               pieces.substr(0, current), pieces.substr(current), *page.comment);
  }
  return encode_fumen({&page, 1}, position.rules);
}

}  // namespace yokotame
