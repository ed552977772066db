#pragma once

#include <filesystem>
#include <optional>

#include "ai/sega/route/route.hpp"

/// Where a route goes, so that a short search never undoes a long one.
namespace yokotame::cli {

struct RoutePlace {
  std::filesystem::path path;
  /// A route that is there already, would do for the request and is no worse. It must stay.
  std::optional<route::RouteGame> kept{};
};

/// `found`'s movie, with a comment that says what was searched for.
Movie route_movie(const route::RouteGame& found, const route::Request& request);

/// If the user has `named` the path, anything there but a route to keep gives way. If not, only a
/// worse route of the same search does, and beside anything else the new one gets a number.
RoutePlace place_for_route(const route::RouteGame& found, const route::Request& request,
                           const std::filesystem::path& path, bool named);

}  // namespace yokotame::cli
