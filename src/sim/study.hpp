#pragma once

#include <atomic>
#include <optional>

#include "ai/sega/eval/features.hpp"
#include "game/names.hpp"

/// The research game of Scherrer, Ghavamzadeh, Gabillon, Lesner and Geist (JMLR 2015): uniform
/// pieces, no preview, and straight drops from above the well.
namespace yokotame {

enum class Policy : std::uint8_t { dellacherie, bcts, dt10, dt20 };

template <>
inline constexpr auto kNames<Policy> =
    std::to_array<std::string_view>({"dellacherie", "bcts", "dt10", "dt20"});

inline constexpr int kLowestStudyWell = 4;

/// The paper's mean lines in a well of this height, if it gives one.
std::optional<double> published_lines(Policy policy, int height);

struct StudyResult {
  std::int64_t lines = 0;
  std::int64_t pieces = 0;
  bool finished = false;

  bool operator==(const StudyResult&) const = default;
};

/// Plays one game in a well of `height` rows, to its end or until `stop` is set.
StudyResult play_study_game(Policy policy, int height, std::uint64_t seed,
                            const std::atomic<bool>* stop = nullptr);

}  // namespace yokotame
