// How well the coach judges games on the cabinet's seeds.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <ctime>
#include <utility>

#include "ai/planted_errors.hpp"
#include "ai/sega/agents.hpp"
#include "ai/sega/controller.hpp"
#include "ai/sega/review/played_piece.hpp"

namespace yokotame::test {
namespace {

/// The position before the piece with this number, with the pieces that followed as its queue.
Setup position_before(const Movie& movie, std::int64_t number) {
  review::PieceReader reader(sega::Game(movie.setup), movie.runs);
  while (reader.state().pieces < number - 1 && reader.next()) continue;
  Setup setup = {.level = reader.state().level, .stack = reader.state().stack};
  setup.stack.clear_full_rows();
  sega::Dealer dealer(movie.setup);
  for (std::int64_t piece = 1; piece <= number + review::kSavedPieces; ++piece) {
    const Piece dealt = dealer.draw();
    if (piece >= number) setup.queue.push_back(dealt);
  }
  return setup;
}

sega::State end_of(const Movie& movie) {
  review::PieceReader reader(sega::Game(movie.setup), movie.runs);
  while (reader.next()) continue;
  return reader.state();
}

bool is_saved(const Setup& position, const Skill& skill) {
  const Movie movie =
      played_by(AgentKind::survive, {.skill = skill}, position, review::kSavedPieces);
  return end_of(movie).pieces == review::kSavedPieces;
}

}  // namespace

TEST_CASE("lost games") {
  const std::array<HandSettings, 3> hands = {
      {{Hand::naive}, {.skill = kBeginner}, {.skill = kRegular}}};
  int games = 0;
  int named = 0;
  std::array<int, 3> saved{};
  for (std::uint32_t seed = 0; games < 100; ++seed) {
    const Movie movie = played_by(AgentKind::classic, hands[games % hands.size()],
                                  {.seed = seed, .level = 15}, 1000);
    if (end_of(movie).phase != sega::Phase::over) continue;
    const std::optional<review::TopOut> top_out = review::review_movie(movie, {}).top_out;
    REQUIRE(top_out);
    ++games;
    named += static_cast<int>(top_out->piece > 0);
    const Setup before = position_before(movie, top_out->piece);
    saved[0] += static_cast<int>(is_saved(before, kFlawless));
    saved[1] += static_cast<int>(is_saved(before, kMaster));
    saved[2] += static_cast<int>(is_saved(position_before(movie, top_out->piece + 1), kMaster));
  }
  fmt::print(
      "Of {} lost games, {} name a piece. Saved from before it: {} as flawless, {} as "
      "master. From after it: {}\n",
      games, named, saved[0], saved[1], saved[2]);
  CHECK(named == games);
}

TEST_CASE("accuracy by skill") {
  constexpr int kGames = 10;
  double worse = 0;
  for (const Skill& skill : {kBeginner, kRegular, kMaster, kFlawless}) {
    double accuracy = 0;
    std::int64_t pieces = 0;
    std::int64_t choices = 0;
    std::int64_t frames = 0;
    std::clock_t time = 0;
    for (std::uint32_t seed = 0; seed < kGames; ++seed) {
      const Movie movie =
          played_by(AgentKind::score, {.skill = skill}, {.seed = seed, .level = 15}, 500);
      time -= std::clock();
      const review::Review review = review::review_movie(movie, {});
      time += std::clock();
      frames += movie.frames();
      accuracy += summarise(review.pieces).accuracy / kGames;
      pieces += std::ssize(review.pieces);
      choices += std::ranges::count_if(review.pieces, [](const review::PieceReview& piece) {
        return piece.is_mistake() && piece.cause == review::Cause::choice;
      });
    }
    fmt::print(
        "{}: accuracy {:.1f}, {} mistakes of choice in {} pieces, {:.1f} s for ten minutes\n",
        name_of(skill.preset), accuracy, choices, pieces,
        36'000.0 * static_cast<double>(time) / CLOCKS_PER_SEC / static_cast<double>(frames));
    CHECK(std::exchange(worse, accuracy) < accuracy);
  }
}

}  // namespace yokotame::test
