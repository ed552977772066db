#include <fmt/format.h>

#include <cmath>
#include <ranges>

#include "app/coach/coach.hpp"
#include "app/coach/review_job.hpp"
#include "app/ui/widgets.hpp"
#include "formats/commas.hpp"

namespace yokotame::app {
namespace {

/// The line of the plot is the mean of this many columns.
constexpr int kTrendColumns = 5;
/// With more games than this, a column stands for several.
constexpr std::size_t kMostColumns = 200;
/// Each saving writes every game's accuracy, so a long list saves less often.
constexpr std::size_t kGamesForEachUnsaved = 500;

/// The commonest cause is that of this many lost games, the latest.
constexpr int kRecentLosses = 20;

/// In the order of review::Cause.
constexpr std::array kLostBy = {GameRecord::Ending::choice, GameRecord::Ending::charge,
                                GameRecord::Ending::slip};

/// The mean of each point and those just before it.
void draw_trend(std::span<const ImVec2> points) {
  std::vector<ImVec2> trend;
  for (int i = 0; i < std::ssize(points); ++i) {
    const int first = std::max(i + 1 - kTrendColumns, 0);
    float sum = 0;
    for (int j = first; j <= i; ++j) sum += points[j].y;
    trend.emplace_back(points[i].x, sum / static_cast<float>(i + 1 - first));
  }
  ImGui::GetWindowDrawList()->AddPolyline(trend.data(), static_cast<int>(trend.size()), ui::kAmber,
                                          0, 2);
}

struct ProgressGame {
  PastGame game;
  std::optional<float> accuracy{};
  GameRecord::Ending ending = GameRecord::Ending::unknown;

