#pragma once

#include "art/picture/seer_plates.hpp"
#include "session/session.hpp"

namespace yokotame::app {

bool seer_plays(const Timeline& timeline, int well);
/// What `seer` knows, if it is playing this well.
std::optional<SeerView> seer_view(const Session& session, int well);

}  // namespace yokotame::app
