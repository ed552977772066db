#pragma once

#include <string>
#include <string_view>

/// Characters, as UTF-8.
namespace yokotame {

/// Stands for bytes that are no character.
inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// Removes the first character of `text`, which must not be empty, or one byte if it is not UTF-8.
std::string_view take_character(std::string_view& text);
/// The code of what take_character() gave.
char32_t code_point(std::string_view character);
void append_character(std::string& text, char32_t code);

/// Whether it leaves no mark: a control, a space other than ASCII's, or a character of no width.
bool is_invisible(char32_t code);

/// `text` with ASCII in place of what keyboards and editors put for it: full-width forms, dashes,
/// curly quotes, ellipses and other spaces. Characters of no width are left out.
std::string folded(std::string_view text);

/// A file's text as UTF-8, from UTF-8 or UTF-16. Throws FileError, which calls it `name`.
std::string decode_text(std::string_view bytes, std::string_view name);

}  // namespace yokotame
