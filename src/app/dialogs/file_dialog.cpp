#include "app/dialogs/file_dialog.hpp"

#include <optional>

#include "app/ui/theme.hpp"
#include "app/ui/widgets.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"

namespace yokotame::app {

namespace fs = std::filesystem;

FileDialog::FileDialog(Request request, fs::path& folder)
    : Dialog(request.title, 34), request_(std::move(request)), folder_(folder) {
  if (!host().has_paths) {
    folder_ = download_folder();
  } else if (request_.suggestion.has_parent_path()) {
    folder_ = request_.suggestion.parent_path();
  }
  enter(folder_.empty() ? "." : folder_);
  set_name(utf8(request_.suggestion.filename()));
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
  ImGui::BeginChild("entries", {0, std::min(ui::em(15), ImGui::GetIO().DisplaySize.y / 2)});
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

bool FileDialog::accept() {
  fs::path path = host().has_paths ? path_within(folder_, name_.data())
                                   : folder_ / path_from_utf8(name_.data()).filename();
  if (is_folder(path)) {
    if (host().has_paths) enter(path);
    set_name("");
    return false;
  }
  // What follows the dot of "try 1.5" is no ending. A file that is there has the one that it has.
  const fs::path ending = request_.suggestion.extension();
  if (saving() && !equal_ignoring_case(utf8(path.extension()), utf8(ending)) &&
      !(path.has_extension() && file_exists(path)))
    path += ending;
  if (saving() && host().has_paths && warned_of_ != path) {
    for (const fs::path& file : request_.written ? request_.written(path) : std::vector{path}) {
      if (!file_exists(file)) continue;
      warned_of_ = path;
      problem_ = tr("{file} exists. Save again to replace it.", {{"file", utf8(file.filename())}});
      return false;
    }
  }
  problem_ = request_.use(path);
  return problem_.empty();
}

void FileDialog::draw() {
  bool chosen = false;
  if (host().has_paths) {
    ui::wrapped(utf8(folder_), ui::kMuted);
    chosen = draw_entries();
  }
  request_glyphs(name_.data());
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  if (ImGui::InputTextWithHint(
          "##name", host().has_paths ? tr("A name, or a whole path") : tr("A name"), name_.data(),
          name_.size(), ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
    chosen = true;
    ImGui::SetKeyboardFocusHere(-1);
  }
  if (!request_.note.empty()) ui::wrapped(request_.note, ui::kMuted);
  if (!problem_.empty()) ui::wrapped(problem_, ui::kRed);
  chosen |= dialog_button(saving() ? tr("Save") : tr("Open"), true);
  if (dialog_button(tr("Cancel")) || (chosen && accept())) close();
}

}  // namespace yokotame::app
