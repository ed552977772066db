#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>

namespace yokotame::wells {

/// The weight of a well that has no special need.
inline constexpr int kBasePriority = 100;

/// How the lever is shared. Losses are in the units of the agent's values.
struct Weights {
  // What adds to a well's need.
  int behind = 0;   ///< For each line that it trails the leader by.
  int danger = 0;   ///< For each row of a high stack.
  int urgency = 0;  ///< For a piece that is about to lock.

  int frame = 0;     ///< Lost for each frame that a piece is in play.
  int crowding = 0;  ///< Lost when two pieces will appear on the same frame.
  int spacing = 0;   ///< The frames between two pieces at which that loss ends.

  int voting = 0;  ///< A sequence has a vote if it loses less than this beyond the best.

  bool operator==(const Weights&) const = default;
};

struct WeightField {
  std::string_view key;
  int Weights::*member;
  int most;  ///< The least is 0.
};

/// In the order of the file.
inline constexpr auto kWeightFields = std::to_array<WeightField>({
    {"behind", &Weights::behind, 100},
    {"danger", &Weights::danger, 400},
    {"urgency", &Weights::urgency, 1000},
    {"frame", &Weights::frame, 200},
    {"crowding", &Weights::crowding, 10'000},
    {"spacing", &Weights::spacing, 60},
    {"voting", &Weights::voting, 2000},
});

/// Messages call the file `name`. Throws FileError.
Weights parse_weights(std::string_view bytes, std::string_view name);
std::string format_weights(const Weights& weights);

/// The built-in weights if `path` is empty. Throws FileError.
Weights load_weights(const std::filesystem::path& path);

}  // namespace yokotame::wells
