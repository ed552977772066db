#pragma once

#include <string>
#include <utility>
#include <vector>

#include "platform/job.hpp"
#include "text/message.hpp"
#include "yokotame/movie.hpp"

namespace yokotame {

/// A message for the user. Its text is plain, never a format.
struct Notice {
  enum class Kind : std::uint8_t {
    news,     ///< It makes way for later news.
    trouble,  ///< It stays until it can have been read.
  };

  Kind kind = Kind::news;
  std::string text;
  std::string_view offer{};  ///< The id of a command that the user may want now, such as "undo".

  bool operator==(const Notice&) const = default;
};

class Notices {
 public:
  void news(std::string text, std::string_view offer = {}) {
    waiting_.push_back({Notice::Kind::news, std::move(text), offer});
  }
  void trouble(std::string text) { waiting_.push_back({Notice::Kind::trouble, std::move(text)}); }
  /// Those added since the last call.
  std::vector<Notice> take() { return std::exchange(waiting_, {}); }
  /// Takes the latest back if it is trouble, for a dialog that shows that itself.
  std::string take_trouble() {
    if (waiting_.empty() || waiting_.back().kind != Notice::Kind::trouble) return {};
    std::string text = std::move(waiting_.back().text);
    waiting_.pop_back();
    return text;
  }

  /// Calls `action`, and returns whether it succeeded. A FileError or a JobError becomes trouble.
  bool attempt(const auto& action) {
    try {
      action();
      return true;
    } catch (const FileError& error) {
      trouble(error.what());
    } catch (const JobError& error) {
      trouble(tr("The AI stopped: {cause}", {{"cause", error.what()}}));
    }
    return false;
  }

 private:
  std::vector<Notice> waiting_;
};

}  // namespace yokotame
