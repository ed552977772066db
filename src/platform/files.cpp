// The part of files.hpp that is alike on every system.
#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#include "platform/native_files.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

/// The system's own words are English, so the usual ones are messages.
std::string cause_of(int error) {
  constexpr auto kCauses = std::to_array<std::pair<int, Message>>({
      {ENOENT, msg("No such file or directory")},
      {EACCES, msg("Permission denied")},
      {EISDIR, msg("Is a directory")},
      {ENOTDIR, msg("Not a directory")},
      {ENOSPC, msg("No space left on device")},
      {EROFS, msg("Read-only file system")},
      {ENAMETOOLONG, msg("File name too long")},
  });
  for (const auto& [code, cause] : kCauses) {
    if (code == error) return tr(cause);
  }
  return std::generic_category().message(error);
}

/// `message` has {file} and {cause}, and `error` is a value of errno.
[[noreturn]] void fail_on_file(Message message, const std::filesystem::path& path, int error) {
  throw FileError(tr(message, {{"file", utf8(path)}, {"cause", cause_of(error)}}));
}

constexpr Message kCannotRead = msg("{file}: cannot read: {cause}");
constexpr Message kCannotWrite = msg("{file}: cannot write: {cause}");

[[noreturn]] void fail_as_too_large(const std::filesystem::path& path, std::size_t max_bytes) {
  const bool large = max_bytes % (1U << 20) == 0;
  throw FileError(tr(large ? msg("{file}: the file is larger than the limit of {size} MiB")
                           : msg("{file}: the file is larger than the limit of {size} bytes"),
                     {{"file", utf8(path)}, {"size", large ? max_bytes >> 20 : max_bytes}}));
}

void refuse_unwritable(const std::filesystem::path& path) {
  if (const int error = is_folder(path) ? EISDIR : write_refusal(path)) {
    fail_on_file(kCannotWrite, path, error);
  }
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  if (is_folder(path)) fail_on_file(kCannotRead, path, EISDIR);
  const OpenFile file = open_file(path, "r");
  if (!file) fail_on_file(kCannotRead, path, errno);
  std::error_code unknown;
  if (const auto size = std::filesystem::file_size(path, unknown); !unknown && size > max_bytes) {
    fail_as_too_large(path, max_bytes);
  }
  std::string bytes;
  std::array<char, 1 << 14> chunk{};
  while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
    if (bytes.size() + count > max_bytes) fail_as_too_large(path, max_bytes);
    bytes.append(chunk.data(), count);
  }
  if (std::ferror(file.get()) != 0) fail_on_file(kCannotRead, path, errno);
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  const auto write_to = [&](const std::filesystem::path& place) {
    const OpenFile file = open_file(place, "w");
    if (!file || (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file.get()) != 1) ||
        std::fflush(file.get()) != 0) {
      fail_on_file(kCannotWrite, path, errno);
    }
  };
  if (is_stream(path)) return write_to(path);
  const TemporaryFile temporary(path);
  write_to(temporary.path());
  temporary.keep();
}

void check_writable(const std::filesystem::path& path) {
  if (is_stream(path)) return refuse_unwritable(path);
  const TemporaryFile trial(path);
}

TemporaryFile::TemporaryFile(const std::filesystem::path& target) : target_(target) {
  refuse_unwritable(target);
  std::error_code ignored;
  const std::filesystem::path folder = is_stream(target)
                                           ? std::filesystem::temp_directory_path(ignored)
                                           : link_target(target).parent_path();
  if (const int error = create_beside(folder, target, path_)) {
    fail_on_file(kCannotWrite, target, error);
  }
}

TemporaryFile::~TemporaryFile() {
  remove_file(path_);
}

void TemporaryFile::keep() const {
  if (is_stream(target_)) return write_file(target_, read_file(path_, SIZE_MAX));
  if (const int error = commit_file(path_, link_target(target_))) {
    fail_on_file(kCannotWrite, target_, error);
  }
}

std::filesystem::path numbered_path(const std::filesystem::path& path, int number) {
  if (number == 1) return path;
  std::filesystem::path numbered = path;
  numbered.replace_extension() += "-" + std::to_string(number);
  return numbered += path.extension();
}

std::filesystem::path unused_path(const std::filesystem::path& path) {
  int number = 1;
  while (file_exists(numbered_path(path, number))) ++number;
  return numbered_path(path, number);
}

void make_folder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (!error) return;
  fail_on_file(msg("{file}: cannot make the folder: {cause}"), path,
               error.default_error_condition().value());
}

bool file_exists(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

bool is_folder(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored);
}

bool remove_file(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::remove(path, ignored);
}

bool rename_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  return !error;
}

std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> paths;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    paths.push_back(entry->path());
  }
  std::ranges::sort(paths);
  return paths;
}

std::filesystem::path path_within(const std::filesystem::path& folder, std::string_view typed) {
  // MinGW's operator/ would put the folder's drive before a network share.
  const bool share = typed.starts_with(R"(\\)") || typed.starts_with("//");
  const std::filesystem::path path = path_from_utf8(typed);
  return share && path.has_root_directory() ? path : folder / path;
}

std::filesystem::path link_target(const std::filesystem::path& path) {
  constexpr int kMostLinks = 40;
  std::filesystem::path target = path;
  std::error_code error;
  for (int links = 0; links < kMostLinks && std::filesystem::is_symlink(target, error); ++links) {
    const std::filesystem::path next = std::filesystem::read_symlink(target, error);
    if (error) break;
    target = target.parent_path() / next;
  }
  return target;
}

bool same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
  const std::filesystem::path first = absolute_path(link_target(a));
  const std::filesystem::path second = absolute_path(link_target(b));
  std::error_code ignored;
  return first.native() == second.native() || std::filesystem::equivalent(a, b, ignored) ||
         (first.filename() == second.filename() &&
          std::filesystem::equivalent(first.parent_path(), second.parent_path(), ignored));
}

std::string utf8(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::filesystem::path path_from_utf8(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

}  // namespace yokotame
