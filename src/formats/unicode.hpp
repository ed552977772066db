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

bool is_ascii(std::string_view text);

/// `text` in Unicode's form NFKC, which has ASCII for full-width forms, ellipses and other spaces,
/// and with dashes and a Japanese keyboard's signs as ASCII too. Characters of no width are left
/// out.
std::string folded(std::string_view text);
/// folded(), and in one case.
std::string in_lower_case(std::string_view text);

/// A file's text, from UTF-8, or from UTF-16 that has its byte-order mark. Bytes that are not UTF-8
/// stay as they are, since files that were saved with them must open. Throws FileError, which calls
/// the file `name`, for what is not text at all.
std::string decode_text(std::string_view bytes, std::string_view name);
/// Empty if `text` is UTF-8, and otherwise a message that names the first line that is not.
std::string encoding_remark(std::string_view text, std::string_view name);

}  // namespace yokotame
