#pragma once

#include <span>
#include <vector>

#include "game/any_game.hpp"

namespace yokotame {

/// One step of a way to a placement, as a player would learn it.
struct HintMark {
  enum class Kind : std::uint8_t {
    hold,  ///< Keep the lever to one side, so that the piece slides.
    tap,
    press,
    land,  ///< Wait for the piece to come down on something.
  };

  Kind kind = Kind::tap;
  Input input{};  ///< The lever's position, or the button.
  int times = 1;

  bool operator==(const HintMark&) const = default;
};

/// The steps that `inputs` take with the next piece to lock. What has no effect is left out.
std::vector<HintMark> marks_of(AnyGame game, std::span<const Input> inputs);

}  // namespace yokotame
