#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace yokotame {

/// Parts `text` into lines, each as long as `fits` allows, without the spaces at the breaks. A line
/// ends at "\n", at a space, or within Japanese, which has none. There it keeps the rules of
/// kinsoku: closing marks and small kana start no line, and opening marks end none. A word that
/// does not fit on a line by itself is cut.
std::vector<std::string_view> break_lines(std::string_view text,
                                          const std::function<bool(std::string_view)>& fits);

}  // namespace yokotame
