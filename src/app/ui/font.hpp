#pragma once

#include <string_view>

/// The panels' font: DejaVu Sans, and two more for Japanese. Loading their thousands of letters
/// would delay every start, so they give only those that are asked for.
namespace yokotame::app {

/// Stands for a letter that the font lacks.
inline constexpr char16_t kMissingLetter = u'□';

/// Makes Dear ImGui's font afresh, with every letter of the present language. Call it between
/// frames.
void load_font(float ui_scale);

/// Call with any text that may be a user's, such as a file's name. Its letters are there from the
/// next load_font() on. The ui:: functions do this.
void request_glyphs(std::string_view text);

/// Whether load_font() would add letters.
bool font_outdated();

}  // namespace yokotame::app
