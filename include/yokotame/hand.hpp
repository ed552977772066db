#pragma once

#include <array>
#include <cstdint>

namespace yokotame {

/// How the AI may work the controls. docs/planner.md gives each limit.
enum class Hand : std::uint8_t {
  tas,    ///< No limit.
  mash,   ///< Taps 30 times a second and never charges.
  human,  ///< Taps a few times a second, so it must charge.
  naive,  ///< Not a limit but a habit: steers for a straight drop, and hopes.
};

inline constexpr int kFewestTaps = 3;
inline constexpr int kUsualTaps = 6;
inline constexpr int kMostTaps = 15;
inline constexpr int kMaxReaction = 60;
inline constexpr int kMaxJitter = 10;
inline constexpr int kAlwaysSlips = 10'000;

/// How well a hand does what its limit allows. A new value is flawless.
struct Skill {
  enum class Preset : std::uint8_t { beginner, regular, master, flawless };

  Preset preset = Preset::flawless;  ///< The two lesser ones also think less.
  int taps = kUsualTaps;             ///< The most taps a second of the human hand.
  int reaction = 0;  ///< Frames before anything new on the screen can change an input.
  int jitter = 0;    ///< Each change of input comes up to this many frames late.
  int slips = 0;     ///< Of 10,000 taps and presses, those that are missed or doubled.

  /// Whether a piece can end up elsewhere than was meant, or be chosen without the preview.
  constexpr bool is_fallible() const { return reaction > 0 || jitter > 0 || slips > 0; }

  bool operator==(const Skill&) const = default;
};

inline constexpr Skill kBeginner = {Skill::Preset::beginner, 3, 30, 7, 400};
inline constexpr Skill kRegular = {Skill::Preset::regular, 5, 20, 5, 150};
inline constexpr Skill kMaster = {Skill::Preset::master, 6, 15, 3, 50};
inline constexpr Skill kFlawless = {};

constexpr Skill skill_of(Skill::Preset preset) {
  return std::array{kBeginner, kRegular, kMaster, kFlawless}[static_cast<std::size_t>(preset)];
}

}  // namespace yokotame
