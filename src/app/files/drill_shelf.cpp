#include "app/files/drill_shelf.hpp"

#include <algorithm>

#include "platform/assets.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"

namespace yokotame::app {

void DrillShelf::refresh() {
  entries_.clear();
  const auto add = [&](const Drill& drill, const std::filesystem::path& file) {
    entries_.push_back({drill, drill_id(drill), file});
  };
  for (const Asset& file : assets_in("drills")) add(parse_drill(file.bytes, file.name), {});
  for (const OwnDrill& own : files_.list()) add(own.drill, own.name);
}

void DrillShelf::keep_by(const Drill& drill, const std::function<DrillFiles::Kept()>& add) {
  refresh();
  const auto same = std::ranges::find(entries_, drill_id(drill), &Entry::id);
  if (same != entries_.end() && same->file.empty()) return;
  notices_.attempt([&] {
    const DrillFiles::Kept kept = add();
    if (kept == DrillFiles::Kept::added)
      notices_.news(tr("The drill is kept among your own, in Coach > Drills"));
    if (kept == DrillFiles::Kept::corrected)
      notices_.news(tr("The drill takes the place of its old copy, in Coach > Drills"));
  });
  refresh();
}

void DrillShelf::keep(const Drill& drill) {
  keep_by(drill, [&] { return files_.add(drill); });
}

void DrillShelf::keep_opened(const Drill& drill, const std::filesystem::path& origin) {
  keep_by(drill, [&] { return files_.add_opened(drill, origin); });
}

void DrillShelf::share(const Drill& drill) {
  notices_.attempt([&] {
    const std::filesystem::path folder = download_folder();
    if (!folder.empty()) make_folder(folder);
    const std::filesystem::path path = unused_path(folder / drill_file_name(drill));
    write_file(path, format_drill(drill));
    offer_download(path);
    notices_.news(tr("Saved {file}",
                     {{"file", utf8(host().has_paths ? absolute_path(path) : path.filename())}}));
  });
}

void DrillShelf::remove(const Entry& entry) {
  notices_.attempt([&] {
    const std::filesystem::path place = files_.remove(entry.file);
    notices_.news(host().has_paths ? tr("The drill is now {file}", {{"file", utf8(place)}})
                                   : tr("The drill was removed"));
  });
  refresh();
}

const Drill* DrillShelf::after(const Drill& drill) const {
  const auto found = std::ranges::find(entries_, drill_id(drill), &Entry::id);
  return entries_.end() - found > 1 ? &found[1].drill : nullptr;
}

}  // namespace yokotame::app
