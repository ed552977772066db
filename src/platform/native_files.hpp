#pragma once

#include <cstdio>
#include <memory>

#include "platform/files.hpp"

/// What files.cpp shares with each system's own part of files.hpp.
namespace yokotame {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
/// Null if it could not be opened, with the cause in errno.
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

/// `mode` is as for fopen(). No program that we start inherits the file.
OpenFile open_file(const std::filesystem::path& path, std::string_view mode);
/// A pipe or a device, which a rename would replace.
bool is_stream(const std::filesystem::path& path);
/// Returns 0 if the user may write the file or there is none, and otherwise a value of errno.
int write_refusal(const std::filesystem::path& path);
/// Makes an empty file under a new name, for those alone who may read `target`. Returns as above.
int create_beside(const std::filesystem::path& folder, const std::filesystem::path& target,
                  std::filesystem::path& made);
/// Puts a file on the disk, and then in the place of another. Returns as above.
int commit_file(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace yokotame
