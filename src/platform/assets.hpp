#pragma once

#include <span>
#include <string_view>
#include <vector>

/// The files of assets/drills, assets/fonts and assets/movies, which are built into the program.
namespace yokotame {

struct Asset {
  std::string_view name;  ///< Such as "fonts/cga.pcf".
  std::string_view bytes;
};

/// Sorted by name.
std::span<const Asset> all_assets();
/// Those in a folder, such as "drills".
std::vector<Asset> assets_in(std::string_view folder);
/// The bytes of one, which must exist.
std::string_view asset(std::string_view name);

}  // namespace yokotame
