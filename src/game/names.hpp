#pragma once

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "yokotame/hand.hpp"
#include "yokotame/sega.hpp"

/// The words for enumerations, shared by files, flags and panels.
namespace yokotame {

/// Specialise this with an enumeration's names, in the order of its values.
template <typename Enum>
inline constexpr std::array<std::string_view, 0> kNames{};

template <>
inline constexpr auto kNames<Ruleset> = std::to_array<std::string_view>({"sega", "guideline"});
template <>
inline constexpr auto kNames<Difficulty> =
    std::to_array<std::string_view>({"easy", "normal", "hard", "hardest"});
template <>
inline constexpr auto kNames<Randomizer> = std::to_array<std::string_view>({"cabinet", "uniform"});
template <>
inline constexpr auto kNames<Hand> =
    std::to_array<std::string_view>({"tas", "mash", "human", "naive"});
template <>
inline constexpr auto kNames<Skill::Preset> =
    std::to_array<std::string_view>({"beginner", "regular", "master", "flawless"});
template <>
inline constexpr auto kNames<sega::Phase> =
    std::to_array<std::string_view>({"entry", "active", "clear", "over"});
template <>
inline constexpr auto kNames<Lever> =
    std::to_array<std::string_view>({"neutral", "left", "right", "down", "up"});

template <typename Enum>
constexpr std::string_view name_of(Enum value) {
  return kNames<Enum>[static_cast<std::size_t>(value)];
}

inline bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(
      a, b, [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

/// Takes either letter case.
template <typename Enum>
std::optional<Enum> from_name(std::string_view name) {
  for (std::size_t i = 0; i < kNames<Enum>.size(); ++i) {
    if (equal_ignoring_case(kNames<Enum>[i], name)) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

/// Such as "easy, hard", for a message.
template <typename Enum>
std::string names_of(std::span<const Enum> values) {
  std::string list;
  for (const Enum value : values) list.append(list.empty() ? "" : ", ").append(name_of(value));
  return list;
}

/// Such as "easy, normal, hard, hardest", for a message.
template <typename Enum>
std::string all_names() {
  std::string list;
  for (const std::string_view name : kNames<Enum>)
    list.append(list.empty() ? "" : ", ").append(name);
  return list;
}

}  // namespace yokotame
