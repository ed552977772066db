#include <fmt/format.h>

#include "ai/guideline/movegen.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "platform/clock.hpp"

namespace yokotame::cli {
namespace {

/// Twelve pieces would already take years, and thirteen could overflow the count.
constexpr std::size_t kLongestPerft = 12;

std::vector<Piece> perft_queue(const std::string& letters) {
  std::vector<Piece> queue;
  for (std::string_view rest = letters; !rest.empty();) {
    const std::string_view character = take_character(rest);
    const std::optional<Piece> piece = piece_from_letter(character.front());
    if (!piece) throw UsageError(must_be("a piece", "one of I O T L J S Z", character));
    queue.push_back(*piece);
  }
  if (queue.empty() || queue.size() > kLongestPerft) {
    throw UsageError(must_be("QUEUE", fmt::format("1 to {} pieces", kLongestPerft), letters));
  }
  return queue;
}

}  // namespace

int perft_command(CommandLine& line) {
  std::string letters;
  bool spins = false;
  bool json = false;
  line.argument("QUEUE", letters, "The pieces in order, such as IOLJSZT");
  line.toggle("--spins", spins, "Count a T placement once for each class: none, mini and full");
  line.toggle("--json", json, "Print one JSON object, with the time taken");
  line.footer(
      "The well starts empty, there is no hold, and placements that cover the same cells\n"
      "count once. It uses one core. Each further piece takes about 25 times as long.");
  line.parse();

  letters = folded(letters);
  const std::vector<Piece> queue = perft_queue(letters);
  const Time began = steady_time();
  const std::uint64_t count =
      guideline::perft(queue, spins ? guideline::Spins::apart : guideline::Spins::ignored);
  if (json) {
    print_json({{"queue", letters},
                {"spins", spins},
                {"count", count},
                {"seconds", in_seconds(steady_time() - began)}});
  } else {
    fmt::print("{}\n", count);
  }
  return kDone;
}

}  // namespace yokotame::cli
