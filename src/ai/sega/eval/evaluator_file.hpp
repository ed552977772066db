#pragma once

#include <memory>

#include "ai/sega/eval/evaluator.hpp"
#include "formats/weights.hpp"

namespace yokotame {

/// Reads the tables of a evaluator, and leaves `reader` after them. Throws FileError.
std::unique_ptr<Evaluator> read_evaluator(WeightsReader& reader);
void write_evaluator(WeightsWriter& writer, const Evaluator& evaluator);

/// A whole weights file for `agent`; messages call it `name`. Throws FileError.
std::unique_ptr<Evaluator> parse_evaluator(std::string_view bytes, std::string_view name,
                                           std::string_view agent);

}  // namespace yokotame
