#pragma once

#include <array>
#include <string_view>

#include "yokotame/movie.hpp"

namespace yokotame::app {

/// A route for the power-on pattern, which is built into the program.
struct PowerOnRoute {
  const char* name;
  const char* label;      ///< Of its menu entry.
  std::string_view file;  ///< In assets/movies.

  Movie movie() const;
};

/// The quick one comes first, since the others begin by stalling for minutes.
inline constexpr auto kPowerOnRoutes = std::to_array<PowerOnRoute>({
    {"Power-on: quickest", "Watch the quickest route", "power-on-time.movie"},
    {"Power-on: fewest lines", "Watch the route of fewest lines", "power-on.movie"},
    {"Power-on: no all clears", "Watch the route with no all clears",
     "power-on-no-all-clears.movie"},
});

}  // namespace yokotame::app
