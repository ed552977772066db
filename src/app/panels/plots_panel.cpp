#include <cmath>

#include "app/panels/panels.hpp"
#include "formats/commas.hpp"
#include "game/sega/rules.hpp"
#include "session/narration/narration.hpp"

namespace yokotame::app {
namespace {

constexpr std::array<std::size_t, 3> kPlotLengths = {100, 500, 2500};
/// The pace is taken over this many pieces, which make 20 lines.
constexpr std::size_t kPacePieces = 50;
constexpr int kTetrisPace = sega::clear_points(4, kMaxLevel, false) / 4;

struct Series {
  std::string_view name;
  ImU32 colour = 0;
  float top = 1;  // The least that the top of the plot stands for.
  std::string (*describe)(float value) = nullptr;
  std::vector<float> values{};
};

/// Points a line, over the pieces up to each of the last `count`.
std::vector<float> paces(const std::vector<PieceRecord>& pieces, std::size_t count) {
  std::vector<float> values;
  std::int64_t points = 0;
  int lines = 0;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    points += pieces[i].points;
    lines += pieces[i].cleared;
    if (i >= kPacePieces) {
      points -= pieces[i - kPacePieces].points;
      lines -= pieces[i - kPacePieces].cleared;
    }
    if (i + count >= pieces.size())
      values.push_back(lines > 0 ? static_cast<float>(points) / lines : 0);
  }
  return values;
}

std::array<Series, 3> series_of(const std::vector<PieceRecord>& pieces, std::size_t count) {
  std::array<Series, 3> all = {{
      {tr("Stack height"), ui::kCyan, kHeight,
       [](float rows) { return tr_n("{count} row", "{count} rows", std::lround(rows)); }},
      {tr("Score pace"), ui::kGreen, kTetrisPace,
       [](float pace) {
         return tr("{points} a line", {{"points", with_commas(std::lround(pace))}});
       },
       paces(pieces, count)},
      {tr("Thinking"), ui::kViolet, 1,
       [](float ms) {
         return tr("{time:.1f} ms", {{"time", ms}});
       }},
  }};
  for (const PieceRecord& piece : std::span(pieces).last(count)) {
    all[0].values.push_back(piece.height);
    all[2].values.push_back(piece.thinking_ms);
  }
  return all;
}

/// Where several pieces share a bar, it shows the highest.
void draw_bars(const Series& series, ui::Box box, std::size_t range, float top) {
  const std::size_t step = std::max<std::size_t>(std::lround(2 * range / box.w), 1);
  const float width = box.w / range;
  for (std::size_t i = 0; i < series.values.size(); i += step) {
    const auto shared =
        std::span(series.values).subspan(i, std::min(step, series.values.size() - i));
    const float height = std::round((box.h - 2) * std::ranges::max(shared) / top) + 2;
    const ui::Box bar{box.x + width * i, box.bottom() - height, width * shared.size(), height};
    ui::fill(bar, ui::faded(series.colour, 0.28F));
    ui::fill({bar.x, bar.y, bar.w, 2}, series.colour);
  }
}

/// Returns the index of the piece under the mouse.
std::optional<std::size_t> draw_plot(const Series& series, ImVec2 size, std::size_t range) {
  ImGui::PushID(series.name.data(), series.name.data() + series.name.size());
  const ui::Box whole = ui::canvas("plot", size.x, size.y);
  ImGui::PopID();
  const ui::Box box{whole.x, whole.y + ui::em(1.2F), whole.w, whole.h - ui::em(1.2F)};
  ui::text_at(whole.min(), series.name, series.colour);
  ui::fill(box, ui::kInset);

  if (series.values.empty()) return std::nullopt;

  const float top = std::max(series.top, std::ceil(std::ranges::max(series.values)));
  // The label of the top has a line to itself, so that no bar runs through it.
  const float label = ui::em(1.1F);
  const ui::Box bars{box.x, box.y + label, box.w, box.h - label};
  ui::fill({bars.x, bars.y, bars.w, 1}, ui::faded(ui::kFaint, 0.5F));
  draw_bars(series, bars, range, top);
  ui::text_at({box.x + ui::em(0.2F), box.y + 1}, with_commas(std::lround(top)), ui::kMuted);

  std::optional<std::size_t> pointed;
  if (ImGui::IsItemHovered()) {
    const float share = std::max(ImGui::GetMousePos().x - box.x, 0.0F) / box.w;
    pointed = std::min(static_cast<std::size_t>(share * range), series.values.size() - 1);
    ui::fill({box.x + box.w * (*pointed + 0.5F) / range, box.y, 1, box.h}, ui::kText);
  }
  const float told = series.values[pointed.value_or(series.values.size() - 1)];
  ui::text_at({whole.right(), whole.y}, series.describe(told), ui::kText, 1);
  return pointed;
}

std::string points_text(std::int64_t points) {
  return tr_n("{count} point", "{count} points", points);
}

std::string lines_text(std::int64_t lines) {
  return tr_n("{count} line", "{count} lines", lines);
}

/// When the counter stopped, or when it would at this pace.
std::string outlook(const PanelContext& context, const Series& pace) {
  const Status& state = context.state();
  if (!context.mode().ranked) {
    return tr(context.text().outcome, {{"well", context.well + 1},
                                       {"points", points_text(state.score)},
                                       {"lines", lines_text(state.lines)}});
  }
  if (state.score >= sega::kMaxScore) return tr("The score has reached 999,999.");
  if (pace.values.empty() || pace.values.back() < 1) return tr("No lines in the last 50 pieces.");
  const float lines = static_cast<float>(sega::kMaxScore - state.score) / pace.values.back();
  return tr("At this pace: 999,999 at {lines}.",
            {{"lines", lines_text(state.lines + std::lround(lines))}});
}

class PlotsTab : public Tab {
 public:
  PlotsTab() : Tab(msg("Plots")) {}

