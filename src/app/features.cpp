#include "app/app.hpp"
#include "app/coach/coach.hpp"
#include "app/editing/edit_keys.hpp"
#include "app/files/files.hpp"
#include "app/link.hpp"
#include "app/seer_display.hpp"
#include "app/stall_offer.hpp"

namespace yokotame::app {

std::vector<std::unique_ptr<Feature>> make_features([[maybe_unused]] App& app,
                                                    [[maybe_unused]] const Launch& launch) {
  std::vector<std::unique_ptr<Feature>> features;
  features.push_back(std::make_unique<StallOffer>(app));

  // The coach comes before the files, since it opens drills.
  features.push_back(std::make_unique<Coach>(app));

  features.push_back(std::make_unique<SeerDisplay>(app));

  // The editor comes before the files, since it takes frames from the clipboard.
  features.push_back(std::make_unique<EditKeys>(app));

  features.push_back(std::make_unique<LinkKey>(app.session));

  // The files come last: they open whatever is left.
  features.push_back(std::make_unique<Files>(app, launch));

  return features;
}

}  // namespace yokotame::app
