#pragma once

#include <optional>
#include <vector>

#include "formats/text.hpp"
#include "store/user_folder.hpp"

namespace yokotame {

/// A file that every window changes, such as the scores. A change is made to what the file holds
/// at that moment, so it undoes no other window's. Nothing here throws for a file's sake: it tells
/// the user, carries on in memory, and tries again with the next change.
template <typename Value>
class SharedFile {
 public:
  using Edit = std::function<void(Value&)>;

  struct Format {
    const char* name;
    int version;
    std::function<Value(std::string_view bytes, std::string_view name)> parse;
    /// `old_bytes` are those that it replaces, or empty.
    std::function<std::string(const Value&, std::string_view old_bytes)> write;
    std::size_t most_mebibytes = 1;
  };

  SharedFile(UserFolder& folder, Format format) : folder_(folder), format_(std::move(format)) {}

  /// As of the last refresh() or change().
  const Value& value() const { return value_; }

  /// Takes in what other windows have written. It is cheap if they have not.
  void refresh() {
    if (!folder_.in_use() || file_info(folder_.path(name_)) == info_) return;
    try {
      try {
        read(false);
      } catch (const Damaged&) {
        const auto lock = folder_.lock();
        read(true);
      }
    } catch (const FileError& error) {
      folder_.report(tr("{cause}. It is left as it is, and not used", {{"cause", error.what()}}));
    }
  }

  /// `edit` is kept until it has been written, so it must own what it uses.
  void change(Edit edit) {
    edit(value_);
    if (!folder_.in_use()) return;
    unwritten_.push_back(std::move(edit));
    try {
      const auto lock = folder_.lock();
      read(true);
      std::string bytes = format_.write(value_, bytes_);
      if (bytes != bytes_) folder_.write(name_, bytes);
      bytes_ = std::move(bytes);
      info_ = file_info(folder_.path(name_));
      unwritten_.clear();
    } catch (const FileError& error) {
      folder_.report(tr("{cause}. The change lasts until you quit", {{"cause", error.what()}}));
    }
  }

 private:
  struct Damaged {};

  /// Only with the lock can a damaged file be set aside.
  void read(bool locked) {
    const std::filesystem::path apart = name_apart(format_.name, format_.version);
    const bool only_apart =
        !file_exists(folder_.path(format_.name)) && file_exists(folder_.path(apart));
    try {
      read_from(only_apart ? apart : format_.name, locked);
    } catch (const NewerFileError& error) {
      folder_.report(kept_apart_text(error.what(), apart));
      read_from(apart, locked);
    }
  }

  void read_from(const std::filesystem::path& name, bool locked) {
    name_ = name;
    const std::filesystem::path path = folder_.path(name);
    info_ = file_info(path);
    // What a file that has gone held is written again with the next change.
    if (!file_exists(path)) return bytes_.clear();
    std::string bytes = read_file(path, format_.most_mebibytes << 20);
    if (!bytes.empty() && bytes == bytes_) return;
    try {
      value_ = format_.parse(bytes, utf8(path));
    } catch (const NewerFileError&) {
      throw;
    } catch (const FileError& error) {
      if (!locked) throw Damaged();
      folder_.set_aside(name, error.what());
      return bytes_.clear();
    }
    bytes_ = std::move(bytes);
    for (const Edit& edit : unwritten_) edit(value_);
  }

  UserFolder& folder_;
  Format format_;
  std::filesystem::path name_ = format_.name;  // The file in use.
  std::optional<FileInfo> info_ = FileInfo{};  // No file's, so that the first refresh() reads.
  std::string bytes_;
  Value value_{};  // What `bytes_` hold, after `unwritten_`.
  std::vector<Edit> unwritten_;
};

}  // namespace yokotame
