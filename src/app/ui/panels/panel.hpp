#pragma once

#include <imgui.h>

#include <optional>
#include <string>
#include <vector>

#include "app/input/keymap.hpp"
#include "app/ui/mode_text.hpp"
#include "art/picture/canvas.hpp"
#include "session/session.hpp"

namespace yokotame::app {

/// What the panels draw over the well. It is filled afresh on every turn.
struct Overlay {
  struct Ghost {
    Pose pose;
    ImU32 colour = 0;
    std::vector<Pose> path{};  ///< The way there, if it is to be shown.
  };

  /// A placement shown small, so that all of them fit in the well at once.
  struct Badge {
    Pose pose;
    ImU32 colour = 0;
    const char* caption = "";
  };

  std::optional<Ghost> ghost;
  std::vector<Badge> badges;

  /// `well` is the rectangle of its cells in the window.
  void draw(Rect well) const;
};

/// Inputs that the roll outlines over the recorded ones, such as the right way to place a piece.
struct RollGuide {
  std::int64_t first = 1;  ///< The frame of the first of them.
  std::vector<Input> inputs{};
  std::string caption{};
};

/// A tick on the timeline, such as a mistake.
struct TimelineMark {
  std::int64_t frame = 0;
  ImU32 colour = 0;
  std::string note{};
};

/// What every panel works on.
struct PanelContext {
  Session& session;
  const Keymap& keymap;
  int well = 0;
  Overlay overlay{};
  std::optional<RollGuide> guide{};       ///< It stays until whoever set it takes it away.
  std::vector<TimelineMark> marks{};      ///< In order. Likewise.
  std::optional<FrameRange> selection{};  ///< Recorded frames of `well`.
  int compared_slot = 0;                  ///< The saved state whose inputs the roll outlines, or 0.
  bool show_target = true;
  /// The most that any panel asked of the analyst on the last turn. All ask for that, so that
  /// they do not make it start over for each other.
  Analysis::Depth depth = Analysis::Depth::candidates;
  Analysis::Depth next_depth = Analysis::Depth::candidates;

  const Mode& mode() const { return session.timeline.mode(); }
  const ModeText& text() const { return text_of(mode()); }
  const FrameState& now() const { return session.timeline.now(well); }
  const Status& state() const { return session.timeline.state(well); }
  const Track& track() const { return session.timeline.track(well); }
  const History& history() const { return session.timeline.history(well); }

  /// `words`, and after them the action's key in brackets, if it has one.
  std::string with_key(std::string_view words, Action action, bool shifted = false) const;

  /// Whether a person is playing for the high scores, and so must not be shown the AI's thoughts.
  bool unaided() const { return session.timeline.ranked(well) && !now().game.over(); }

  std::shared_ptr<const Analysis> analysis(Analysis::Depth needed) {
    next_depth = std::max(next_depth, needed);

    return session.ai.analysis(well, std::max(depth, needed), session.playback.moving());
  }
};

/// Whether a panel may show what the AI knows. If not, it draws the reason and an offer.
bool may_show_help(PanelContext& context);

}  // namespace yokotame::app
