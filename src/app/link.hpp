#pragma once

#include <string>

#include "app/feature.hpp"
#include "session/session.hpp"

namespace yokotame::app {

/// The files that a link may hold.
struct LinkFiles {
  std::string game;      ///< A saved state, at the cursor. Empty if it is surely too long.
  std::string position;  ///< The first well at the cursor, with the pieces to come.
};

LinkFiles link_files(const Timeline& timeline);

/// Copies a link to the whole game or, if that is too long, to its present position, and leaves a
/// notice that says which. Only where the host has links.
void copy_link_to(Session& session);

inline constexpr const char* kLinkShortcut = "Ctrl+K";

/// Copies a link at kLinkShortcut.
class LinkKey : public Feature {
 public:
  explicit LinkKey(Session& session) : session_(session) {}
  bool press(SDL_Keycode key, int modifiers) override;

 private:
  Session& session_;
};

}  // namespace yokotame::app
