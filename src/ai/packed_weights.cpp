#include <fmt/format.h>

#include "ai/built_in_weights.hpp"

namespace yokotame::built_in {

std::string unpacked(std::string_view weights) {
  const std::size_t bar = weights.find('|');
  if (bar == std::string_view::npos) return std::string(weights);
  const std::string_view digits = weights.substr(bar + 1);
  std::string text;
  std::size_t next = 0;
  for (const char letter : weights.substr(0, bar)) {
    if (letter != '~') {
      text += letter;
      continue;
    }
    const int code = (digits[next] - '0') + 64 * (digits[digits.size() / 2 + next] - '0');
    const fmt::format_int number(code % 2 == 0 ? code / 2 : -(code + 1) / 2);
    text.append(number.data(), number.size());
    ++next;
  }
  return text;
}

}  // namespace yokotame::built_in