  void draw(PanelContext& context) override;

 private:
  int range_ = 0;
};

void PlotsTab::draw(PanelContext& context) {
  const std::size_t range = kPlotLengths[range_];
  const std::vector<PieceRecord> pieces =
      context.history().pieces(context.session.timeline.frame(), range + kPacePieces);
  const std::size_t count = std::min(range, pieces.size());
  const auto all = series_of(pieces, count);

  const bool side_by_side = ImGui::GetContentRegionAvail().x >= ui::em(36);
  ImGui::AlignTextToFramePadding();
  ui::text(outlook(context, all[1]), ui::kMuted);
  if (side_by_side) ImGui::SameLine(ImGui::GetContentRegionMax().x - ui::em(14));
  ui::segments("range", std::array<std::string_view, 3>{tr("100 pieces"), "500", "2,500"}, range_);

  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float gap = side_by_side ? ui::em(0.8F) : ImGui::GetStyle().ItemSpacing.y;
  ImVec2 size = room;
  (side_by_side ? size.x : size.y) = std::floor(((side_by_side ? room.x : room.y) - 2 * gap) / 3);
  size.y = std::max(size.y, ui::em(4));
  for (const Series& series : all) {
    if (side_by_side && &series != all.data()) ImGui::SameLine(0, gap);
    const std::optional<std::size_t> pointed = draw_plot(series, size, range);
    if (!pointed) continue;
    const PieceRecord& piece = pieces[pieces.size() - count + *pointed];
    ui::tip(tr("{time}, level {level}, {lines}, {points}\nClick to go to this lock.",
               {{"time", clock_time(piece.frame)},
                {"level", piece.level},
                {"lines", lines_text(piece.lines)},
                {"points", points_text(piece.score)}}));
    if (ImGui::IsItemClicked()) context.session.playback.seek(piece.frame);
  }
}

}  // namespace

std::shared_ptr<Tab> plots_tab() {
  return std::make_shared<PlotsTab>();
}

}  // namespace yokotame::app
