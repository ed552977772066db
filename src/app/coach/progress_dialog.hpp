#pragma once

#include "app/coach/records.hpp"
#include "app/coach/review_job.hpp"
#include "app/files/modal.hpp"
#include "app/files/past_games.hpp"

namespace yokotame::app {

struct App;

/// A plot of the accuracy and lines of the past games. While it is open, it reviews those that
/// have no accuracy yet, newest first.
class ProgressDialog {
 public:
  ProgressDialog(App& app, Records& records);

  void open();
  void advance();
  bool busy() const { return job_.running(); }
  /// Returns the game that the user has chosen to review, once the dialog has closed.
  std::optional<std::filesystem::path> draw();

 private:
  struct Entry {
    PastGame game;
    std::string key;  ///< Its name and its length, since a game that goes on keeps its name.
    bool tried = false;
  };

  std::optional<float> accuracy_of(const Entry& entry) const;
  void finish_review();
  void start_next_review();
  /// Returns the game under the mouse, or null.
  const Entry* draw_plot() const;

  App& app_;
  Records& records_;
  Modal modal_;
  std::vector<Entry> entries_;  // Oldest first.
  ReviewJob job_;
  std::string reviewing_;  // The key of the job's game.
};

}  // namespace yokotame::app
