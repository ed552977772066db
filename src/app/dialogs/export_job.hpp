#pragma once

#include "art/clips/clip.hpp"
#include "platform/job.hpp"
#include "session/timeline.hpp"

namespace yokotame::app {

struct ExportRequest {
  std::vector<Movie> movies;  ///< One for each lever. A fumen takes the first.
  Framing framing{};
  Clip clip{};
  bool fumen = false;  ///< In place of the clip's format.
  std::filesystem::path path{};

  void members(auto visit) { visit(movies, framing, clip, fumen, path); }
};

struct ExportReport {
  double share = 0;
  bool done = false;
  /// The file, for the window to write. A video has none: ffmpeg has written it.
  std::string bytes{};

  void members(auto visit) { visit(share, done, bytes); }
};

/// The timeline's wells, with their players' names; or, for a fumen, only `well`.
ExportRequest export_request(const Timeline& timeline, int well, const Clip& clip, bool fumen);

void run_export(const ExportRequest& request, const Reply<ExportReport>& reply);

}  // namespace yokotame::app
