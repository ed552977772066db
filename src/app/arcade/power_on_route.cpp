#include "app/arcade/power_on_route.hpp"

#include <string>

#include "platform/assets.hpp"

namespace yokotame::app {

Movie PowerOnRoute::movie() const {
  return parse_movie(asset("movies/" + std::string(file)), file);
}

}  // namespace yokotame::app
