// The answer of a comparison between the old weights and the new, in words and as a plot.

#include <fmt/format.h>

#include <cmath>

#include "app/panels/panels.hpp"
#include "formats/commas.hpp"

namespace yokotame::app {
namespace {

struct ComparedFigure {
  std::string_view key;  // Of a Measure, or else of an Outcome, of which less is better.
  Message more;
  Message less;
  Message unclear;
};

// clang-format off
constexpr std::array<ComparedFigure, 4> kComparedFigures = {{
    {"score", msg("The new weights score more: {new} a game, from {old}."), msg("The new weights score less: {new} a game, from {old}."),
     msg("No clear change in score: {new} a game, from {old}.")},
    {"lines", msg("They clear more lines: {new}, from {old}."), msg("They clear fewer lines: {new}, from {old}."),
     msg("No clear change in lines: {new}, from {old}.")},
    {"tetrises", msg("They make more tetrises: {new}, from {old}."), msg("They make fewer tetrises: {new}, from {old}."),
     msg("No clear change in tetrises: {new}, from {old}.")},
    {"topped_out", msg("They top out more often: in {new} of games, from {old}."), msg("They top out less often: in {new} of games, from {old}."),
     msg("No clear change in top-outs: {new} of games, from {old}.")},
}};
// clang-format on

const Measure* measure_of(const ComparedFigure& figure) {
  const std::span<const Measure> measures = kMeasures;
  const auto found = std::ranges::find(measures, figure.key, &Measure::key);
  return found == measures.end() ? nullptr : &*found;
}

void draw_sentence(const ComparedFigure& figure, std::span<const Pair> pairs) {
  const Measure* measure = measure_of(figure);
  const std::optional<Difference> difference =
      measure != nullptr
          ? difference_in(pairs, *measure)
          : difference_in(pairs, *std::ranges::find(kOutcomes, figure.key, &Outcome::key));
  if (!difference) return;
  const auto text = [&](double value) {
    if (measure == nullptr) return fmt::format("{:.0f}%", 100 * value);
    return std::abs(value) < 100 ? fmt::format("{:.1f}", value) : with_commas(std::llround(value));
  };
  const auto& [change, interval] = difference->change;
  const bool clear = interval && !interval->contains(0);
  const ImU32 colour = (change > 0) == (measure != nullptr) ? ui::kGreen : ui::kRed;
  const Message sure = change > 0 ? figure.more : figure.less;
  ui::wrapped(tr(clear ? sure : figure.unclear,
                 {{"new", text(difference->b)}, {"old", text(difference->a)}}),
              clear ? colour : ui::kMuted);
  if (interval)
    ui::tip(tr("The 95% interval of the change is {low} to {high}.",
               {{"low", text(interval->low)}, {"high", text(interval->high)}}));
}

/// A column for each seed, from the old weights' figure to the new ones', in order of the change.
void draw_seeds(std::span<const Pair> pairs, const Measure& measure, int seeds) {
  std::vector<const Pair*> order;
  double least = measure.of(pairs.front().a);
  double most = least + 1;
  for (const Pair& pair : pairs) {
    order.push_back(&pair);
    least = std::min({least, measure.of(pair.a), measure.of(pair.b)});
    most = std::max({most, measure.of(pair.a), measure.of(pair.b)});
  }
  std::ranges::stable_sort(
      order, {}, [&](const Pair* pair) { return measure.of(pair->b) - measure.of(pair->a); });
  const ui::Box whole = ui::canvas("seeds", 0, ui::em(6));
  ui::Box plot = whole.grown(-ui::em(0.3F));
  ui::fill(whole, ui::kInset);
  const std::string top = with_commas(std::llround(most));
  const float axis = plot.x + ui::text_width(top);
  ui::text_at({axis, plot.y}, top, ui::kMuted, 1);
  ui::text_at({axis, plot.bottom() - ui::em()}, with_commas(std::llround(least)), ui::kMuted, 1);
  plot = {axis + ui::em(0.3F), plot.y, plot.right() - axis - ui::em(0.3F), plot.h};
  const auto y_of = [&](const GameResult& game) {
    return plot.bottom() - plot.h * static_cast<float>((measure.of(game) - least) / (most - least));
  };
  ui::Box column = {plot.x, plot.y, plot.w / static_cast<float>(seeds), plot.h};
  for (const Pair* pair : order) {
    const float from = y_of(pair->a);
    const float to = y_of(pair->b);
    const float width = std::clamp(column.w - 1, 1.0F, ui::em(0.5F));
    const float x = column.centre().x - width / 2;
    ui::fill({x, std::min(from, to), width, std::abs(to - from)},
             ui::faded(to < from ? ui::kGreen : ui::kRed, 0.6F));
    ui::fill({x, from - 1, width, 3}, ui::kCyan);
    ui::fill({x, to - 1, width, 3}, ui::kAmber);
    if (column.contains(ImGui::GetMousePos())) {
      ui::tip(tr("Seed {seed}: {new}, from {old}",
                 {{"seed", pair->a.seed},
                  {"new", with_commas(std::llround(measure.of(pair->b)))},
                  {"old", with_commas(std::llround(measure.of(pair->a)))}}));
    }
    column.x += column.w;
  }
}

}  // namespace

void draw_comparison(Comparison& comparison) {
  const std::vector<Pair>& pairs = comparison.pairs();
  const int seeds = comparison.request() ? comparison.request()->seeds : 1;
  const char* label = comparison.running() ? tr("Stop") : tr("Close");
  ImGui::ProgressBar(
      static_cast<float>(pairs.size()) / static_cast<float>(seeds),
      {-ui::button_width(label) - ImGui::GetStyle().ItemSpacing.x, 0},
      tr("{done} of {seeds} seeds", {{"done", pairs.size()}, {"seeds", seeds}}).c_str());
  ImGui::SameLine();
  if (ImGui::Button(label)) return comparison.running() ? comparison.stop() : comparison.clear();
  if (pairs.empty()) return;
  for (const ComparedFigure& figure : kComparedFigures) draw_sentence(figure, pairs);

  const std::array<std::string_view, 3> names = {tr("Score"), tr("Lines"), tr("Tetrises")};
  int chosen = ImGui::GetStateStorage()->GetInt(ImGui::GetID("plotted"));
  ui::segments("plotted", names, chosen);
  ImGui::GetStateStorage()->SetInt(ImGui::GetID("plotted"), chosen);
  if (const Measure* measure = measure_of(kComparedFigures[chosen]))
    draw_seeds(pairs, *measure, seeds);
  ui::wrapped(tr("A column is a seed: blue is the old weights, and amber the new."), ui::kMuted);
}

}  // namespace yokotame::app
