#pragma once

#include <span>
#include <string_view>

namespace yokotame::test {

struct FuzzTarget {
  std::string_view name;  ///< Also its folder in corpus/.
  void (*check)(std::string_view bytes);

  /// Whether the parser takes the bytes. Throws if it does anything worse than refuse them, or if
  /// what it read does not survive being written and read again.
  bool accepts(std::string_view bytes) const;
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace yokotame::test