  bool reviewed() const { return ending != GameRecord::Ending::unknown; }
  void take(const GameRecord& record) {
    accuracy = static_cast<float>(record.accuracy) / 10;
    ending = record.ending;
  }
  /// Its name and its length, since a game that goes on keeps its name.
  std::string key() const { return fmt::format("{} {}", game.name, game.end.frames); }
};

/// Some games in a row, and their means.
struct ProgressColumn {
  std::span<const ProgressGame> games;
  float lines = 0;
  std::optional<float> accuracy{};
};

std::vector<ProgressColumn> columns_of(std::span<const ProgressGame> games) {
  const std::size_t each = (games.size() + kMostColumns - 1) / kMostColumns;
  std::vector<ProgressColumn> columns;
  for (std::size_t first = 0; first < games.size(); first += each) {
    ProgressColumn& column = columns.emplace_back();
    column.games = games.subspan(first, std::min(each, games.size() - first));
    float sum = 0;
    float reviewed = 0;
    for (const ProgressGame& one : column.games) {
      column.lines +=
          static_cast<float>(one.game.end.lines) / static_cast<float>(column.games.size());
      sum += one.accuracy.value_or(0);
      reviewed += one.accuracy ? 1 : 0;
    }
    if (reviewed > 0) column.accuracy = sum / reviewed;
  }
  return columns;
}

std::string describe_column(const ProgressColumn& column) {
  const PastGame& first = column.games.front().game;
  std::string words =
      column.games.size() == 1
          ? tr("{date}\nScore {score}, lines {lines}", {{"date", first.date},
                                                        {"score", with_commas(first.end.score)},
                                                        {"lines", with_commas(first.end.lines)}})
          : tr("{games} games from {date}\nMean lines {lines:.1f}",
               {{"games", column.games.size()}, {"date", first.date}, {"lines", column.lines}});
  if (column.accuracy)
    words += '\n' + tr("Accuracy {accuracy:.1f}", {{"accuracy", *column.accuracy}});
  return words;
}

/// Returns the column under the mouse, or null.
const ProgressColumn* draw_progress_plot(const std::vector<ProgressColumn>& columns) {
  const ui::Box whole =
      ui::canvas("plot", 0, std::min(ui::em(17), ImGui::GetIO().DisplaySize.y / 2));
  const ui::Box top = {whole.x + ui::em(2.4F), whole.y + ui::em(0.5F), whole.w - ui::em(2.4F),
                       whole.h * 0.6F};
  const ui::Box bottom = {top.x, top.bottom() + ui::em(1.8F), top.w,
                          whole.bottom() - top.bottom() - ui::em(1.8F)};
  float least = 90;
  float most_lines = 1;
  for (const ProgressColumn& column : columns) {
    least = std::min(least, std::floor(column.accuracy.value_or(100) / 10) * 10);
    most_lines = std::max(most_lines, column.lines);
  }
  const auto y_of = [&](float accuracy) {
    return top.y + top.h * (100 - accuracy) / (100 - least);
  };
  ui::fill(top, ui::kInset);
  ui::fill(bottom, ui::kInset);
  for (const float mark : {least, (least + 100) / 2, 100.0F}) {
    ui::fill({top.x, y_of(mark), top.w, 1}, ui::kRaised);
    ui::text_at({top.x - ui::em(0.4F), y_of(mark) - ui::em(0.55F)}, fmt::format("{:.0f}", mark),
                ui::kMuted, 1);
  }
  ui::text_at({whole.x, bottom.y - ui::em(1.2F)}, tr("Lines"), ui::kAmber);
  ui::text_at({top.x - ui::em(0.4F), bottom.y}, fmt::format("{:.0f}", most_lines), ui::kMuted, 1);

  const ProgressColumn* pointed = nullptr;
  std::vector<ImVec2> points;
  ui::Box box = {top.x, top.y, top.w / static_cast<float>(columns.size()), bottom.bottom() - top.y};
  for (const ProgressColumn& column : columns) {
    if (ImGui::IsItemHovered() && box.contains(ImGui::GetMousePos())) {
      pointed = &column;
      ui::fill(box, ui::faded(ui::kText, 0.08F));
    }
    const float width = std::clamp(box.w - 2, 1.0F, ui::em());
    const float height = 1 + (bottom.h - 1) * column.lines / most_lines;
    ui::fill({box.centre().x - width / 2, bottom.bottom() - height, width, height}, ui::kViolet);
    if (column.accuracy) points.emplace_back(box.centre().x, y_of(*column.accuracy));
    box.x += box.w;
  }
  draw_trend(points);
  for (const ImVec2 point : points)
    ImGui::GetWindowDrawList()->AddCircleFilled(point, ui::em(0.22F), ui::kCyan);
  return pointed;
}

void draw_personal_bests(const std::map<int, PersonalBest>& bests) {
  ui::wrapped(tr("From games that count for the high scores, by the level that they began at."),
              ui::kMuted);
  if (bests.empty()) return ui::wrapped(tr("There is none yet."));
  if (!ImGui::BeginTable("bests", 5, ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingStretchSame))
    return;
  for (const char* title :
       {tr("From level"), tr("Score"), tr("Lines"), tr("Level"), tr("Lines to 999,999")}) {
    ImGui::TableNextColumn();
    ui::wrapped(title, ui::kAmber);
  }
  for (const auto& [level, best] : bests) {
    for (const int figure : {level, best.score, best.lines, best.level}) {
      ImGui::TableNextColumn();
      ui::text(with_commas(figure));
    }
    ImGui::TableNextColumn();
    ui::text(best.lines_at_max > 0 ? with_commas(best.lines_at_max) : "-");
  }
  ImGui::EndTable();
}

class ProgressDialog : public Dialog {
 public:
  ProgressDialog(Coach& coach, PastGames& games, Session& session)
      : Dialog(msg("Progress"), 40), coach_(coach), kept_(games), session_(session) {
    list_games();
  }
  ~ProgressDialog() override { save(); }

  void advance() override;
  bool busy() const override { return kept_.waiting() > 0 || job_.running() || untried_ > 0; }
  void draw() override;

 private:
  void list_games();
  void finish_review();
  void start_next_review();
  void save() { coach_.store.add_records(std::exchange(unsaved_, {})); }
  /// Returns the game that was clicked, or null.
  const PastGame* draw_games();
  /// Returns the cause that it names, if any game was lost.
  std::optional<review::Cause> draw_commonest_cause() const;

