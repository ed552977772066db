#pragma once

#include "text/language.hpp"

namespace yokotame::app {

/// Makes the program and its page speak the language with this code or, if there is none such, the
/// first that it has of the user's system.
void speak(std::string_view code);

}  // namespace yokotame::app
