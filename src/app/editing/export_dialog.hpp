#pragma once

#include "app/editing/export_job.hpp"
#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

class FileDialog;

/// Makes a GIF, a fumen or a video of the selection or the whole game. The game can go on
/// meanwhile.
class ExportDialog {
 public:
  /// Those that need ffmpeg come last.
  enum class Kind : std::uint8_t { gif, fumen, mp4, webm };

  struct Choice {
    Kind kind = Kind::gif;
    bool whole_game = true;
    int scale = 2;
    bool deck = true;
  };

  void open(const PanelContext& context);
  /// `files` asks where the file goes.
  void draw(PanelContext& context, FileDialog& files, bool music);

  /// Returns what is wrong with the path, or nothing.
  std::string start(const PanelContext& context, const std::filesystem::path& path, bool music);
  void cancel() { job_.stop(); }
  bool running() const { return job_.running(); }
  /// Saves the file, and leaves a notice, if the job is done by `deadline`.
  void poll(Session& session, Time deadline);

  Choice choice;

 private:
  void ask_for_path(PanelContext& context, FileDialog& files, bool music);
  Clip chosen_clip(const PanelContext& context) const;
  void draw_choice(const PanelContext& context);
  void finish(Session& session, const ExportReport& report);

  bool open_ = false;
  std::string problem_;
  Job<ExportReport> job_;
  std::filesystem::path path_;  // Of the job.
  double share_ = 0;
};

}  // namespace yokotame::app
