#include "app/screens/session_view.hpp"

#include "app/screens/seer_view.hpp"
#include "app/screens/well_marks.hpp"
#include "art/picture/narrow.hpp"
#include "formats/unicode.hpp"
#include "platform/files.hpp"
#include "yokotame/rules.hpp"

namespace yokotame::app {
namespace {

/// A clear has had all its effects by then.
constexpr int kPlayOutFrames = sega::kClearDelay + sega::kEntryDelay;

/// The well as it would be after up to `frames` more with no input, but before a piece appears.
FrameState played_out(FrameState well, int frames) {
  for (FrameState next = well; frames > 0; --frames) {
    next.play({});
    if (next.state().phase != Phase::clear && next.state().phase != Phase::entry) break;
    well = next;
  }
  return well;
}

/// The style of the player who took the lever after frame `start`. A piece that was in play then
/// was charged by someone else, and so does not count.
Effects::Style style_since(const History& history, std::int64_t start, const FrameState& now) {
  const FrameState taken = history.at(start);
  Effects::Style before = taken.effects.style;
  if (taken.state().phase == Phase::active && now.state().pieces > taken.state().pieces) {
    before = history.at(history.next_lock(start)->frame).effects.style;
    before.pushes_by_rate = taken.effects.style.pushes_by_rate;
  }
  return now.effects.style.since(before);
}

/// classic goes by the name of its weights, which is what tells two of them apart.
std::string agent_label(const PlayerConfig& player) {
  constexpr std::size_t kLongestLabel = 7;
  const AgentSettings& agent = player.agent;
  if (!player.has_classic_weights() || agent.weights.empty())
    return std::string(name_of(agent.kind));
  const std::string name = utf8(agent.weights.stem());
  const bool drawable = name.size() <= kLongestLabel && is_ascii(name);
  return drawable && !from_name<AgentKind>(name) ? name : "own";
}

/// Whether two AIs side by side have one hand and skill, so that only the agent tells them apart.
bool differ_only_by_agent(const Timeline& timeline) {
  if (timeline.seats() != 2 || timeline.driver(0) != Driver::ai || timeline.driver(1) != Driver::ai)
    return false;
  const PlayerConfig& left = timeline.player(0);
  const PlayerConfig& right = timeline.player(1);
  const Ruleset rules = timeline.setup().rules;
  return left.hand.hand == right.hand.hand && left.skill(rules) == right.skill(rules) &&
         agent_label(left) != agent_label(right);
}

}  // namespace

Drawing still_drawing(Canvas picture, int player, Input input) {
  sega::State resting = sega::Game().state();
  resting.input = input;
  const WellView controls = {.state = resting, .player = tr("{player}P", {{"player", player + 1}})};
  return {std::move(picture), draw_deck({&controls, 1}), controls};
}

SessionView::SessionView(const Launch& launch, Notices& notices, Commands& table, Chrome& window)
    : commands(table),
      chrome(window),
      session(launch, notices),
      debugger(session, commands, session.slots) {}

SessionView::SessionView(Snapshot game, SessionView& own)
    : commands(own.commands),
      chrome(own.chrome),
      session(std::move(game), own.session.notices),
      debugger(session, commands, own.session.slots) {
  session.ai.set_blocking(own.session.ai.blocking());
}

void SessionView::play_frames(int ticks) {
  const Timeline& timeline = session.timeline;
  for (Stick& stick : commands.sticks) stick.set_neutral_frame(chrome.settings.neutral_frame);
  session.playback.advance(ticks, [&](int well) {
    Stick& stick = commands.sticks[player_of(well)];
    return timeline.mode().repeats_lever ? stick.take() : stick.take_repeating();
  });
  for (std::size_t player = people_wells().size(); player < kPlayers; ++player)
    commands.sticks[player].forget_taps();
}

void SessionView::advance(int ticks, Sound& sound) {
  const Timeline& timeline = session.timeline;
  const Playback& playback = session.playback;
  const bool was_running = !playback.paused();
  play_frames(ticks);
  session.ai.want_hints(chrome.settings.hints);
  session.repairer.poll(session.ai.advice_deadline());
  session.weights.advance(ticks);
  session.comparison.poll(session.ai.advice_deadline());

  if (!timeline.over()) {
    frames_after_end_ = 0;
  } else if (!playback.paused()) {
    frames_after_end_ = std::min(frames_after_end_ + ticks, kGameOverWait);
  }
  // A route ends on the lock that reaches 999,999. Steps still show that very frame.
  if (!timeline.movie_ended() || timeline.now(0).events.lines == 0) {
    frames_played_out_ = 0;
  } else if (was_running || frames_played_out_ > 0) {
    frames_played_out_ = std::clamp(frames_played_out_ + ticks, 1, kPlayOutFrames);
  }

  // Someone who pauses or steps wants a closer look. On a phone, the panel would hide the keys.
  if (playback.paused() && !chrome.by_touch) chrome.held_back = {};
  debugger.follow_game(chrome.shown().panel);

  if (!playback.paused() && !timeline.over() && !timeline.movie_ended())
    sound.tune = timeline.level();
  // Much faster than the arcade, the effects would be one roar.
  if (playback.speed() > 2 || playback.unlimited()) return;
  for (const WellEvents& recent : playback.recent_events()) add_cues(sound.cues, recent.events);
}

bool SessionView::busy() const {
  return session.busy() || (frames_played_out_ > 0 && frames_played_out_ < kPlayOutFrames) ||
         (session.timeline.over() && !session.playback.paused() && !game_over_shown());
}

WellView SessionView::view_of(int well) {
  const Timeline& timeline = session.timeline;
  const FrameState now = played_out(timeline.now(well), frames_played_out_);
  WellView view{now.game.state(), now.effects};
  view.frames_over = frames_over(well);
  view.call_outs = chrome.settings.call_outs;
  if (timeline.driver(well) == Driver::movie) {
    view.player = "movie";
    return view;
  }
  const std::int64_t start = timeline.track(well).segment_at(timeline.frame()).start;
  if (start > 0 && start <= timeline.frame())
    view.effects.style = style_since(timeline.history(well), start, now);
  if (timeline.driver(well) == Driver::ai) {
    view.ai = true;
    view.player = agent_label(timeline.player(well));
    if (timeline.mode().has_hands()) view.hand = name_of(timeline.player(well).hand.hand);
    const Skill skill = timeline.player(well).skill(timeline.setup().rules);
    if (timeline.mode().has(Option::skill) &&
        (timeline.player(well).hand.hand == Hand::human || skill != kFlawless))
      view.skill = name_of(skill.preset);
    if (differ_only_by_agent(timeline)) view.hand = view.skill = "";
    if (chrome.shown().panel && debugger.context().show_target)
      view.target = session.ai.intention(well).target();
  } else {
    view.player = people_wells().size() == 2
                      ? tr("YOU {player}P", {{"player", player_of(well) + 1}})
                      : tr("YOU");
    view.target = session.ai.hint(well).target;
    view.charge_hint = session.ai.hint(well).charge;
  }
  return view;
}

std::vector<WellView> SessionView::wells() {
  std::vector<WellView> views;
  views.reserve(session.timeline.wells());
  for (int well = 0; well < session.timeline.wells(); ++well) views.push_back(view_of(well));
  return views;
}

const Scene& SessionView::scene() const {
  const Timeline& timeline = session.timeline;
  return chrome.narrow && !always_wide ? narrow_scene_of(timeline.mode(), timeline.wells())
                                       : scene_of(timeline.mode());
}

PictureShape SessionView::shape() const {
  return {{picture_width(), kPictureHeight}, scene().least_width(session.timeline.wells())};
}

Drawing SessionView::draw(std::span<const WellView> shown, int best_score) const {
  const int count = session.timeline.wells();
  Canvas picture = scene().draw_picture(shown, best_score);
  Canvas deck = scene().draw_deck(shown);
  for (int well = 0; well < count; ++well) {
    draw_marks(picture, cells_of(well), session.ai.hint_marks(well));
    const std::optional<SeerView> seer = seer_view(session, well);
    if (seer && !narrow()) draw_seer_plates(picture, *seer, well, count);
    if (seer && narrow() && count == 1) deck = draw_seer_deck(*seer);
  }
  return {std::move(picture), std::move(deck),
          session.timeline.driver(0) == Driver::person ? shown.front() : shown.back()};
}

Rect SessionView::beside_well() const {
  constexpr int kWallWidth = 11;
  constexpr int kSeerPlatesHeight = 62;
  const Timeline& timeline = session.timeline;
  if (timeline.wells_per_seat() > 1 || narrow()) return {};
  const Rect first = cells_of(0);
  const int left = first.right() + kWallWidth;
  const int right = timeline.wells() == 1 ? kPictureWidth - 4 : cells_of(1).x - kWallWidth;
  const int top = first.y + 2 + (seer_plays(timeline, 0) ? kSeerPlatesHeight : 0);
  return {left, top, right - left, first.bottom() + 16 - top};
}

std::vector<int> SessionView::people_wells() const {
  std::vector<int> people;
  for (int seat = 0; seat < session.timeline.seats(); ++seat) {
    const int well = session.timeline.first_well(seat);
    if (session.timeline.driver(well) == Driver::person) people.push_back(well);
  }
  return people;
}

bool SessionView::person_playing() const {
  return !session.playback.paused() && session.timeline.person_playing();
}

int SessionView::player_of(int well) const {
  const Timeline& timeline = session.timeline;
  return timeline.seat_of(well) == 1 && timeline.driver(0) == Driver::person ? 1 : 0;
}

int SessionView::frames_over(int well) const {
  if (!session.timeline.now(well).game.over()) return 0;
  constexpr std::int64_t kLongOver = 1'000'000'000;
  const std::int64_t outlived = session.timeline.frame() - session.timeline.state(well).frames;
  return static_cast<int>(std::min(outlived, kLongOver)) + frames_after_end_;
}

}  // namespace yokotame::app
