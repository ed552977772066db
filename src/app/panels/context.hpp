#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/commands/commands.hpp"
#include "app/panels/mode_text.hpp"
#include "app/ui/widgets.hpp"
#include "art/picture/canvas.hpp"
#include "session/session.hpp"

namespace yokotame::app {

/// What the panels draw over the well. It is filled afresh on every update.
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
  std::optional<Ghost> otherwise;  ///< Where that piece goes if the hand fails.
  std::vector<Badge> badges;
  std::vector<Pose> ranking;  ///< The best few placements, best first, which are numbered.
  std::vector<Cell> lit;      ///< A cell that is listed twice is brighter.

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
  enum class Shape : std::uint8_t { triangle, square, cross };

  std::int64_t frame = 0;
  ImU32 colour = 0;
  std::string note{};
  Shape shape = Shape::triangle;
};

/// The chance of surviving, from a frame on.
struct SurvivalPoint {
  std::int64_t frame = 0;
  int percent = 100;
};

/// What the panels show of one session, and the commands that they may run.
struct PanelContext {
  Session& session;
  Commands& commands;
  SaveSlots& slots;  ///< The user's, whichever session this is.
  int well = 0;
  Overlay overlay{};
  std::optional<RollGuide> guide{};       ///< It stays until whoever set it takes it away.
  std::vector<TimelineMark> marks{};      ///< In order. Likewise.
  std::vector<SurvivalPoint> survival{};  ///< Likewise.
  std::optional<FrameRange> selection{};  ///< Recorded frames of `well`.
  int compared_slot = 0;                  ///< The saved state whose inputs the roll outlines, or 0.
  bool show_target = true;
  bool show_reach = false;       ///< Over the well, even while its tab is out of sight.
  bool position_pasted = false;  ///< The Board tab has yet to take it.
  bool notes_wanted = false;     ///< The Notes tab is there even for a movie with none.
  std::optional<std::int64_t> marker_to_name{};  ///< The keyboard goes to the note at this frame.
  std::string_view front_tab{};                  ///< Its name in English.
  ui::TextFields fields{};
  /// The most that any panel asked of the analyst on the last update. All ask for that, so that
  /// they do not make it start over for each other.
  Analysis::Depth depth = Analysis::Depth::candidates;
  Analysis::Depth next_depth = Analysis::Depth::candidates;

  const Mode& mode() const { return session.timeline.mode(); }
  const ModeText& text() const { return text_of(mode()); }
  const FrameState& now() const { return session.timeline.now(well); }
  const Status& state() const { return session.timeline.state(well); }
  const Track& track() const { return session.timeline.track(well); }
  const History& history() const { return session.timeline.history(well); }

  /// Whether a person is playing for the high scores, and so must not be shown the AI's thoughts.
  bool unaided() const { return session.timeline.ranked(well) && !now().game.over(); }

  std::shared_ptr<const Analysis> analysis(Analysis::Depth needed) {
    next_depth = std::max(next_depth, needed);

    return session.ai.analysis(well, std::max(depth, needed), session.playback.moving());
  }
};

/// Adds a marker, unless the frame has one, and puts the keyboard in its note.
void add_marker(PanelContext& context, std::int64_t frame);

/// The history in a slot that goes with the panels' well, if that began in the same way.
const History* branch_in(const PanelContext& context, int slot);

/// The well at the cursor, with the first of the pieces to come as its queue.
Setup shown_position(const PanelContext& context);
void copy_as_fumen(Notices& notices, const Setup& position, std::optional<Pose> active = {});

/// Whether a panel may show what the AI knows. If not, it draws the reason and an offer.
bool may_show_help(PanelContext& context);

}  // namespace yokotame::app
