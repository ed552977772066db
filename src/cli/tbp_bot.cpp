#include "cli/tbp_bot.hpp"

#include <fmt/format.h>

#include "ai/guideline/planner.hpp"
#include "formats/text.hpp"
#include "game/guideline/names.hpp"

namespace yokotame::cli {
namespace tbp {
namespace {

/// Its maps keep a line with a great many keys quick to read, as Json's lists would not.
using Message = nlohmann::json;

[[noreturn]] void refuse(std::string_view what, std::string_view allowed, const Message& value) {
  // Writing out a deeply nested value would recurse.
  const std::string found =
      value.is_structured()
          ? fmt::format("this {}", value.type_name())
          : in_quotes(value.is_string() ? value.get<std::string>() : value.dump());
  throw BadMessage(fmt::format("{} must be {}, not {}", what, allowed, found));
}

const Message& member(const Message& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end()) throw BadMessage(fmt::format("'{}' is missing", key));
  return *found;
}

/// Null if it is not there.
const Message& optional_member(const Message& object, const char* key) {
  static const Message null;
  return object.contains(key) ? object[key] : null;
}

int number_in(const Message& value, std::string_view what, int least, int most) {
  if (!value.is_number_integer() || value.get<double>() < least || value.get<double>() > most) {
    refuse(what, number_range(least, most), value);
  }
  return value.get<int>();
}

template <typename Enum>
Enum name_in(const Message& value, std::string_view what) {
  const auto found = value.is_string() ? from_name<Enum>(value.get<std::string>()) : std::nullopt;
  if (!found) refuse(what, one_of<Enum>(), value);
  return *found;
}

Piece piece_in(const Message& value, std::string_view what) {
  const std::string word = value.is_string() ? value.get<std::string>() : "";
  const auto piece = word.size() == 1 ? piece_from_letter(word[0]) : std::nullopt;
  if (!piece) refuse(what, "one of I O T L J S Z", value);
  return *piece;
}

guideline::Field field_in(const Message& board) {
  if (!board.is_array() || board.size() != guideline::kRows) refuse("'board'", "40 rows", board);
  guideline::Field field;
  for (int y = 0; y < guideline::kRows; ++y) {
    const Message& row = board[y];
    if (!row.is_array() || row.size() != kWidth) refuse(fmt::format("row {}", y), "10 cells", row);
    for (int x = 0; x < kWidth; ++x) {
      if (row[x].is_null()) continue;
      if (!row[x].is_string()) refuse("a cell", "null or a letter", row[x]);
      field.columns[x] |= guideline::kFloorBit >> y;
    }
  }
  return field;
}

guideline::Observation game_in(const Message& start) {
  constexpr int kLongestCombo = 1'000'000'000;
  guideline::Observation game{field_in(member(start, "board")), {}};
  const Message& queue = member(start, "queue");
  if (!queue.is_array()) refuse("'queue'", "a list of pieces", queue);
  for (const Message& piece : queue) game.queue.push_back(piece_in(piece, "a piece of 'queue'"));
  if (const Message& hold = optional_member(start, "hold"); !hold.is_null()) {
    game.hold = piece_in(hold, "'hold'");
  }
  if (const Message& combo = optional_member(start, "combo"); !combo.is_null()) {
    game.chain.clears = number_in(combo, "'combo'", 0, kLongestCombo);
  }
  if (const Message& chain = optional_member(start, "back_to_back"); !chain.is_null()) {
    if (!chain.is_boolean()) refuse("'back_to_back'", "true or false", chain);
    game.chain.back_to_back = chain.get<bool>();
  }
  return game;
}

guideline::Placement placement_in(const Message& move) {
  const Message& location = member(move, "location");
  const auto facing = name_in<guideline::Facing>(member(location, "orientation"), "'orientation'");
  const Message& spin = optional_member(move, "spin");
  return {guideline::centred_at(piece_in(member(location, "type"), "the location's 'type'"),
                                static_cast<int>(facing),
                                {number_in(member(location, "x"), "'x'", 0, kWidth - 1),
                                 number_in(member(location, "y"), "'y'", 0, guideline::kRows - 1)}),
          spin.is_null() ? guideline::Spin::none : name_in<guideline::Spin>(spin, "'spin'")};
}

Json move_json(guideline::Placement placement) {
  const guideline::Location at = placement.location;
  return {{"location",
           {{"type", std::string{letter(at.piece)}},
            {"orientation", name_of(static_cast<guideline::Facing>(at.turn))},
            {"x", centre_of(at).x},
            {"y", centre_of(at).y}}},
          {"spin", name_of(placement.spin)}};
}

}  // namespace
}  // namespace tbp

std::optional<Json> TbpBot::hear(std::string_view line) {
  if (line.size() > kLongestLine) throw BadMessage("the line is longer than 1 MiB");
  if (line.find_first_not_of(" \t\r") == std::string_view::npos) return std::nullopt;
  const auto message = tbp::Message::parse(line, nullptr, false);
  if (!message.is_object()) throw BadMessage(must_be("a line", "one JSON object", line));
  const tbp::Message& type = tbp::member(message, "type");
  if (!type.is_string()) tbp::refuse("'type'", "a string", type);

  if (type == "rules") return Json{{"type", "ready"}};
  if (type == "suggest") return suggest();
  if (type == "start") {
    game_ = tbp::game_in(message);
    game_->may_hold = holds_;
  } else if (type == "play") {
    play(tbp::placement_in(tbp::member(message, "move")));
  } else if (type == "new_piece") {
    game("new_piece").queue.push_back(tbp::piece_in(tbp::member(message, "piece"), "'piece'"));
  } else if (type == "stop") {
    game_.reset();
  } else if (type == "quit") {
    quit_ = true;
  }
  return std::nullopt;
}

guideline::Observation& TbpBot::game(std::string_view needed_by) {
  if (!game_) throw BadMessage(fmt::format("'{}' needs a game: send 'start' first", needed_by));
  return *game_;
}

Json TbpBot::suggest() {
  guideline::Observation seen = game("suggest");
  seen.queue.resize(std::min<std::size_t>(seen.queue.size(), 1 + guideline::kPreviews));
  Json moves = Json::array();
  if (!seen.queue.empty()) {
    const guideline::Planner planner(seen.field, {guideline::spawn_location(seen.queue[0])},
                                     seen.swap());
    for (const std::size_t option : best_first(agent_->rate(seen, planner.placements()))) {
      moves.push_back(tbp::move_json(planner.placements()[option]));
    }
  }
  return {{"type", "suggestion"}, {"moves", moves}};
}

/// The host's rules may allow moves that ours do not, so any that fits is believed.
void TbpBot::play(guideline::Placement placement) {
  guideline::Observation next = game("play");
  const auto take = [&] {
    if (next.queue.empty()) throw BadMessage("the queue has no piece for this move");
    const Piece first = next.queue.front();
    next.queue.erase(next.queue.begin());
    return first;
  };
  const Piece piece = placement.location.piece;
  if (const Piece first = take(); first != piece) {
    if ((next.hold ? *next.hold : take()) != piece) {
      throw BadMessage(fmt::format("{} is neither the piece in play nor the one that hold gives",
                                   letter(piece)));
    }
    next.hold = first;
  }
  if (!next.field.fits(placement.location)) throw BadMessage("the move does not fit on the board");
  next.chain.extend(next.field.lock(placement.location), placement.spin, false);
  game_ = std::move(next);
}

}  // namespace yokotame::cli
