#include <fmt/format.h>

#include <cmath>
#include <ranges>

#include "app/coach/coach.hpp"
#include "app/coach/review_job.hpp"
#include "app/ui/widgets.hpp"
#include "formats/plural.hpp"
#include "platform/files.hpp"

namespace yokotame::app {
namespace {

/// The line of the plot is the mean of this many games.
constexpr int kTrendGames = 5;

/// The mean of each point and those just before it.
void draw_trend(std::span<const ImVec2> points) {
  std::vector<ImVec2> trend;
  for (int i = 0; i < std::ssize(points); ++i) {
    const int first = std::max(i + 1 - kTrendGames, 0);
    float sum = 0;
    for (int j = first; j <= i; ++j) sum += points[j].y;
    trend.emplace_back(points[i].x, sum / static_cast<float>(i + 1 - first));
  }
  ImGui::GetWindowDrawList()->AddPolyline(trend.data(), static_cast<int>(trend.size()), ui::kAmber,
                                          0, 2);
}

class ProgressDialog : public Dialog {
 public:
  ProgressDialog(Coach& coach, const std::vector<PastGame>& games, Session& session)
      : Dialog(msg("Progress"), 40), coach_(coach), session_(session) {
    for (const PastGame& game : std::views::reverse(games)) {
      if (!mode_of(game.rules).reviewable) continue;
      entries_.push_back({game, fmt::format("{} {}", utf8(game.path.filename()), game.frames)});
    }
  }

  void advance() override;
  bool busy() const override { return job_.running(); }
  void draw() override;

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

  Coach& coach_;
  Records& records_ = coach_.records;
  Session& session_;
  std::vector<Entry> entries_;  // Oldest first.
  ReviewJob job_;
  std::string reviewing_;  // The key of the job's game.
};

std::optional<float> ProgressDialog::accuracy_of(const Entry& entry) const {
  const auto found = records_.all().accuracies.find(entry.key);
  if (found == records_.all().accuracies.end()) return std::nullopt;
  return static_cast<float>(found->second) / 10;
}

void ProgressDialog::finish_review() {
  const std::string key = std::exchange(reviewing_, {});
  if (job_.pieces().empty()) return;
  records_.change([&](CoachRecords& records) {
    records.accuracies[key] = static_cast<int>(std::lround(10 * job_.summary().accuracy));
    std::erase_if(records.accuracies, [&](const auto& kept) {
      return std::ranges::count(entries_, kept.first, &Entry::key) == 0;
    });
  });
}

void ProgressDialog::start_next_review() {
  const auto entry = std::find_if(entries_.rbegin(), entries_.rend(), [this](const auto& one) {
    return !one.tried && !accuracy_of(one);
  });
  if (entry == entries_.rend()) return;
  entry->tried = true;
  session_.notices.attempt([&] {
    const Movie movie = load_movie(entry->game.path);
    if (!mode_of(movie.setup.rules).reviewable) return;
    job_.start(movie, review::Aim::either);
    reviewing_ = entry->key;
  });
}

void ProgressDialog::advance() {
  if (!session_.notices.attempt([this] { job_.poll(session_.ai.advice_deadline()); }))
    reviewing_.clear();
  if (job_.running()) return;
  if (!reviewing_.empty()) finish_review();
  start_next_review();
}

const ProgressDialog::Entry* ProgressDialog::draw_plot() const {
  const ui::Box whole =
      ui::canvas("plot", 0, std::min(ui::em(17), ImGui::GetIO().DisplaySize.y / 2));
  const ui::Box top = {whole.x + ui::em(2.4F), whole.y + ui::em(0.5F), whole.w - ui::em(2.4F),
                       whole.h * 0.6F};
  const ui::Box bottom = {top.x, top.bottom() + ui::em(1.8F), top.w,
                          whole.bottom() - top.bottom() - ui::em(1.8F)};
  float least = 90;
  std::int64_t most_lines = 1;
  for (const Entry& entry : entries_) {
    least = std::min(least, std::floor(accuracy_of(entry).value_or(100) / 10) * 10);
    most_lines = std::max(most_lines, entry.game.lines);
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
  ui::text_at({whole.x, bottom.y - ui::em(1.2F)}, "Lines", ui::kAmber);
  ui::text_at({top.x - ui::em(0.4F), bottom.y}, std::to_string(most_lines), ui::kMuted, 1);

  const Entry* pointed = nullptr;
  std::vector<ImVec2> points;
  ui::Box column = {top.x, top.y, top.w / static_cast<float>(entries_.size()),
                    bottom.bottom() - top.y};
  for (const Entry& entry : entries_) {
    if (ImGui::IsItemHovered() && column.contains(ImGui::GetMousePos())) {
      pointed = &entry;
      ui::fill(column, ui::faded(ui::kText, 0.08F));
    }
    const float width = std::clamp(column.w - 2, 1.0F, ui::em());
    const float height =
        1 + (bottom.h - 1) * static_cast<float>(entry.game.lines) / static_cast<float>(most_lines);
    ui::fill({column.centre().x - width / 2, bottom.bottom() - height, width, height}, ui::kViolet);
    if (const auto accuracy = accuracy_of(entry))
      points.emplace_back(column.centre().x, y_of(*accuracy));
    column.x += column.w;
  }
  draw_trend(points);
  for (const ImVec2 point : points)
    ImGui::GetWindowDrawList()->AddCircleFilled(point, ui::em(0.22F), ui::kCyan);
  return pointed;
}

void ProgressDialog::draw() {
  std::optional<std::filesystem::path> chosen;
  if (entries_.empty()) {
    ui::wrapped("Each game that you play under Sega's rules will be a point on a plot here.");
  } else {
    const auto waiting =
        std::ranges::count_if(entries_, [&](const Entry& entry) { return !accuracy_of(entry); });
    ui::heading("Accuracy", busy() ? counted(waiting, "game") + " to review"
                                   : counted(std::ssize(entries_), "game") + ", oldest first");
    if (const Entry* entry = draw_plot()) {
      const auto accuracy = accuracy_of(*entry);
      ui::tip(fmt::format("{}\n{}, {}{}", entry->game.date, counted(entry->game.score, "point"),
                          counted(entry->game.lines, "line"),
                          accuracy ? fmt::format("\nAccuracy {:.1f}", *accuracy) : ""));
      if (ImGui::IsItemClicked()) chosen = entry->game.path;
    }
    ui::wrapped(
        fmt::format("The line is the mean of {} games. Click a game to review it.", kTrendGames),
        ui::kMuted);
  }
  if (dialog_button(tr("Close"), true) || chosen) close();
  if (chosen) coach_.review(*chosen);
}

}  // namespace

void show_progress(Dialogs& dialogs, Coach& coach, const std::vector<PastGame>& games,
                   Session& session) {
  dialogs.open<ProgressDialog>(coach, games, session);
}

}  // namespace yokotame::app
