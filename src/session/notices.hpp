#pragma once

#include <string>
#include <utility>
#include <vector>

#include "yokotame/movie.hpp"

namespace yokotame {

/// One-line messages for the user. They are plain text, never formats.
class Notices {
 public:
  void add(std::string notice) { waiting_.push_back(std::move(notice)); }
  /// Those added since the last call.
  std::vector<std::string> take() { return std::exchange(waiting_, {}); }

  /// Calls `action`, and returns whether it succeeded. A FileError becomes a notice.
  bool attempt(const auto& action) {
    try {
      action();
      return true;
    } catch (const FileError& error) {
      add(error.what());
      return false;
    }
  }

 private:
  std::vector<std::string> waiting_;
};

}  // namespace yokotame
