#pragma once

#include <cstdint>
#include <string>

namespace yokotame {

/// Such as "12,345".
inline std::string with_commas(std::int64_t number) {
  std::string text = std::to_string(number);
  const std::int64_t sign = number < 0 ? 1 : 0;
  for (std::int64_t at = std::ssize(text) - 3; at > sign; at -= 3) text.insert(at, 1, ',');
  return text;
}

}  // namespace yokotame
