#include "platform/assets.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace yokotame {

std::vector<Asset> assets_in(std::string_view folder) {
  const std::string prefix = std::string(folder) + '/';
  std::vector<Asset> found;
  for (const Asset& each : all_assets()) {
    if (each.name.starts_with(prefix)) found.push_back(each);
  }
  return found;
}

std::string_view asset(std::string_view name) {
  const std::span<const Asset> assets = all_assets();
  const auto found = std::ranges::find(assets, name, &Asset::name);
  if (found == assets.end()) throw std::logic_error(std::string(name) + " is not built in");
  return found->bytes;
}

}  // namespace yokotame
