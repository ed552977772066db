#pragma once

#include <optional>

#include "app/feature.hpp"
#include "art/picture/seer_plates.hpp"

namespace yokotame::app {

/// Starts `seer` on its key, and shows what it knows while it plays.
class SeerDisplay : public Feature {
 public:
  explicit SeerDisplay(App& app) : app_(app) {}

  bool perform(Action action, bool shifted) override;
  void draw_on(Canvas& picture) const override;

  /// Nothing unless `seer` is playing this well.
  std::optional<SeerView> view(int well) const;

 private:
  App& app_;
};

}  // namespace yokotame::app
