#include <cmath>
#include <map>

#include "app/panels/panels.hpp"
#include "game/shapes.hpp"

namespace yokotame::app {
namespace {

struct Verdict {
  ImU32 colour;
  Message caption;
};

enum VerdictIndex { kBoth, kOnlyMash, kOnlyHuman, kOnlyTas, kNone };

constexpr std::array<Verdict, 5> kCompared = {{{ui::kGreen, msg("human and mash")},
                                               {ui::kAmber, msg("mash, but not human")},
                                               {ui::kCyan, msg("human, but not mash")},
                                               {ui::kViolet, msg("tas alone")},
                                               {ui::kFaint, msg("no hand")}}};
constexpr std::array<Verdict, 2> kOneHand = {
    {{ui::kGreen, msg("in reach")}, {ui::kFaint, msg("out of reach")}}};

std::span<const Verdict> verdicts(int view) {
  return view == 0 ? std::span<const Verdict>(kCompared) : kOneHand;
}

const Verdict& verdict_on(const Reach& reach, int view) {
  if (view > 0) return kOneHand[std::array{reach.human, reach.mash, reach.tas}[view - 1] ? 0 : 1];
  if (reach.human) return kCompared[reach.mash ? kBoth : kOnlyHuman];
  if (reach.mash) return kCompared[kOnlyMash];
  return kCompared[reach.tas ? kOnlyTas : kNone];
}

void add_badges(Overlay& overlay, const Analysis& analysis, int view) {
  for (const Reach& reach : analysis.reach) {
    const Verdict& verdict = verdict_on(reach, view);
    overlay.badges.push_back({reach.placement, verdict.colour, tr(verdict.caption)});
  }
}

/// A column for each of the well's, and a row for each way up; a tuck adds a row under its own.
const Reach* draw_chart(const Analysis& analysis, int view) {
  std::vector<const Reach*> sorted;
  sorted.reserve(analysis.reach.size());
  for (const Reach& reach : analysis.reach) sorted.push_back(&reach);
  std::ranges::sort(sorted, {}, [](const Reach* reach) { return reach->placement.y; });
  std::map<std::pair<int, int>, std::array<const Reach*, kWidth>> rows;  // By turn, then depth.
  for (const Reach* reach : sorted) {
    const Pose pose = reach->placement;
    const int x = pose.x + (shape_of(pose).left + shape_of(pose).right) / 2;
    int depth = 0;
    while (rows[{pose.turn, depth}][x] != nullptr) ++depth;
    rows[{pose.turn, depth}][x] = reach;
  }

  const float side = std::min(std::floor(ImGui::GetContentRegionAvail().x / kWidth), ui::em(2.2F));
  const float header = ui::em(1.2F);
  const ui::Box chart =
      ui::canvas("chart", side * kWidth, header + side * std::max<std::size_t>(rows.size(), 4));
  for (int x = 0; x < kWidth; ++x) {
    ui::text_at({chart.x + side * (x + 0.5F), chart.y}, std::to_string(x), ui::kMuted, 0.5F);
  }
  ui::fill({chart.x, chart.y + header, chart.w, chart.h - header}, ui::kInset);
  const Reach* pointed = nullptr;
  float y = chart.y + header;
  for (const auto& [key, row] : rows) {
    for (int x = 0; x < kWidth; ++x) {
      if (row[x] == nullptr) continue;
      const ui::Box box{chart.x + side * x, y, side, side};
      ui::fill(box.grown(-1), verdict_on(*row[x], view).colour);
      ui::mini_piece(row[x]->placement, box.centre(), std::floor(side / 5), ui::kInset);
      if (!ImGui::IsItemHovered() || !box.contains(ImGui::GetMousePos())) continue;
      ui::outline(box, ui::kText, 2);
      pointed = row[x];
    }
    y += side;
  }
  return pointed;
}

void draw_legend(const Analysis& analysis, int view) {
  const float height = ui::em(1.2F);
  const ui::Box table = ui::canvas("legend", 0, height * kCompared.size());
  float y = table.y;
  for (const Verdict& verdict : verdicts(view)) {
    const auto count = std::ranges::count_if(
        analysis.reach, [&](const Reach& reach) { return &verdict_on(reach, view) == &verdict; });
    const ImU32 colour = count > 0 ? ui::kText : ui::kMuted;
    ui::fill({table.x, y + ui::em(0.15F), ui::em(0.75F), ui::em(0.75F)}, verdict.colour);
    ui::text_at({table.x + ui::em(2.4F), y}, std::to_string(count), colour, 1);
    ui::text_at({table.x + ui::em(3), y}, tr(verdict.caption), colour);
    y += height;
  }
}

class ReachTab : public Tab {
 public:
  ReachTab() : Tab(msg("Reach")) {}

  void draw_overlay(PanelContext& context) override;
  void draw(PanelContext& context) override;

 private:
  std::shared_ptr<const Analysis> shown_;
  int view_ = 0;  // 0 compares the hands; the others show one.
};

void ReachTab::draw(PanelContext& context) {
  if (!context.mode().has_hands()) {
    return ui::wrapped(tr("Hands belong to Sega rules. These rules are untimed, so every tuck and "
                          "spin is in reach: "
                          "the Mind panel lists them all, with the way to each."),
                       ui::kMuted);
  }
  if (!may_show_help(context)) return;
  const auto fresh = context.analysis(Analysis::Depth::reach);
  if (fresh) shown_ = fresh;
  const std::array<std::string_view, 4> views = {tr("compare"), tr_name("human"), tr_name("mash"),
                                                 tr_name("tas")};
  ui::segments("view", views, view_);
  if (!shown_) return;

  const Reach* pointed = draw_chart(*shown_, view_);
  if (fresh) add_badges(context.overlay, *fresh, view_);
  if (pointed != nullptr) {
    const Verdict& verdict = verdict_on(*pointed, view_);
    const ImU32 colour = verdict.colour == ui::kFaint ? ui::kMuted : verdict.colour;
    if (fresh) context.overlay.ghost = {pointed->placement, colour};
    ui::tip(tr(verdict.caption));
  }
  draw_legend(*shown_, view_);
  ImGui::Checkbox(tr("Keep it over the well"), &context.show_reach);
  if (!context.text().reach_note.empty()) ui::wrapped(tr(context.text().reach_note), ui::kMuted);
  ui::wrapped(tr("Each hand starts from the lever as it is now. Step back into the entry delay to "
                 "see what a "
                 "charge could still reach."),
              ui::kMuted);
}

void ReachTab::draw_overlay(PanelContext& context) {
  if (!context.show_reach || !context.overlay.badges.empty() || context.unaided()) return;
  if (const auto analysis = context.analysis(Analysis::Depth::reach)) {
    add_badges(context.overlay, *analysis, view_);
  }
}

}  // namespace

std::shared_ptr<Tab> reach_tab() {
  return std::make_shared<ReachTab>();
}

}  // namespace yokotame::app
