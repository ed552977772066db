#pragma once

#include "formats/text.hpp"
#include "game/names.hpp"

namespace yokotame {

/// The next field of a settings or score file, or nothing at its last line. That line is `end`, so
/// that a file which was cut short is noticed.
inline std::optional<Field> next_field_before_end(LineReader& reader) {
  const auto line = reader.next();
  if (!line) reader.fail(tr("the file is cut short: its last line must be \"end\""));
  if (!equal_ignoring_case(*line, "end")) return reader.field(*line);
  if (reader.next()) reader.fail(tr("nothing may follow \"end\""));
  return std::nullopt;
}

}  // namespace yokotame
