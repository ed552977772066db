#include "app/files/drill_shelf.hpp"

#include <algorithm>
#include <cctype>

#include "formats/text.hpp"
#include "platform/assets.hpp"
#include "platform/host.hpp"

namespace yokotame::app {
namespace {

/// Writes the drill into `folder`, named after itself, and replaces no other file.
std::filesystem::path write_drill(const std::filesystem::path& folder, const Drill& drill) {
  std::string stem;
  for (const unsigned char byte : drill.name + " " + drill_id(drill)) {
    const bool plain = byte < 128 && std::isalnum(byte) != 0;
    if (plain) stem += static_cast<char>(std::tolower(byte));
    if (!plain && !stem.empty() && stem.back() != '-') stem += '-';
  }
  if (!folder.empty()) make_folder(folder);
  std::filesystem::path path = folder / (stem + ".drill");
  for (int copy = 2; file_exists(path); ++copy)
    path = folder / (stem + "-" + std::to_string(copy) + ".drill");
  write_file(path, format_drill(drill));
  return path;
}

}  // namespace

DrillShelf::DrillShelf(std::filesystem::path folder, Notices& notices)
    : folder_(std::move(folder)), notices_(notices) {}

void DrillShelf::refresh() {
  entries_.clear();
  const auto add = [&](const Drill& drill, const std::filesystem::path& file) {
    entries_.push_back({drill, drill_id(drill), file});
  };
  for (const Asset& file : assets_in("drills")) add(parse_drill(file.bytes, file.name), {});
  if (folder_.empty()) return;
  for (const std::filesystem::path& file : list_folder(folder_)) {
    if (in_lower_case(utf8(file.extension())) != ".drill") continue;
    notices_.attempt([&] { add(parse_drill(read_file(file, kMaxDrillBytes), utf8(file)), file); });
  }
}

void DrillShelf::keep(const Drill& drill) {
  refresh();
  if (folder_.empty() || std::ranges::count(entries_, drill_id(drill), &Entry::id) > 0) return;
  notices_.attempt([&] {
    entries_.push_back({drill, drill_id(drill), write_drill(folder_, drill)});
    notices_.news("The drill is kept among your own, in Coach > Drills");
  });
}

void DrillShelf::share(const Drill& drill) {
  notices_.attempt([&] {
    const std::filesystem::path path = write_drill(download_folder(), drill);
    offer_download(path);
    notices_.news("Saved " + utf8(host().has_paths ? absolute_path(path) : path.filename()));
  });
}

void DrillShelf::remove(const Entry& entry) {
  // Renaming takes it off the shelf and loses nothing.
  std::filesystem::path aside = entry.file;
  aside += ".removed";
  const std::string name = utf8(entry.file.filename());
  notices_.news(rename_file(entry.file, aside) ? name + " is now " + utf8(aside.filename())
                                               : name + " cannot be removed");
  refresh();
}

const Drill* DrillShelf::after(const Drill& drill) const {
  const auto found = std::ranges::find(entries_, drill_id(drill), &Entry::id);
  return entries_.end() - found > 1 ? &found[1].drill : nullptr;
}

}  // namespace yokotame::app
