#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace yokotame {

/// The instruction sets that the vector code can use on this processor, best first, such as
/// "avx512", "avx2", "sse4" and "baseline". The first is used unless another is asked for.
std::vector<std::string> instruction_sets();

/// Uses one of instruction_sets() from now on, in every thread. Call it while none is searching.
/// Returns false for any other name.
bool use_instruction_set(std::string_view name);

}  // namespace yokotame
