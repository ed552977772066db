#include "app/editing/export_dialog.hpp"

#include <SDL_clipboard.h>
#include <fmt/format.h>

#include "app/files/file_dialog.hpp"
#include "app/ui/widgets.hpp"
#include "formats/text.hpp"
#include "platform/host.hpp"
#include "session/narration/narration.hpp"

namespace yokotame::app {
namespace {

struct ExportKind {
  std::string_view name;
  std::string_view ending;
  PictureFormat format;
  std::string_view summary;
};

/// By ExportDialog::Kind.
constexpr std::array<ExportKind, 4> kExportKinds = {{
    {"GIF", ".gif", PictureFormat::gif, "30 pictures a second, with no sound."},
    {"Fumen", ".fumen", PictureFormat::png, "A page for each piece. It is copied, too."},
    {"MP4", ".mp4", PictureFormat::mp4, "Every frame, with the sound. Needs ffmpeg."},
    {"WebM", ".webm", PictureFormat::webm, "Every frame, with the sound. Needs ffmpeg."},
}};
constexpr std::size_t kKindsWithoutFfmpeg = 2;

const ExportKind& kind_of(const ExportDialog::Choice& choice) {
  return kExportKinds[static_cast<int>(choice.kind)];
}

}  // namespace

void ExportDialog::open(const PanelContext& context) {
  open_ = true;
  if (running()) return;
  choice.whole_game = !context.selection;
  problem_.clear();
}

void ExportDialog::ask_for_path(PanelContext& context, FileDialog& files, bool music) {
  const std::filesystem::path& movie = context.session.timeline.identity()->path;
  std::filesystem::path suggestion = movie.empty() ? "yokotame" : movie;
  if (path_.has_parent_path()) suggestion = path_.parent_path() / suggestion.filename();
  files.ask({"Export",
             [this, &context, music](const std::filesystem::path& path) {
               return start(context, path, music);
             },
             suggestion.replace_extension(kind_of(choice).ending)});
}

Clip ExportDialog::chosen_clip(const PanelContext& context) const {
  const Timeline& timeline = context.session.timeline;
  Clip clip = {kind_of(choice).format, 0, timeline.length()};
  if (!choice.whole_game && context.selection) {
    clip.last = std::min(clip.last, context.selection->last);
    clip.first = std::min(clip.last, context.selection->first);
  } else if (timeline.track(0).topped_out() && timeline.track(timeline.wells() - 1).topped_out()) {
    clip.last += kGameOverFrames;
  }
  clip.fps = choice.kind == Kind::gif ? kUsualGifFps : sega::kFramesPerSecond;
  clip.scale = choice.scale;
  return clip;
}

std::string ExportDialog::start(const PanelContext& context, const std::filesystem::path& path,
                                bool music) {
  try {
    check_writable(path);
  } catch (const FileError& error) {
    return error.what();
  }
  path_ = path;
  problem_.clear();
  ExportRequest request = export_request(context.session.timeline, context.well,
                                         chosen_clip(context), choice.kind == Kind::fumen);
  request.clip.sound = music ? ClipSound::all : ClipSound::effects;
  request.framing.deck = choice.deck;
  request.path = path_;
  share_ = 0;
  job_.start<run_export>(request);
  return {};
}

void ExportDialog::poll(Session& session, Time deadline) {
  try {
    while (const std::optional<ExportReport> report = job_.take(deadline)) {
      share_ = report->share;
      if (report->done) finish(session, *report);
    }
  } catch (const std::runtime_error& error) {  // A JobError or a FileError.
    problem_ = error.what();
    open_ = true;
  }
}

void ExportDialog::finish(Session& session, const ExportReport& report) {
  job_.stop();
  const bool fumen = choice.kind == Kind::fumen;
  if (fumen) SDL_SetClipboardText(report.bytes.c_str());
  if (!report.bytes.empty()) write_file(path_, report.bytes);
  offer_download(path_);
  session.notify(fmt::format("Exported {}{}", utf8(host().has_paths ? path_ : path_.filename()),
                             fumen ? ", and copied it" : ""));
  open_ = false;
}

void ExportDialog::draw_choice(const PanelContext& context) {
  std::vector<std::string_view> names;
  for (const ExportKind& kind : kExportKinds) {
    if (host().runs_ffmpeg || names.size() < kKindsWithoutFfmpeg) names.push_back(kind.name);
  }
  int kind = static_cast<int>(choice.kind);
  ui::label("Format");
  ui::segments("format", names, kind);
  choice.kind = static_cast<Kind>(kind);
  ui::label("");
  ui::text(kind_of(choice).summary, ui::kMuted);

  constexpr std::array<std::string_view, 2> kParts = {"Selection", "Whole game"};
  int part = static_cast<int>(choice.whole_game || !context.selection);
  ui::label("Frames");
  ImGui::BeginDisabled(!context.selection);
  if (ui::segments("part", kParts, part)) choice.whole_game = part == 1;
  ImGui::EndDisabled();
  const Clip clip = chosen_clip(context);
  ui::label("");
  ui::text(fmt::format("{} to {}, which last {}.", with_commas(clip.first), with_commas(clip.last),
                       clock_time(clip.last - clip.first)),
           ui::kMuted);

  if (choice.kind != Kind::fumen) {
    constexpr std::array<std::string_view, 4> kSizes = {"1×", "2×", "3×", "4×"};
    int size = choice.scale - 1;
    ui::label("Size");
    ui::segments("size", kSizes, size);
    choice.scale = size + 1;
    ui::label("");
    ImGui::Checkbox("Show the lever and buttons", &choice.deck);
  }
}

void ExportDialog::draw(PanelContext& context, FileDialog& files, bool music) {
  if (!open_) return;
  ui::begin_panels();
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Appearing, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({ui::em(27), 0});
  ImGui::Begin("Export###choice", running() ? nullptr : &open_,
               ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoCollapse);
  ImGui::BeginDisabled(running());
  draw_choice(context);
  ImGui::EndDisabled();
  if (!problem_.empty()) ui::wrapped(problem_, ui::kRed);

  ImGui::Spacing();
  const ImVec2 button(ui::em(6), 0);
  const float rest = ImGui::GetContentRegionAvail().x - button.x - ImGui::GetStyle().ItemSpacing.x;
  const bool was_running = running();
  if (was_running) {
    ImGui::ProgressBar(static_cast<float>(share_), {rest, 0});
  } else {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + rest - button.x);
    if (ImGui::Button("Export…", button)) ask_for_path(context, files, music);
  }
  ImGui::SameLine();
  const bool escaped = ImGui::IsWindowFocused() && ui::escape_pressed();
  if (ImGui::Button("Cancel", button) || escaped) {
    cancel();
    open_ = false;
    if (was_running) context.session.notify("Stopped the export. No file was changed");
  }
  ImGui::End();
  ui::end_panels();
}

}  // namespace yokotame::app
