#include "formats/game_index.hpp"

#include <fmt/format.h>

#include <limits>

#include "formats/settings_lines.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

constexpr std::string_view kGameIndexFormat = "yokotame-games";

}  // namespace

GameIndex parse_game_index(std::string_view bytes, std::string_view name) {
  LineReader reader(bytes, name);
  reader.header(kGameIndexFormat, kGameIndexVersion);
  GameIndex index;
  while (auto field = next_field_before_end(reader)) {
    constexpr std::int64_t kMost = std::numeric_limits<std::int64_t>::max();
    const auto number = [&](std::string_view what, std::int64_t least, std::int64_t most) {
      return reader.number(take_word(field->value), what, least, most);
    };
    if (field->key != "game") reader.fail(tr(R"(expected "game:" or "end")"));
    const GameSummary game = {
        number(tr("the size"), 0, kMost),
        number(tr("the date"), -kMost, kMost),
        reader.choice<Ruleset>(take_word(field->value), "rules"),
        number("frames", 0, kMost),
        number("pieces", 0, kMost),
        number("score", 0, kMost),
        number("lines", 0, kMost),
        static_cast<int>(number("level", 0, std::numeric_limits<int>::max()))};
    const std::string_view rest = trimmed(field->value);
    if (rest.empty()) reader.fail(tr("the game has no name"));
    index.insert_or_assign(index.end(), reader.text_value(8), game);
  }
  return index;
}

std::string format_game_index(const GameIndex& index) {
  std::string text = fmt::format("{} {}\n", kGameIndexFormat, kGameIndexVersion);
  for (const auto& [name, game] : index) {
    text += fmt::format("game: {} {} {} {} {} {} {} {} {}\n", game.bytes, game.modified,
                        name_of(game.rules), game.frames, game.pieces, game.score, game.lines,
                        game.level, escape_text(name));
  }
  return text + "end\n";
}

}  // namespace yokotame
