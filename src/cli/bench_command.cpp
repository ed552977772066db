#include <fmt/format.h>
#include <fmt/ranges.h>

#include "ai/sega/eval/instruction_sets.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/progress.hpp"
#include "cli/table.hpp"
#include "sim/bench.hpp"

namespace yokotame::cli {
namespace {

constexpr int kSamplePieces = 500;

std::string duration_text(double seconds) {
  if (seconds < 1e-6) return fmt::format("{:.1f} ns", seconds * 1e9);
  return seconds < 1e-3 ? fmt::format("{:.1f} us", seconds * 1e6)
                        : fmt::format("{:.1f} ms", seconds * 1e3);
}

void print_speeds(const std::vector<bench::Speed>& speeds) {
  Table table("lrrr", {"One core, human hand", "A second", "Each", "In engine frames"});
  for (const bench::Speed& speed : speeds) {
    table.add({speed.what, grouped(speed.per_second, 0), duration_text(1 / speed.per_second),
               grouped(speeds.front().per_second / speed.per_second, 0)});
  }
  table.print();
}

}  // namespace

int bench_command(CommandLine& line) {
  const std::string usable = fmt::format("{}", fmt::join(instruction_sets(), ", "));
  std::string set = instruction_sets().front();
  int milliseconds = 500;
  bool json = false;
  line.option("--isa", "NAME", fmt::format("The instruction set: {} (default {})", usable, set),
              [&](const std::string& word) {
                if (!use_instruction_set(word))
                  throw UsageError(must_be("--isa", "one of " + usable, word));
                set = word;
              });
  line.number("--milliseconds", milliseconds, 1, 60'000, "Processor time for each measurement");
  line.toggle("--json", json, "Print one JSON object");
  line.parse();

  const std::string signature = fmt::format("{:016x}", bench::signature(kFlawless));
  const std::string master_signature = fmt::format("{:016x}", bench::signature(kMaster));
  const bench::Sample sample = bench::sample_game(kSamplePieces);
  ProgressBar bar;
  const auto speeds = bench::measure(sample, milliseconds / 1000.0,
                                     [&](double share) { bar.show(share, "measuring"); });
  const auto [placements, missed] = bench::count_misses(sample);
  const bench::SlowestPath slowest = bench::slowest_path(4 * milliseconds / 1000.0);
  bar.wipe();

  if (json) {
    Json per_second;
    for (const bench::Speed& speed : speeds) per_second[speed.key] = speed.per_second;
    print_json({{"isa", set},
                {"revision", kLatestRevision},
                {"per_second", per_second},
                {"tucks", slowest.paths},
                {"slowest_tuck_seconds", slowest.seconds},
                {"placements", placements},
                {"quick_generator_misses", missed},
                {"signature", signature},
                {"master_signature", master_signature}});
    return kDone;
  }
  print_speeds(speeds);
  fmt::print("\nThe quick generator misses {} of {} placements ({}).\n", grouped(missed),
             grouped(placements),
             percent(static_cast<double>(missed) / static_cast<double>(placements)));
  fmt::print("The slowest of {} paths under overhangs takes {}.\n", grouped(slowest.paths),
             duration_text(slowest.seconds));
  fmt::print("Instruction set: {}\nSignature: {}\nSignature as master: {}\n", set, signature,
             master_signature);
  return kDone;
}

}  // namespace yokotame::cli
