#include "app/files/game_keeper.hpp"

#include "ai/sega/agents.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"

namespace yokotame::app {
namespace {

/// What other windows save shows here after this long.
constexpr int kRefreshWait = sega::kFramesPerSecond / 2;

}  // namespace

std::string game_name(const Setup& setup, const std::filesystem::path& path) {
  return path.empty() ? tr("Untitled (seed {seed})", {{"seed", setup.seed}})
                      : utf8(path.filename());
}

GameKeeper::GameKeeper(Session& session, Store& store)
    : session_(session),
      store_(store),
      recorder_(session, store.games),
      recovery_(store.folder, session.notices) {
  store.refresh();
  session.slots.keep_in(store.states);
  session.files.follow();
  if (const std::filesystem::path file = store.last_weights(); !file.empty())
    session.notices.attempt([&] {
      kept_weights_ = classic_weights_of({AgentKind::classic, 0, file});
    });
  session.weights.last_edited = kept_weights_;
}

void GameKeeper::keep_weights() {
  const std::optional<ClassicWeights>& edited = session_.weights.last_edited;
  if (!edited || std::exchange(kept_weights_, edited) == edited) return;
  try {
    store_.keep_weights(format_classic_weights(*edited));
  } catch (const FileError& error) {
    store_.folder.report(error.what());
  }
}

bool GameKeeper::unsaved() const {
  const GameFiles& files = session_.files;
  return files.modified() && !(files.path().empty() && recorder_.has_all_work());
}

bool GameKeeper::has_other_unsaved() const {
  return recovery_.games().size() > (recovery_.has(session_.timeline.identity()) ? 1 : 0);
}

std::string GameKeeper::title() const {
  const std::filesystem::path& path = session_.files.path();
  if (!unsaved() && path.empty()) return "Yokotame";
  return (unsaved() ? "*" : "") + game_name(session_.timeline.setup(), path) + " - Yokotame";
}

void GameKeeper::follow_game() {
  const Timeline& timeline = session_.timeline;
  session_.files.follow();
  const std::shared_ptr<GameIdentity> earlier = std::exchange(last_game_, timeline.identity());
  // What the AI plays after an edit is part of the work, and so is a change of player.
  const std::tuple now(change_ids(timeline), timeline.version(), timeline.length());
  const bool changed = std::exchange(last_changes_, now) != now;
  if (earlier != last_game_ && recovery_.has(earlier))
    session_.notices.news(tr("Your unsaved edits are kept, under File > Unsaved work"), "undo");
  if (unsaved()) {
    if (changed || !recovery_.has(last_game_)) recovery_.keep(timeline.snapshot());
  } else if (recovery_.has(last_game_)) {
    recorder_.flush();  // That may be what now holds the edits.
    recovery_.drop(last_game_);
  }
}

void GameKeeper::advance(int ticks) {
  recorder_.advance(ticks);
  follow_game();
  recovery_.advance(ticks);
  ticks_unrefreshed_ += ticks;
  if (ticks_unrefreshed_ < kRefreshWait) return;
  ticks_unrefreshed_ = 0;
  store_.refresh();
  session_.slots.refresh();
  keep_weights();
}

void GameKeeper::flush() {
  follow_game();
  recovery_.flush();
  recorder_.flush();
  keep_weights();
}

PastGames& GameKeeper::past_games() {
  recorder_.flush();
  store_.games.refresh();
  return store_.games;
}

bool GameKeeper::is_past_game(const std::filesystem::path& path) const {
  return store_.folder.in_use() &&
         same_file(absolute_path(path).parent_path(), store_.games.folder());
}

void GameKeeper::remember(const std::filesystem::path& path) const {
  if (host().has_paths) store_.add_recent_file(path);
}

}  // namespace yokotame::app
