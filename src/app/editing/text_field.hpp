#pragma once

#include <string>

namespace yokotame::app::ui {

/// A field for one line. Returns true once the user has entered a new text.
bool text_field(const char* id, const char* hint, std::string& text);

}  // namespace yokotame::app::ui
