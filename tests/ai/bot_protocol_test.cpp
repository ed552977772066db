#include <doctest/doctest.h>

#include "ai/positions.hpp"
#include "ai/sega/bot/protocol.hpp"
#include "support/files.hpp"

namespace yokotame::test::bot_protocol {
namespace {

std::string refusal(std::string_view line) {
  try {
    bot::parse_reply(line, 2);
  } catch (const BotError& error) {
    return error.what();
  }
  return "";
}

TEST_CASE("a question has the stack, the pieces, and what each placement leaves") {
  const Observation seen = {
      .board = stack_of({"G.........", "GGG....GGG"}).board(), .preview = Piece::T, .level = 15};
  const Pose flat = seen.board.dropped({Piece::I, 0, 3, 0});
  CHECK(bot::format_question(seen, {&flat, 1}) ==
        R"({"version":1,"rows":["G.........","GGG....GGG"],"piece":"I","preview":"T","level":15,)"
        R"("lines":0,"score":0,"placements":[{"cells":[[3,19],[4,19],[5,19],[6,19]],"cleared":1,)"
        R"("rows":["G........."]}]})"
        "\n");
}

TEST_CASE("a reply may have terms in either shape, and keys that mean nothing here") {
  for (const char* terms : {R"([{"a": 1}, {"a": -2.5}])", R"({"a": [1, -2.5]})"}) {
    const bot::Reply reply = bot::parse_reply(
        R"({"x": 0, "values": [1, 2e3], "terms": )" + std::string(terms) + "}\r", 2);
    CHECK(reply.values == std::vector{1.0, 2000.0});
    CHECK(reply.terms[1].at(0).value == -2.5);
  }
}

TEST_CASE("a bad reply is refused with its cause") {
  CHECK(contains(refusal("thinking..."), "not 'thinking...'"));
  CHECK(contains(refusal(R"({"values": [NaN, 1]})"), "finite"));
  CHECK(contains(refusal(R"({"values": [1e999, 1]})"), "finite"));
  CHECK(contains(refusal(R"({"values": [1]})"), "must have 2 items"));
  CHECK(contains(refusal(R"({"values": [1, "2"]})"), "a JSON string"));
  CHECK(contains(refusal(R"({"values": [1, 2], "terms": [1, 2]})"), "object of named numbers"));
  CHECK(contains(refusal(std::string(100'000, '[')), "JSON object"));
}

TEST_CASE("values keep their order in any scale, beside any penalty") {
  const std::vector<double> plain = {3, 1, 2, 2, 2.000001, -4};
  for (const double factor : {1e-200, 1.0, 1e200}) {
    std::vector<double> values = {-1.7e308, -1.6e308};
    for (const double value : plain) values.push_back(value * factor);
    const bot::Scale scale(values);
    for (const double a : values) {
      for (const double b : values) CHECK((scale.value_of(a) < scale.value_of(b)) == (a < b));
    }
    CHECK(scale.gap_of(scale.value_of(3 * factor) - scale.value_of(2 * factor)) / factor ==
          doctest::Approx(1).epsilon(1e-4));
  }
}

}  // namespace
}  // namespace yokotame::test::bot_protocol
