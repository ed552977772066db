#include "text/line_breaks.hpp"

#include <algorithm>

namespace yokotame {
namespace {

constexpr std::string_view kNeverFirst =
    "、。，．・：；？！）］｝」』】〕〉》ー〜～…‥々ゝゞヽヾ％"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)]}%”’\u3099\u309A";
constexpr std::string_view kNeverLast = "（［｛「『【〔〈《([{“‘";

/// The first, in UTF-8, whose bytes sort as its codes do.
std::string_view first_character(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && (text[size] & 0xC0) == 0x80) ++size;
  return text.substr(0, size);
}

bool is_japanese(std::string_view character) {
  return character >= "\u2E80";
}

bool is_katakana(std::string_view character) {
  return character >= "ァ" && character <= "ー" && character != "・";
}

bool may_break(std::string_view before, std::string_view after) {
  if (after == " ") return false;
  if (before == " ") return true;
  if (kNeverFirst.find(after) != std::string_view::npos) return false;
  if (kNeverLast.find(before) != std::string_view::npos) return false;
  // A number stays with its unit, and a loanword in one piece, as in Tスピン.
  if (before >= "0" && before <= "9") return false;
  if (before >= "A" && before <= "Z" && is_katakana(after)) return false;
  if (is_katakana(before) && is_katakana(after)) return false;
  return is_japanese(before) || is_japanese(after);
}

std::string_view without_end_spaces(std::string_view text) {
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// The size of the longest start of `text` that fits and ends where `allowed` says, or 0.
std::size_t longest_start(std::string_view text, const auto& fits, const auto& allowed) {
  std::size_t longest = 0;
  for (std::size_t end = 0; end < text.size();) {
    const std::string_view last = first_character(text.substr(end));
    end += last.size();
    if (end < text.size() && !allowed(last, first_character(text.substr(end)))) continue;
    if (!fits(without_end_spaces(text.substr(0, end)))) break;
    longest = end;
  }
  return longest;
}

}  // namespace

std::vector<std::string_view> break_lines(std::string_view text,
                                          const std::function<bool(std::string_view)>& fits) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    std::size_t size = paragraph.size();
    if (size > 0 && !fits(paragraph)) {
      size = longest_start(paragraph, fits, may_break);
      if (size == 0) size = longest_start(paragraph, fits, [](auto, auto) { return true; });
      size = std::max(size, first_character(paragraph).size());
    }
    lines.push_back(without_end_spaces(text.substr(0, size)));
    text.remove_prefix(std::min(size + (size == paragraph.size() ? 1 : 0), text.size()));
  }
  return lines;
}

}  // namespace yokotame
