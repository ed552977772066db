#include "store/user_folder.hpp"

#include <fmt/format.h>

#include <random>

#include "platform/files.hpp"
#include "text/message.hpp"

namespace yokotame {

std::unique_ptr<FileLock> UserFolder::lock() const {
  make_folder(root_);
  return wait_for_lock(root_ / ".lock");
}

void UserFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
  make_folder(path(name).parent_path());
  write_file(path(name), bytes);
}

std::filesystem::path UserFolder::move(const std::filesystem::path& from,
                                       const std::filesystem::path& to) const {
  make_folder(path(to).parent_path());
  const std::filesystem::path place = unused_path(path(to));
  if (!rename_file(path(from), place)) {
    throw FileError(tr("{file}: cannot be moved to {place}",
                       {{"file", utf8(path(from))}, {"place", utf8(place)}}));
  }
  return to.parent_path() / place.filename();
}

std::filesystem::path UserFolder::remove(const std::filesystem::path& name) const {
  return move(name, "removed" / name.filename());
}

void UserFolder::set_aside(const std::filesystem::path& name, std::string_view cause) {
  std::filesystem::path aside = std::filesystem::path(name) += ".damaged";
  for (int number = 2; file_exists(path(aside)); ++number) {
    aside.replace_extension(fmt::format(".damaged-{}", number));
  }
  report(tr("{cause}. It was set aside as {file}",
            {{"cause", cause}, {"file", utf8(move(name, aside).filename())}}));
}

void UserFolder::report(const std::string& trouble) {
  if (reported_.insert(trouble).second) report_(trouble);
}

std::string UserFolder::new_stem() {
  last_stem_ = std::max(last_stem_ + 1, date_now());  // So that names sort in the order of play.
  return fmt::format("{}-{:06x}", format_date(last_stem_, "%Y-%m-%d-%H%M%S"),
                     std::random_device()() & 0xFFFFFF);
}

std::filesystem::path name_apart(const std::filesystem::path& name, int version) {
  std::filesystem::path apart = name;
  apart.replace_extension() += fmt::format("-version-{}", version);
  return apart += name.extension();
}

std::string kept_apart_text(std::string_view error, const std::filesystem::path& apart) {
  return tr("{cause}. It is left as it is, and your changes go to {file}",
            {{"cause", error}, {"file", utf8(apart.filename())}});
}

}  // namespace yokotame
