#pragma once

#include "app/feature.hpp"
#include "app/files/modal.hpp"
#include "app/files/past_games.hpp"

namespace yokotame::app {

/// The ways to a past game: their list, and the rows of the best ten.
class PastGamesDialog {
 public:
  explicit PastGamesDialog(App& app);

  void open();
  void draw();
  /// While the picture shows the best ten, a click on a row plays its game.
  void draw_score_links(const Layout& layout);

 private:
  void draw_table();
  void draw_row(const PastGame& game);
  bool watch(const std::filesystem::path& path);

  App& app_;
  Modal modal_;
  std::vector<PastGame> games_;
  int order_ = 0;
  std::filesystem::path chosen_;
  bool reviewing_ = false;
};

}  // namespace yokotame::app
