#include <fmt/format.h>

#include <cmath>

#include "app/panels/panels.hpp"
#include "app/ui/theme.hpp"
#include "art/picture/match.hpp"
#include "formats/commas.hpp"

namespace yokotame::app {
namespace {

using Entry = CostLog::Entry;

struct Part {
  Message name;
  ImU32 colour;
  Message reason;
};

constexpr std::array<Part, 4> kParts = {{
    {msg("plain"), IM_COL32(84, 96, 140, 255), msg("{share} for every well")},
    {msg("behind"), IM_COL32(98, 130, 255, 255),
     msg("{share} for the lines that it trails the leader by")},
    {msg("danger"), ui::kRed, msg("{share} for a high stack")},
    {msg("urgency"), IM_COL32(240, 226, 170, 255),
     msg("{share} for a piece that is about to lock")},
}};

std::array<int, kParts.size()> parts_of(const wells::Priority& priority) {
  return {wells::kBasePriority, priority.behind, priority.danger, priority.urgency};
}

ImU32 well_colour(int well) {
  return imgui_colour(mix(kWellInks[well].bottom, kWellInks[well].top, 64));
}

float well_row_height() {
  return ui::em(1.25F);
}

std::string input_name(Lever lever, bool press) {
  if (lever == Lever::neutral) return press ? tr("turn") : tr("rest");
  const std::string_view side = tr_name(name_of(lever));
  return press ? tr("{lever} + turn", {{"lever", side}}) : std::string(side);
}

/// In at most five letters.
std::string cost_text(std::optional<std::int64_t> cost) {
  if (!cost) return "?";
  if (*cost < 10'000) return with_commas(*cost);
  return *cost < 1'000'000 ? fmt::format("{}k", *cost / 1000)
                           : fmt::format("{}M", *cost / 1'000'000);
}

/// From 0 to 1. Costs run from a wasted frame to a lost game, so the scale is logarithmic.
float severity(std::int64_t cost) {
  return std::clamp(std::log10(static_cast<float>(cost) / 4 + 1) / 3, 0.0F, 1.0F);
}

ImU32 heat(std::int64_t cost) {
  return imgui_colour(mix(0x0A0D19, 0xB02838, static_cast<int>(256 * severity(cost))));
}

void draw_legend() {
  const ui::Box row = ui::canvas("legend", 0, ui::em());
  float x = row.x;
  for (const Part& part : kParts) {
    ui::fill({x, row.y + ui::em(0.25F), ui::em(0.55F), ui::em(0.55F)}, part.colour);
    ui::text_at({x + ui::em(0.8F), row.y}, tr(part.name), ui::kMuted);
    x += ui::text_width(tr(part.name)) + ui::em(1.5F);
  }
}

/// A row for each well. A click shows that well in the other panels.
void draw_weights(PanelContext& context, const Entry& entry) {
  ui::heading(tr("Weight"),
              tr("cost of {input}", {{"input", input_name(entry.lever, entry.press)}}));
  const ui::Box table = ui::canvas("weights", 0, well_row_height() * std::ssize(entry.well_costs));
  int heaviest = 4 * wells::kBasePriority;
  for (const wells::WellCosts& of_well : entry.well_costs)
    heaviest = std::max(heaviest, of_well.priority.weight());

  ui::Box row{table.x, table.y, table.w, well_row_height()};
  for (int well = 0; well < std::ssize(entry.well_costs); ++well, row.y += row.h) {
    const wells::Priority& priority = entry.well_costs[well].priority;
    const std::optional<Value> cost = entry.cost_to(well);
    const float y = row.y + ui::em(0.1F);
    if (well == context.well) ui::fill(row, ui::kRaised);
    ui::text_at({row.x + ui::em(0.2F), y}, tr("Well {well}", {{"well", well + 1}}),
                well_colour(well));
    ui::text_at({row.x + ui::em(5.8F), y}, std::to_string(priority.weight()), ui::kText, 1);
    ui::text_at({row.right() - ui::em(0.2F), y}, cost_text(cost), cost > 0 ? ui::kText : ui::kMuted,
                1);

    ui::Box bar{row.x + ui::em(6.3F), row.y + ui::em(0.3F), row.w - ui::em(9.8F), ui::em(0.65F)};
    ui::fill(bar, ui::kInset);
    const float scale = bar.w / heaviest;
    std::string sum;
    for (std::size_t part = 0; part < kParts.size(); ++part, bar.x += bar.w) {
      const int share = parts_of(priority)[part];
      bar.w = scale * share;
      ui::fill(bar, kParts[part].colour);
      sum += tr(kParts[part].reason, {{"share", share}}) + '\n';
    }
    if (!row.contains(ImGui::GetMousePos())) continue;
    if (!cost) sum.append(tr("The hand chosen would not give this input.")) += '\n';
    ui::tip(sum + tr("Click to show this well in the other panels."));
    if (ImGui::IsItemClicked()) context.well = well;
  }
  draw_legend();
}

/// Of a row that begins with an input's name, and has `count` wells and then their sum.
ui::Box cost_cell(ui::Box row, int column, int count) {
  const float names = ui::em(5.6F);
  const float width = (row.w - names) / (count + 1);
  return {row.x + names + width * column, row.y, width - 1, row.h - 1};
}

void write_in(ui::Box cell, std::string_view words, ImU32 colour) {
  ui::text_at({cell.right() - ui::em(0.2F), cell.y + ui::em(0.1F)}, words, colour, 1);
}

void draw_cost(ui::Box cell, std::int64_t cost, bool in_play) {
  const ImU32 nothing = in_play ? ui::kMuted : ui::kFaint;
  ui::fill(cell, heat(cost));
  write_in(cell, cost_text(cost), cost == 0 ? nothing : ui::kText);
}

void draw_input(ui::Box row, const Entry& entry, Lever lever, bool press) {
  const int count = static_cast<int>(entry.well_costs.size());
  const bool offered = entry.well_costs.front().cost_of(lever, press).has_value();
  const Lever played = entry.lever == Lever::up ? Lever::neutral : entry.lever;
  const bool chosen = lever == played && press == entry.press;
  const ImU32 plain = offered ? ui::kText : ui::kFaint;
  ui::text_at({row.x + ui::em(0.2F), row.y + ui::em(0.1F)}, input_name(lever, press),
              chosen ? ui::kAmber : plain);
  if (offered) {
    std::int64_t weighted = 0;
    for (int well = 0; well < count; ++well) {
      const std::int64_t cost = entry.well_costs[well].cost_of(lever, press).value_or(0);
      weighted += cost * entry.well_costs[well].priority.weight();
      draw_cost(cost_cell(row, well, count), cost, entry.in_play[well]);
    }
    draw_cost(cost_cell(row, count, count), weighted / wells::kBasePriority, true);
  }
  if (chosen) ui::outline(row, ui::kAmber);
}

/// A row for each input, and a column for each well. It keeps its size as inputs come and go.
void draw_costs(const Entry& entry) {
  const int count = static_cast<int>(entry.well_costs.size());
  ui::heading(tr("What each input would cost"));
  ui::tip(tr(
      "What a well's piece loses by an input, against the input that suits it best. The sum counts "
      "each well by its weight. The AI looks further ahead, so it may not take the least. A dim "
      "input is one that the hand cannot give on this frame."));
  ui::Box row = ui::canvas("costs", 0, well_row_height() * (2 * kLevers.size() + 1));
  row.h = well_row_height();
  for (int well = 0; well < count; ++well)
    write_in(cost_cell(row, well, count), std::to_string(well + 1), well_colour(well));
  write_in(cost_cell(row, count, count), tr("sum"), ui::kMuted);
  for (const bool press : {false, true}) {
    for (const Lever lever : kLevers) {
      row.y += row.h;
      draw_input(row, entry, lever, press);
    }
  }
}

/// What the input cost a well on one frame, in front of what the worst input would have.
void draw_bar(ui::Box slot, const Entry& entry, int well) {
  if (!entry.in_play[well]) return;
  const auto rise = [&](Value cost, ImU32 colour) {
    const float height = std::ceil(slot.h * severity(cost));
    if (cost > 0) ui::fill({slot.x, slot.bottom() - height, slot.w, height}, colour);
  };
  ui::fill(slot, ui::kRaised);
  Value worst = 0;
  for (const auto& [input, loss] : entry.well_costs[well].costs) worst = std::max(worst, loss);
  rise(worst, ui::kFaint);
  rise(entry.cost_to(well).value_or(0), well_colour(well));
}

/// A lane for each well, with a bar for each frame. A click goes to that frame.
void draw_past(Session& session, const std::map<std::int64_t, Entry>& entries) {
  ui::heading(tr("Paid and at stake"), tr("last 3 s"));
  const int count = session.timeline.wells();
  const float lane_height =
      std::floor(std::clamp(ImGui::GetContentRegionAvail().y / count, ui::em(), ui::em(3)));
  const ui::Box plot = ui::canvas("past", 0, lane_height * count);
  const float step = (plot.w - ui::em(3.5F)) / CostLog::kFrames;
  const std::int64_t first = session.timeline.frame() - CostLog::kFrames + 1;
  for (int well = 0; well < count; ++well) {
    const ui::Box lane{plot.x, plot.y + lane_height * well, step * CostLog::kFrames,
                       lane_height - 2};
    ui::fill(lane, ui::kInset);
    std::int64_t total = 0;
    for (const auto& [frame, entry] : entries) {
      total += entry.cost_to(well).value_or(0);
      draw_bar({lane.x + step * (frame - first), lane.y, step, lane.h}, entry, well);
    }
    ui::text_at({plot.right() - ui::em(0.2F), lane.centre().y - ui::em(0.5F)}, cost_text(total),
                well_colour(well), 1);
  }

  if (!ImGui::IsItemHovered()) return;
  const auto pointed =
      entries.find(first + static_cast<int>((ImGui::GetMousePos().x - plot.x) / step));
  if (pointed == entries.end()) return;
  const auto& [frame, entry] = *pointed;
  std::string costs;
  for (int well = 0; well < count; ++well)
    costs +=
        tr("Well {well}: {cost}", {{"well", well + 1}, {"cost", cost_text(entry.cost_to(well))}}) +
        '\n';
  ui::fill({plot.x + step * (frame - first + 0.5F), plot.y, 1, plot.h}, ui::kText);
  ui::tip(
      tr("Frame {frame}, {input}\n{costs}Grey is what the worst input would have cost. Click to go "
         "there.",
         {{"frame", with_commas(frame)},
          {"input", input_name(entry.lever, entry.press)},
          {"costs", costs}}));
  if (ImGui::IsItemClicked()) session.playback.seek(frame);
}

class WellsTab : public Tab {
 public:
  WellsTab() : Tab(msg("Wells")) {}

  bool offered(const PanelContext& context) const override {
    return context.session.timeline.wells_per_seat() > 1;
  }
  void draw(PanelContext& context) override;
};

void WellsTab::draw(PanelContext& context) {
  Session& session = context.session;
  const auto& entries =
      session.ai.well_costs(session.playback.moving() || ImGui::IsMouseDown(ImGuiMouseButton_Left));
  if (entries.empty())
    return ui::wrapped(session.timeline.frame() == 0 ? tr("No input has been given yet.") : "…",
                       ui::kMuted);
  const CostLog::Entry& latest = entries.rbegin()->second;
  draw_weights(context, latest);
  draw_costs(latest);
  draw_past(session, entries);
}

}  // namespace

std::shared_ptr<Tab> wells_tab() {
  return std::make_shared<WellsTab>();
}

}  // namespace yokotame::app
