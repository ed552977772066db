#include "cli/tbp_bot.hpp"

#include <fmt/format.h>

#include "ai/guideline/planner.hpp"
#include "formats/text.hpp"
#include "game/guideline/names.hpp"

namespace yokotame::cli {
namespace {

/// Its maps keep a line with a great many keys quick to read, as Json's lists would not.
using HostMessage = nlohmann::json;

[[noreturn]] void refuse_value(std::string_view what, std::string_view allowed,
                               const HostMessage& value) {
  // Writing out a deeply nested value would recurse.
  const std::string found =
      value.is_structured()
          ? fmt::format("this {}", value.type_name())
          : in_quotes(value.is_string() ? value.get<std::string>() : value.dump());
  throw BadMessage(fmt::format("{} must be {}, not {}", what, allowed, found));
}

const HostMessage& member(const HostMessage& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end()) throw BadMessage(fmt::format("'{}' is missing", key));
  return *found;
}

/// Null if it is not there.
const HostMessage& optional_member(const HostMessage& object, const char* key) {
  static const HostMessage null;
  return object.contains(key) ? object[key] : null;
}

int number_in(const HostMessage& value, std::string_view what, int least, int most) {
  if (!value.is_number_integer() || value.get<double>() < least || value.get<double>() > most) {
    refuse_value(what, number_range(least, most), value);
  }
  return value.get<int>();
}

template <typename Enum>
Enum name_in(const HostMessage& value, std::string_view what) {
  const auto found = value.is_string() ? from_name<Enum>(value.get<std::string>()) : std::nullopt;
  if (!found) refuse_value(what, one_of<Enum>(), value);
  return *found;
}

Piece piece_in(const HostMessage& value, std::string_view what) {
  const std::string word = value.is_string() ? value.get<std::string>() : "";
  const auto piece = word.size() == 1 ? piece_from_letter(word[0]) : std::nullopt;
  if (!piece) refuse_value(what, "one of I O T L J S Z", value);
  return *piece;
}

guideline::Field field_in(const HostMessage& board) {
  if (!board.is_array() || board.size() != guideline::kRows)
    refuse_value("'board'", "40 rows", board);
  guideline::Field field;
  for (int y = 0; y < guideline::kRows; ++y) {
    const HostMessage& row = board[y];
    if (!row.is_array() || row.size() != kWidth)
      refuse_value(fmt::format("row {}", y), "10 cells", row);
    for (int x = 0; x < kWidth; ++x) {
      if (row[x].is_null()) continue;
      if (!row[x].is_string()) refuse_value("a cell", "null or a letter", row[x]);
      field.columns[x] |= guideline::kFloorBit >> y;
    }
  }
  return field;
}

guideline::Observation game_in(const HostMessage& start) {
  constexpr int kLongestCombo = 1'000'000'000;
  guideline::Observation game{field_in(member(start, "board")), {}};
  const HostMessage& queue = member(start, "queue");
  if (!queue.is_array()) refuse_value("'queue'", "a list of pieces", queue);
  for (const HostMessage& piece : queue)
    game.queue.push_back(piece_in(piece, "a piece of 'queue'"));
  if (const HostMessage& hold = optional_member(start, "hold"); !hold.is_null()) {
    game.hold = piece_in(hold, "'hold'");
  }
  if (const HostMessage& combo = optional_member(start, "combo"); !combo.is_null()) {
    game.chain.clears = number_in(combo, "'combo'", 0, kLongestCombo);
  }
  if (const HostMessage& chain = optional_member(start, "back_to_back"); !chain.is_null()) {
    if (!chain.is_boolean()) refuse_value("'back_to_back'", "true or false", chain);
    game.chain.back_to_back = chain.get<bool>();
  }
  return game;
}

guideline::Placement placement_in(const HostMessage& move) {
  const HostMessage& location = member(move, "location");
  const auto facing = name_in<guideline::Facing>(member(location, "orientation"), "'orientation'");
  const HostMessage& spin = optional_member(move, "spin");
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

std::optional<Json> TbpBot::answer(std::string_view line) {
  if (line.size() > kLongestLine) throw BadMessage("the line is longer than 1 MiB");
  if (line.find_first_not_of(" \t\r") == std::string_view::npos) return std::nullopt;
  const auto message = HostMessage::parse(line, nullptr, false);
  if (!message.is_object()) throw BadMessage(must_be("a line", "one JSON object", line));
  const HostMessage& type = member(message, "type");
  if (!type.is_string()) refuse_value("'type'", "a string", type);

  if (type == "rules") return Json{{"type", "ready"}};
  if (type == "suggest") return suggest();
  if (type == "start") {
    game_ = game_in(message);
    game_->may_hold = holds_;
  } else if (type == "play") {
    play(placement_in(member(message, "move")));
  } else if (type == "new_piece") {
    game("new_piece").queue.push_back(piece_in(member(message, "piece"), "'piece'"));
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
    // A host lets the held piece be played even when the first has no room to appear.
    const guideline::Location spawn = spawn_on(seen.field, seen.queue[0], seen.revision)
                                          .value_or(guideline::spawn_location(seen.queue[0]));
    const guideline::Planner planner(seen.field, {spawn}, seen.swap(), seen.revision);
    for (const std::size_t option : best_first(agent_->rate(seen, planner.placements()))) {
      moves.push_back(move_json(planner.placements()[option]));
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
