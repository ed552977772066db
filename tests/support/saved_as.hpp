#pragma once

#include <cctype>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace yokotame::test {

inline std::string with_each_replaced(std::string_view text, char from, std::string_view to) {
  std::string result;
  for (const char c : text) result += c == from ? to : std::string_view(&c, 1);
  return result;
}

inline std::string ascii_as_utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  for (const char c : text) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

/// An ASCII file as various editors and people would save it, each with a label.
inline std::vector<std::pair<std::string, std::string>> as_people_save(const std::string& text) {
  const std::string crlf = with_each_replaced(text, '\n', "\r\n");
  std::string upper = text;
  std::string lower = text;
  for (char& c : upper) c = static_cast<char>(std::toupper(c));
  for (char& c : lower) c = static_cast<char>(std::tolower(c));
  return {{"CRLF", crlf},
          {"CR", with_each_replaced(text, '\n', "\r")},
          {"byte-order mark", "\xEF\xBB\xBF" + text},
          {"UTF-16 from Notepad", "\xFF\xFE" + ascii_as_utf16(crlf, false)},
          {"UTF-16, big-endian", "\xFE\xFF" + ascii_as_utf16(text, true)},
          {"tabs", with_each_replaced(text, ' ', "\t")},
          {"wide spaces", with_each_replaced(text, ' ', "\u3000")},
          {"blank lines and indents", "\n" + with_each_replaced(text, '\n', " \n\t\n  ")},
          {"Shift JIS comments", with_each_replaced(text, '\n', " # \x89\xA1\x97\xAD\n")},
          {"upper case", upper},
          {"lower case", lower},
          {"no final newline", text.substr(0, text.size() - 1)}};
}

}  // namespace yokotame::test
