#include "store/unsaved_file.hpp"

#include "formats/movie_text.hpp"
#include "formats/text.hpp"

namespace yokotame {

UnsavedFile::UnsavedFile(const std::filesystem::path& path)
    : path_(path),
      lock_(std::make_unique<FileLock>(std::filesystem::path(path).replace_extension(".lock"))) {}

UnsavedFile UnsavedFile::create(UserFolder& folder) {
  make_folder(folder.path("unsaved"));
  return UnsavedFile(folder.path("unsaved") / (folder.new_stem() + ".state"));
}

std::vector<UnsavedFile> UnsavedFile::take_over(UserFolder& folder) {
  std::vector<UnsavedFile> files;
  if (!folder.in_use()) return files;
  for (const std::filesystem::path& path : list_folder(folder.path("unsaved"))) {
    if (path.extension() != ".state") continue;
    if (UnsavedFile file(path); file.lock_->held() && file_exists(path))
      files.push_back(std::move(file));
  }
  return files;
}

SaveState UnsavedFile::read() const {
  return parse_save_state(read_file(path_, kMaxMovieBytes), utf8(path_));
}

void UnsavedFile::write(const SaveState& state) const {
  write_file(path_, format_save_state(state));
}

void UnsavedFile::discard() const {
  remove_file(path_);
}

}  // namespace yokotame
