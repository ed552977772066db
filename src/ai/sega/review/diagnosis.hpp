#pragma once

#include <string>

#include "ai/sega/review/judge.hpp"
#include "ai/sega/review/timing.hpp"

namespace yokotame::review {

enum class Fault : std::uint8_t {
  elsewhere,
  no_charge,
  wrong_charge,
  late_charge,
  early,
  late,
  twice
};

/// Why a piece did not go to the best place.
struct Diagnosis {
  Fault fault = Fault::elsewhere;
  Pose best;
  int loss = 0;
  int frames = 0;                 ///< By which the charge or the change was off.
  Lever charge = Lever::neutral;  ///< The one that was needed.
  InputChange change{};           ///< The one that slipped.
  /// Where the player's own inputs lead with the fault put right, if that is a good place.
  std::optional<Pose> meant{};
  /// From the previous lock to `best`: those inputs if they lead there, and otherwise the judge's.
  std::vector<Input> way{};

  Cause cause() const;
};

/// Puts one fault right at a time, and plays the piece again to see whether that was it. The
/// assessment must have a loss.
Diagnosis diagnose(const PlayedPiece& piece, const Assessment& assessment);

/// Why a piece did not go to `target`, where it was known to belong. `way` leads there.
Diagnosis diagnose_miss(const PlayedPiece& piece, Pose target, std::vector<Input> way);

/// Such as "The charge began 4 frames late, so the I caught on the ninth column."
std::string sentence_for(const PlayedPiece& piece, const Diagnosis& diagnosis);

}  // namespace yokotame::review
