#pragma once

#include "cli/command_line.hpp"
#include "text/language.hpp"

namespace yokotame::cli {

/// Declares --language. Call use_language() once the flags are checked, so that they are refused
/// in English.
inline void language_flag(CommandLine& line, const Language*& language, const std::string& help) {
  std::string codes;
  for (const Language& each : languages())
    codes.append(codes.empty() ? "" : ", ").append(each.code);
  line.option("--language", "CODE", help + ": " + codes,
              [codes, &language](const std::string& word) {
                language = find_language(folded(word));
                if (language == nullptr)
                  throw UsageError(must_be("--language", one_of(codes), word));
              });
}

}  // namespace yokotame::cli
