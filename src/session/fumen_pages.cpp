#include "session/fumen_pages.hpp"

#include <fmt/format.h>

#include "formats/commas.hpp"
#include "formats/fumen.hpp"
#include "text/message.hpp"

namespace yokotame {

std::string fumen_of_pieces(const History& history, FrameRange frames, const MovieNotes& notes) {
  std::vector<FumenPage> pages;
  Status before = history.at(frames.first - 1).state();
  std::int64_t first_frame = frames.first;
  std::string shown_comment;
  history.replay(frames.first, frames.last, [&](const FrameState& now) {
    if (now.events.locked && pages.size() <= kMaxFumenPages) {
      FumenPage& page = pages.emplace_back(before.stack);
      const Pose pose = now.game.visit_state([](const auto& own) { return locked_pose(own); });
      if (std::ranges::min(cells(pose), {}, &Cell::y).y >= FumenPage::kTop) {
        page.piece = {pose.piece, cells(pose)};
      }
      // The level makes the fumen open here at the speed at which it was played.
      std::string comment = fmt::format("Lv{}", before.level);
      for (const Marker& marker : notes.markers) {
        const bool own = marker.frame >= first_frame && marker.frame <= now.frame();
        if (own && !marker.note.empty()) comment.append(" ").append(marker.note);
      }
      if (std::exchange(shown_comment, comment) != comment) page.comment = comment;
      first_frame = now.frame() + 1;
    }
    before = now.state();
  });
  if (pages.empty())
    throw FileError(tr("No piece locks in those frames, so a fumen would have no page"));
  if (pages.size() > kMaxFumenPages) {
    throw FileError(tr("A fumen has at most {most} pages. Select fewer pieces",
                       {{"most", with_commas(kMaxFumenPages)}}));
  }
  return encode_fumen(pages, history.setup().rules);
}

}  // namespace yokotame
