#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "yokotame/input.hpp"

/// A list of inputs as the things that a hand does, each of which could have come at another time.
namespace yokotame::review {

/// A push that lasts longer than this is a hold.
inline constexpr int kLongestTap = 12;

struct InputChange {
  enum class Kind : std::uint8_t {
    lever,  ///< The lever goes to a new position.
    push,   ///< The lever goes to a side or down, and comes back.
    press,  ///< A button goes down, and comes up.
  };

  Kind kind = Kind::lever;
  int at = 0;   ///< The index of its first frame.
  int end = 0;  ///< The index of the first frame on which that input is over.
};

/// In order of time. `before` is the input of the frame before the first.
std::vector<InputChange> changes_of(Input before, std::span<const Input> inputs);

/// `inputs` with one change `by` frames later, or earlier if that is negative, and the others as
/// they were. Nothing if it would swallow another change or leave the list.
std::optional<std::vector<Input>> with_moved(std::span<const Input> inputs, InputChange change,
                                             int by);
/// The same, but all that comes after the change moves with it.
std::optional<std::vector<Input>> with_rest_moved(std::span<const Input> inputs, InputChange change,
                                                  int by);
/// `inputs` without a push or a press.
std::vector<Input> without(std::span<const Input> inputs, InputChange change);

}  // namespace yokotame::review
