#pragma once

#include "app/dialogs/export_job.hpp"
#include "app/dialogs/file_actions.hpp"

namespace yokotame::app {

/// Makes a GIF, a fumen or a video of the selection or the whole game. The game can go on
/// meanwhile, and closing the dialog stops it.
class ExportDialog : public Dialog {
 public:
  /// Those that need ffmpeg come last.
  enum class Format : std::uint8_t { gif, fumen, mp4, webm };

  struct Choice {
    Format format = Format::gif;
    bool whole_game = true;
    int scale = 2;
    bool deck = true;
  };

  static constexpr Message kTitle = msg("Export");

  ExportDialog(ScreenStack& screens, FileActions& files);
  ~ExportDialog() override;

  /// Saves the file, and leaves a notice, once the job is done.
  void advance() override;
  bool busy() const override { return job_.running(); }
  void draw() override;

  /// Returns what is wrong with the path, or nothing.
  std::string start(const std::filesystem::path& path);

  Choice choice;

 private:
  PanelContext& context() const { return screens_.view().debugger.context(); }
  void ask_for_path();
  Clip chosen_clip() const;
  void draw_choice();
  void finish(const ExportReport& report);

  ScreenStack& screens_;
  FileActions& files_;
  Notices& notices_ = screens_.game().session.notices;
  std::string problem_;
  Job<ExportReport> job_;
  std::filesystem::path path_;  // Of the job.
  double share_ = 0;
};

}  // namespace yokotame::app
