#include "app/dialogs/export_dialog.hpp"

#include <SDL_clipboard.h>

#include "formats/text.hpp"
#include "platform/host.hpp"
#include "session/narration/narration.hpp"

namespace yokotame::app {
namespace {

struct ExportKind {
  Message name;
  std::string_view ending;
  PictureFormat format;
  Message summary;
};

/// By ExportDialog::Format.
constexpr std::array<ExportKind, 4> kExportKinds = {{
    {{"GIF"}, ".gif", PictureFormat::gif, msg("30 pictures a second, with no sound.")},
    {msg("Fumen"), ".fumen", PictureFormat::png, msg("A page for each piece. It is copied, too.")},
    {{"MP4"}, ".mp4", PictureFormat::mp4, msg("Every frame, with the sound. Needs ffmpeg.")},
    {{"WebM"}, ".webm", PictureFormat::webm, msg("Every frame, with the sound. Needs ffmpeg.")},
}};
constexpr std::size_t kKindsWithoutFfmpeg = 2;

const ExportKind& kind_of(const ExportDialog::Choice& choice) {
  return kExportKinds[static_cast<int>(choice.format)];
}

}  // namespace

ExportDialog::ExportDialog(ScreenStack& screens, FileActions& files)
    : Dialog(kTitle, 27, Kind::beside), screens_(screens), files_(files) {
  choice.whole_game = !context().selection;
}

ExportDialog::~ExportDialog() {
  if (job_.running()) notices_.news(tr("Stopped the export. No file was changed"));
}

void ExportDialog::ask_for_path() {
  const std::filesystem::path& movie = screens_.session().files.path();
  std::filesystem::path suggestion = movie.empty() ? "yokotame" : movie;
  files_.ask({msg("Export to a file"),
              [this](const std::filesystem::path& path) { return start(path); },
              suggestion.replace_extension(kind_of(choice).ending)});
}

Clip ExportDialog::chosen_clip() const {
  const Timeline& timeline = context().session.timeline;
  Clip clip = {kind_of(choice).format, 0, timeline.length()};
  if (!choice.whole_game && context().selection) {
    clip.last = std::min(clip.last, context().selection->last);
    clip.first = std::min(clip.last, context().selection->first);
  } else if (timeline.track(0).topped_out() && timeline.track(timeline.wells() - 1).topped_out()) {
    clip.last += kGameOverFrames;
  }
  clip.fps = choice.format == Format::gif ? kUsualGifFps : sega::kFramesPerSecond;
  clip.scale = choice.scale;
  return clip;
}

std::string ExportDialog::start(const std::filesystem::path& path) {
  try {
    check_writable(path);
  } catch (const FileError& error) {
    return error.what();
  }
  path_ = path;
  problem_.clear();
  ExportRequest request = export_request(context().session.timeline, context().well, chosen_clip(),
                                         choice.format == Format::fumen);
  request.clip.sound = screens_.game().chrome.settings.music ? ClipSound::all : ClipSound::effects;
  request.framing.deck = choice.deck;
  request.path = path_;
  share_ = 0;
  job_.start<run_export>(request);
  return {};
}

void ExportDialog::advance() {
  try {
    while (const std::optional<ExportReport> report =
               job_.take(screens_.session().ai.advice_deadline())) {
      share_ = report->share;
      if (report->done) finish(*report);
    }
  } catch (const std::runtime_error& error) {  // A JobError or a FileError.
    problem_ = error.what();
  }
}

void ExportDialog::finish(const ExportReport& report) {
  job_.stop();
  if (!report.bytes.empty()) write_file(path_, report.bytes);
  offer_download(path_);
  const std::string file = utf8(host().has_paths ? path_ : path_.filename());
  notices_.news(tr("Exported {file}", {{"file", file}}));
  if (choice.format == Format::fumen) {
    write_clipboard(report.bytes, [&notices = notices_, file] {
      notices.news(tr("Exported {file}, and copied it", {{"file", file}}));
    });
  }
  close();
}

void ExportDialog::draw_choice() {
  std::vector<std::string_view> names;
  for (const ExportKind& kind : kExportKinds) {
    if (host().runs_ffmpeg || names.size() < kKindsWithoutFfmpeg) names.emplace_back(tr(kind.name));
  }
  int kind = static_cast<int>(choice.format);
  ui::label(tr("Format"));
  ui::segments("format", names, kind);
  choice.format = static_cast<Format>(kind);
  ui::label("");
  ui::wrapped(tr(kind_of(choice).summary), ui::kMuted);

  const std::array<std::string_view, 2> parts = {tr("Selection"), tr("Whole game")};
  int part = static_cast<int>(choice.whole_game || !context().selection);
  ui::label(tr("Frames"));
  ImGui::BeginDisabled(!context().selection);
  if (ui::segments("part", parts, part)) choice.whole_game = part == 1;
  ImGui::EndDisabled();
  const Clip clip = chosen_clip();
  ui::label("");
  ui::wrapped(
      tr("{first} to {last}, which last {time}.", {{"first", with_commas(clip.first)},
                                                   {"last", with_commas(clip.last)},
                                                   {"time", clock_time(clip.last - clip.first)}}),
      ui::kMuted);

  if (choice.format != Format::fumen) {
    constexpr std::array<std::string_view, 4> kSizes = {"1×", "2×", "3×", "4×"};
    int size = choice.scale - 1;
    ui::label(tr("Size"));
    ui::segments("size", kSizes, size);
    choice.scale = size + 1;
    ui::label("");
    ImGui::Checkbox(tr("Show the lever and buttons"), &choice.deck);
  }
}

void ExportDialog::draw() {
  ImGui::BeginDisabled(busy());
  draw_choice();
  ImGui::EndDisabled();
  if (!problem_.empty()) ui::wrapped(problem_, ui::kRed);
  ImGui::Spacing();
  if (busy()) {
    ImGui::ProgressBar(static_cast<float>(share_),
                       {ImGui::GetContentRegionAvail().x - ui::em(7), 0});
  } else if (dialog_button(tr("Export…"), true)) {
    ask_for_path();
  }
  if (dialog_button(tr("Cancel"))) close();
}

}  // namespace yokotame::app
