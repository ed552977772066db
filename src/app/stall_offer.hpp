#pragma once

#include "app/feature.hpp"
#include "session/stalls.hpp"

namespace yokotame::app {

/// Says so when a movie stalls on purpose, and offers to skip to the end of the stall.
class StallOffer : public Feature {
 public:
  explicit StallOffer(App& app) : app_(app) {}

  /// The stall that is offered to be skipped.
  const std::optional<Stall>& stall() const { return stall_; }

  void advance(int ticks) override;
  bool press(SDL_Keycode key, int modifiers) override;
  void draw_windows(const Layout& layout) override;

 private:
  void skip();

  App& app_;
  std::optional<Stall> stall_;
  std::optional<std::pair<std::uint64_t, std::int64_t>> looked_at_;  // A version, and a second.
};

}  // namespace yokotame::app
