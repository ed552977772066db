#include "formats/unicode.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <memory>

#include "text/message.hpp"
#include "yokotame/movie.hpp"

namespace yokotame {
namespace {

/// The number of the line that `before` ends in.
std::int64_t line_after(std::string_view before) {
  const auto feeds = std::ranges::count(before, '\n');
  return 1 + (feeds > 0 ? feeds : std::ranges::count(before, '\r'));
}

std::string not_utf8(std::string_view name, std::string_view before) {
  return tr("{file}:{line}: this line is not UTF-8, so save the file as UTF-8",
            {{"file", name}, {"line", line_after(before)}});
}

/// What a Japanese keyboard's keys for a comma, a dot and a minus give. Unicode keeps them apart.
utf8proc_int32_t as_typed(utf8proc_int32_t code, void* /*data*/) {
  const auto among = [&](std::u32string_view codes) {
    return codes.find(static_cast<char32_t>(code)) != std::u32string_view::npos;
  };
  if (among(U"、､")) return ',';
  if (among(U"。｡・･")) return '.';
  return among(U"ーｰ") ? '-' : code;
}

std::string mapped(std::string_view text, int options) {
  const std::string valid = utf8::replace_invalid(text);
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t size = utf8proc_map_custom(
      reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid), &result,
      static_cast<utf8proc_option_t>(options | UTF8PROC_COMPAT | UTF8PROC_COMPOSE | UTF8PROC_LUMP |
                                     UTF8PROC_IGNORE),
      as_typed, nullptr);
  if (size < 0) throw std::bad_alloc();
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, std::free);
  return {result, result + size};
}

/// The size of the first character, or less than 1 if it is not UTF-8.
utf8proc_ssize_t first_character(std::string_view text, utf8proc_int32_t& code) {
  return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                          &code);
}

}  // namespace

std::string_view take_character(std::string_view& text) {
  utf8proc_int32_t code = 0;
  const std::string_view character =
      text.substr(0, std::max<utf8proc_ssize_t>(first_character(text, code), 1));
  text.remove_prefix(character.size());
  return character;
}

char32_t code_point(std::string_view character) {
  utf8proc_int32_t code = 0;
  return first_character(character, code) > 0 ? code : kReplacementCharacter;
}

void append_character(std::string& text, char32_t code) {
  const bool valid = utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(code));
  utf8::append(valid ? code : kReplacementCharacter, text);
}

bool is_invisible(char32_t code) {
  const utf8proc_property_t* property = utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
  const bool space_or_control =
      property->category >= UTF8PROC_CATEGORY_ZS && property->category <= UTF8PROC_CATEGORY_CF;
  return code != ' ' && (space_or_control || property->ignorable);
}

bool is_ascii(std::string_view text) {
  return std::ranges::none_of(text, [](unsigned char c) { return c >= 0x80; });
}

std::string folded(std::string_view text) {
  return is_ascii(text) ? std::string(text) : mapped(text, 0);
}

std::string in_lower_case(std::string_view text) {
  return mapped(text, UTF8PROC_CASEFOLD);
}

std::string decode_text(std::string_view bytes, std::string_view name) {
  std::string text;
  if (const bool big = bytes.starts_with("\xFE\xFF"); big || bytes.starts_with("\xFF\xFE")) {
    // An odd byte at the end becomes half of a pair, which is refused in its place.
    std::u16string units((bytes.size() + 1) / 2, 0xD800);
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
      units[i / 2] = static_cast<std::uint8_t>(bytes[big ? i : i + 1]) << 8 |
                     static_cast<std::uint8_t>(bytes[big ? i + 1 : i]);
    }
    try {
      utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
      throw FileError(tr("{file}:{line}: the file is cut short in the middle of a UTF-16 character",
                         {{"file", name}, {"line", line_after(text)}}));
    }
  } else {
    text = bytes;
  }
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
    throw FileError(not_utf8(name, text.substr(0, zero)));
  }
  return text;
}

std::string encoding_remark(std::string_view text, std::string_view name) {
  const auto valid = utf8::find_invalid(text.begin(), text.end()) - text.begin();
  return valid == std::ssize(text) ? "" : not_utf8(name, text.substr(0, valid));
}

}  // namespace yokotame
