#include "app/ui/file_dialog.hpp"

#include <fmt/format.h>

#include "app/ui/widgets.hpp"
#include "platform/files.hpp"

namespace yokotame::app {

namespace fs = std::filesystem;

void FileDialog::ask(Task task, PanelContext& context) {
  if (task_) return;
  task_ = task;
  opening_ = true;
  was_paused_ = context.session.playback.paused();
  context.session.playback.set_paused(true);
  enter(folder_.empty() ? "." : folder_);
  set_name(task == Task::save ? fmt::format("seed-{}.movie", context.session.timeline.setup().seed)
                              : "");
}

void FileDialog::set_name(std::string_view name) {
  name_ = {};
  name.copy(name_.data(), name_.size() - 1);
}

void FileDialog::enter(const fs::path& folder) {
  folder_ = absolute_path(folder);
  entries_ = {{"..", true}};
  warned_of_.clear();
  for (const fs::path& path : list_folder(folder_)) {
    const std::string name = utf8(path.filename());
    if (!name.starts_with('.')) entries_.push_back({name, is_folder(path)});
  }
  problem_.clear();
  std::sort(entries_.begin() + 1, entries_.end(), [](const Entry& a, const Entry& b) {
    return a.folder != b.folder ? a.folder : a.name < b.name;
  });
}

bool FileDialog::draw_entries() {
  std::optional<Entry> clicked;
  ImGui::PushStyleColor(ImGuiCol_ChildBg, ui::kInset);
  ImGui::BeginChild("entries", {0, ui::em(15)});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entries_.size()));
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
      const Entry& entry = entries_[i];
      const ImVec2 at = ImGui::GetCursorScreenPos();
      ImGui::PushID(i);
      ImGui::Selectable("", entry.name == name_.data());
      ImGui::PopID();
      if (ImGui::IsItemClicked()) clicked = entry;
      ui::text_at({at.x + ui::em(0.4F), at.y}, entry.folder ? entry.name + "/" : entry.name,
                  entry.folder ? ui::kCyan : ui::kText);
    }
  }
  ImGui::EndChild();
  ImGui::PopStyleColor();

  if (!clicked) return false;
  const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  if (!clicked->folder) set_name(clicked->name);
  if (clicked->folder && twice) enter(folder_ / path_from_utf8(clicked->name));
  return twice && !clicked->folder;
}

bool FileDialog::accept(PanelContext& context) {
  fs::path path = folder_ / path_from_utf8(name_.data());
  if (is_folder(path)) {
    enter(path);
    set_name("");
    return false;
  }
  if (task_ == Task::save && !path.has_extension()) path += ".movie";
  Session& session = context.session;
  for (const fs::path& file : session.files.movie_paths(path)) {
    if (task_ == Task::save && file_exists(file) && std::exchange(warned_of_, path) != path) {
      problem_ = utf8(file.filename()) + " exists. Save again to replace it.";
      return false;
    }
  }
  if (task_ == Task::save ? session.files.save_movie(context.well, path)
                          : session.files.open(path)) {
    return true;
  }
  problem_ = session.notices.take().back();
  return false;
}

void FileDialog::draw(PanelContext& context) {
  if (!task_) return;
  const char* title = task_ == Task::save ? "Save the movie" : "Open a movie, position or state";
  if (opening_) ImGui::OpenPopup(title);
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Appearing, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({ui::em(34), 0});
  if (!ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoResize)) return task_.reset();

  ui::wrapped(utf8(folder_), ui::kMuted);
  bool chosen = draw_entries();
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (std::exchange(opening_, false) || ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  if (ImGui::InputTextWithHint(
          "##name", "A name, or a whole path", name_.data(), name_.size(),
          ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
    chosen = true;
    ImGui::SetKeyboardFocusHere(-1);
  }
  if (task_ == Task::save && !context.text().save_note.empty()) {
    ui::wrapped(context.text().save_note, ui::kMuted);
  }
  if (!problem_.empty()) ui::wrapped(problem_, ui::kRed);
  chosen |= ImGui::Button(task_ == Task::save ? "Save" : "Open", {ui::em(6), 0});
  ImGui::SameLine();
  const bool cancelled = ImGui::Button("Cancel", {ui::em(6), 0}) ||
                         ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape));
  if (cancelled || (chosen && accept(context))) {
    ImGui::CloseCurrentPopup();
    task_.reset();
    if (!was_paused_) context.session.playback.set_paused(false);
  }
  ImGui::EndPopup();
}

}  // namespace yokotame::app
