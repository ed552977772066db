#pragma once

#include <memory>

#include "ai/eval/valuer.hpp"
#include "formats/weights.hpp"

namespace yokotame {

/// Reads the tables of a valuer, and leaves `reader` after them. Throws FileError.
std::unique_ptr<Valuer> read_valuer(WeightsReader& reader);
void write_valuer(WeightsWriter& writer, const Valuer& valuer);

/// A whole weights file for `agent`; messages call it `name`. Throws FileError.
std::unique_ptr<Valuer> parse_valuer(std::string_view bytes, std::string_view name,
                                     std::string_view agent);

}  // namespace yokotame
