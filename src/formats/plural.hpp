#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/commas.hpp"

namespace yokotame {

/// "1 line", "2,000 lines". `many` is for a noun that does not just take an s.
inline std::string counted(std::int64_t count, std::string_view one, std::string_view many = {}) {
  std::string text = with_commas(count).append(" ");
  if (count != 1 && !many.empty()) return text.append(many);
  return text.append(one).append(count == 1 ? "" : "s");
}

}  // namespace yokotame
