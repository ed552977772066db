#pragma once

#include "yokotame/movie.hpp"

namespace yokotame::app {

/// assets/movies/power-on.movie, which the build compiles in.
Movie power_on_route();

}  // namespace yokotame::app
