#include "formats/recent_files.hpp"

#include <fmt/format.h>

#include "formats/settings_lines.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

constexpr std::string_view kRecentFormat = "yokotame-recent";

}  // namespace

void add_recent_file(RecentFiles& files, const std::string& path) {
  std::erase(files, path);
  files.insert(files.begin(), path);
  if (files.size() > kMostRecentFiles) files.resize(kMostRecentFiles);
}

RecentFiles parse_recent_files(std::string_view bytes, std::string_view name) {
  LineReader reader(bytes, name);
  reader.header(kRecentFormat, kRecentVersion);
  RecentFiles files;
  while (const auto field = next_field_before_end(reader)) {
    if (field->key != "file") reader.fail(tr(R"(expected "file: PATH" or "end")"));
    if (files.size() < kMostRecentFiles) files.push_back(reader.text_value());
  }
  return files;
}

std::string format_recent_files(const RecentFiles& files) {
  std::string text = fmt::format("{} {}\n", kRecentFormat, kRecentVersion);
  for (const std::string& path : files) text += fmt::format("file: {}\n", escape_text(path));
  return text + "end\n";
}

}  // namespace yokotame
