#pragma once

#include <string>

#include "formats/document.hpp"

/// What a command is given to read. Failures throw FileError.
namespace yokotame::cli {

/// Reads a file, or else the word itself if it has a fumen or several lines, and prints its remark.
Document read_input(const std::string& file_or_text, const Setup& base = {});

/// The whole game of read_input()'s first well. It says so if a saved state holds more.
Movie read_input_movie(const std::string& file_or_text);

}  // namespace yokotame::cli