  Coach& coach_;
  PastGames& kept_;
  Session& session_;
  std::vector<ProgressGame> games_;  // Oldest first.
  std::span<const ProgressGame> shown_;
  std::size_t untried_ = 0;  // The later games have been reviewed, or cannot be.
  ReviewJob job_;
  ProgressGame* reviewing_ = nullptr;
  CoachRecords unsaved_;
  int tab_ = 0;
};

void ProgressDialog::list_games() {
  const std::map<std::string, GameRecord>& known = coach_.store.records().games;
  games_.clear();
  for (const PastGame& game : std::views::reverse(kept_.games())) {
    if (!mode_of(game.end.rules).reviewable) continue;
    games_.push_back({game});
    if (const auto found = known.find(games_.back().key()); found != known.end())
      games_.back().take(found->second);
  }
  shown_ = games_;
  untried_ = games_.size();
}

void ProgressDialog::finish_review() {
  ProgressGame* game = std::exchange(reviewing_, nullptr);
  if (game == nullptr || job_.pieces().empty()) return;
  const std::optional<review::TopOut>& top_out = job_.top_out();
  const GameRecord record = {
      static_cast<int>(std::lround(10 * job_.summary().accuracy)),
      top_out ? kLostBy[static_cast<int>(top_out->cause)] : GameRecord::Ending::alive};
  game->take(record);
  unsaved_.games[game->key()] = record;
  if (unsaved_.games.size() > games_.size() / kGamesForEachUnsaved) save();
}

void ProgressDialog::start_next_review() {
  while (untried_ > 0 && games_[untried_ - 1].reviewed()) --untried_;
  if (untried_ == 0) return;
  ProgressGame& next = games_[--untried_];
  session_.notices.attempt([&] {
    const Movie movie = load_movie(kept_.path_of(next.game.name));
    if (!mode_of(movie.setup.rules).reviewable) return;
    job_.start(movie, {});
    reviewing_ = &next;
  });
}

void ProgressDialog::advance() {
  if (kept_.waiting() > 0) {
    kept_.read_more();
    if (kept_.waiting() == 0) list_games();
    return;
  }
  if (!session_.notices.attempt([this] { job_.poll(session_.ai.advice_deadline()); }))
    reviewing_ = nullptr;
  if (job_.running()) return;
  finish_review();
  start_next_review();
}

const PastGame* ProgressDialog::draw_games() {
  const auto waiting =
      static_cast<std::int64_t>(kept_.waiting()) +
      std::ranges::count_if(games_, [](const ProgressGame& game) { return !game.reviewed(); });
  ui::heading(
      tr("Accuracy"),
      busy() && waiting > 0
          ? tr_n("{count} game to review", "{count} games to review", waiting)
          : tr_n("{count} game, oldest first", "{count} games, oldest first", std::ssize(shown_)));
  const std::vector<ProgressColumn> columns = columns_of(shown_);
  const ProgressColumn* column = draw_progress_plot(columns);
  if (column != nullptr) ui::tip(describe_column(*column));
  const bool clicked = column != nullptr && ImGui::IsItemClicked();
  ui::wrapped(columns.size() == shown_.size()
                  ? tr("The line is the mean of {games} games. Click a game to review it.",
                       {{"games", kTrendColumns}})
                  : tr("Each point is the mean of {games} games. Click one to see them.",
                       {{"games", columns.front().games.size()}}),
              ui::kMuted);
  if (!clicked) return nullptr;
  if (column->games.size() == 1) return &column->games.front().game;
  shown_ = column->games;
  return nullptr;
}

std::optional<review::Cause> ProgressDialog::draw_commonest_cause() const {
  constexpr std::array kSentences = {
      msg("The choice of place ends your games most often: {count} of the last {all}."),
      msg("The charge ends your games most often: {count} of the last {all}."),
      msg("A slip of timing ends your games most often: {count} of the last {all}.")};
  std::array<int, kLostBy.size()> counts{};
  int losses = 0;
  for (const ProgressGame& game : std::views::reverse(games_)) {
    const auto cause = std::ranges::find(kLostBy, game.ending) - kLostBy.begin();
    if (cause == std::ssize(kLostBy)) continue;
    ++counts[cause];
    if (++losses == kRecentLosses) break;
  }
  if (losses == 0) return std::nullopt;
  const auto commonest = std::ranges::max_element(counts) - counts.begin();
  ui::wrapped(tr(kSentences[commonest], {{"count", counts[commonest]}, {"all", losses}}));
  return review::kCauses[commonest];
}

void ProgressDialog::draw() {
  ui::tab_strip(std::array<std::string_view, 2>{tr("Games"), tr("Personal bests")}, tab_);
  const PastGame* chosen = nullptr;
  std::optional<review::Cause> cause;
  if (tab_ == 1) {
    draw_personal_bests(coach_.store.records().bests);
  } else if (games_.empty()) {
    ui::wrapped(tr("Each game that you play under Sega's rules will be a point on a plot here."));
  } else {
    chosen = draw_games();
    cause = draw_commonest_cause();
  }
  const bool closing = dialog_button(tr("Close"), true);
  const bool drilling = cause && dialog_button(tr("Drill that"));
  if (tab_ == 0 && shown_.size() < games_.size() && dialog_button(tr("All games"))) shown_ = games_;
  if (closing || drilling || chosen != nullptr) close();
  if (drilling) coach_.start_drill(*cause);
  if (chosen != nullptr) coach_.review(kept_.path_of(chosen->name));
}

}  // namespace

void show_progress(Dialogs& dialogs, Coach& coach, PastGames& games, Session& session) {
  dialogs.open<ProgressDialog>(coach, games, session);
}

}  // namespace yokotame::app
