#pragma once

#include <string_view>

#include "ai/guideline/agent.hpp"

namespace yokotame::guideline {

/// The baseline: it looks at one piece, avoids holes, and keeps the stack low and even.
class FlatAgent : public Agent {
 public:
  /// Throws FileError; messages call the file `name`.
  FlatAgent(std::string_view weights, std::string_view name);

  std::vector<Term> explain(const Observation& seen, Placement option, Value value) const override;

 private:
  std::vector<Rating> evaluate(const Observation& seen,
                               std::span<const Placement> options) const override;

  using Terms = std::array<Value, 3>;

  Terms terms_of(const Field& field, Location at) const;

  Terms weights_{};
};

}  // namespace yokotame::guideline
