#include "store/drill_files.hpp"

#include <algorithm>
#include <cctype>

#include "formats/text.hpp"

namespace yokotame {
namespace {

/// Begins a copy's first line.
constexpr std::string_view kOriginMark = "# From ";

std::string origin_in(std::string_view bytes) {
  if (!bytes.starts_with(kOriginMark)) return "";
  return std::string(trimmed(bytes.substr(0, bytes.find('\n')).substr(kOriginMark.size())));
}

/// The one that `drill` corrects, or null. Where several would do, nothing says which was meant.
const OwnDrill* older_copy(const std::vector<OwnDrill>& kept, const Drill& drill,
                           const std::string& origin) {
  const auto only_one = [&](const auto& test) {
    return std::ranges::count_if(kept, test) == 1 ? &*std::ranges::find_if(kept, test) : nullptr;
  };
  for (const OwnDrill* old :
       {only_one([&](const OwnDrill& own) { return !origin.empty() && own.origin == origin; }),
        only_one([&](const OwnDrill& own) { return drill_id(own.drill) == drill_id(drill); }),
        only_one([&](const OwnDrill& own) {
          return own.origin.empty() && own.drill.name == drill.name;
        })}) {
    if (old != nullptr) return old;
  }
  return nullptr;
}

}  // namespace

std::filesystem::path drill_file_name(const Drill& drill) {
  constexpr std::size_t kLongestName = 60;
  std::string stem;
  for (const unsigned char byte : drill.name.substr(0, kLongestName) + " " + drill_id(drill)) {
    const bool plain = byte < 128 && std::isalnum(byte) != 0;
    if (plain) stem += static_cast<char>(std::tolower(byte));
    if (!plain && !stem.empty() && stem.back() != '-') stem += '-';
  }
  return stem + ".drill";
}

std::vector<OwnDrill> DrillFiles::list() {
  std::vector<OwnDrill> drills;
  if (!folder_.in_use()) return drills;
  for (const std::filesystem::path& file : list_folder(folder_.path("drills"))) {
    if (in_lower_case(utf8(file.extension())) != ".drill") continue;
    try {
      const std::string bytes = read_file(file, kMaxDrillBytes);
      drills.push_back(
          {parse_drill(bytes, utf8(file)), "drills" / file.filename(), origin_in(bytes)});
      if (const std::string remark = encoding_remark(decode_text(bytes, utf8(file)), utf8(file));
          !remark.empty()) {
        folder_.report(remark);
      }
    } catch (const FileError& error) {
      if (file_exists(file)) folder_.report(error.what());  // Another window may have removed it.
    }
  }
  return drills;
}

void DrillFiles::write(const Drill& drill, const std::string& origin) const {
  const std::filesystem::path place = unused_path(folder_.path("drills" / drill_file_name(drill)));
  folder_.write(
      "drills" / place.filename(),
      (origin.empty() ? "" : std::string(kOriginMark) + origin + '\n') + format_drill(drill));
}

DrillFiles::Kept DrillFiles::add(const Drill& drill) {
  if (!folder_.in_use()) return Kept::already;
  const auto lock = folder_.lock();
  const auto same_task = [&](const OwnDrill& own) {
    return drill_id(own.drill) == drill_id(drill);
  };
  if (std::ranges::any_of(list(), same_task)) return Kept::already;
  write(drill, "");
  return Kept::added;
}

DrillFiles::Kept DrillFiles::add_opened(const Drill& drill, const std::filesystem::path& origin) {
  if (!folder_.in_use()) return Kept::already;
  const auto lock = folder_.lock();
  const std::vector<OwnDrill> kept = list();
  if (std::ranges::count(kept, drill, &OwnDrill::drill) > 0) return Kept::already;
  const std::string from = origin.empty() ? "" : escape_text(utf8(absolute_path(origin)));
  write(drill, from);
  const OwnDrill* old = older_copy(kept, drill, from);
  if (old != nullptr) folder_.remove(old->name);
  return old != nullptr ? Kept::corrected : Kept::added;
}

std::filesystem::path DrillFiles::remove(const std::filesystem::path& name) {
  const auto lock = folder_.lock();
  return folder_.path(folder_.remove(name));
}

}  // namespace yokotame
