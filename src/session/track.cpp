#include "session/track.hpp"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <ranges>
#include <utility>

namespace yokotame {
namespace {

/// After an edit the AI plays another game, in which edits far ahead would be mere noise.
constexpr std::int64_t kForcedReach = 10 * sega::kFramesPerSecond;

bool by_user(InputSource source) {
  return source == InputSource::person || source == InputSource::edit;
}

/// Adds the frames of `old` that an edit keeps, with rest for any that it lacks. The AI's decisions
/// no longer hold, so its frames become a movie's.
void add_kept_runs(std::vector<RecordedRun>& runs, const History& old, FrameRange frames) {
  for (RecordedRun run : old.runs(frames)) {
    if (run.source == InputSource::ai) run.source = InputSource::movie;
    runs.push_back(run);
  }
  const std::int64_t missing = frames.last - std::max(old.recorded(), frames.first - 1);
  if (missing > 0) runs.push_back({missing, {}});
}

}  // namespace

Track::Track(const Movie& movie, PlayerSegment first)
    : setup_(std::make_shared<Setup>(movie.setup)),
      notes_(std::make_shared<MovieNotes>(movie.notes)) {
  const PlayerConfig& player = first.player;
  Movie own = movie;
  for (int well = 0; well < player.wells; ++well) {
    own.setup = mode_of(movie.setup.rules, player.wells).well_setup(movie.setup, well);
    histories_.emplace_back(own, History::kDecisionBytes / player.wells);
  }
  segments_.push_back(std::move(first));
}

std::int64_t Track::played() const {
  std::int64_t frames = recorded();
  for (const History& well : histories_) frames = std::min(frames, well.end().frame());
  return frames;
}

bool Track::topped_out() const {
  return std::ranges::any_of(histories_,
                             [](const History& well) { return well.end().game.over(); });
}

std::vector<FrameState> Track::at(std::int64_t frame) const {
  std::vector<FrameState> states;
  states.reserve(histories_.size());
  for (const History& well : histories_) states.push_back(well.at(std::min(frame, played())));
  return states;
}

Movie Track::movie(std::int64_t frame) const {
  Movie inputs = history().movie(frame);
  inputs.setup = setup();
  inputs.notes = notes();
  return inputs;
}

void Track::note_change() {
  static std::atomic<std::uint64_t> latest = 0;
  change_id_ = ++latest;
}

void Track::set_notes(MovieNotes notes) {
  std::ranges::stable_sort(notes.markers, {}, &Marker::frame);
  notes_ = std::make_shared<MovieNotes>(std::move(notes));
  note_change();
}

void Track::set_rerecords(std::int64_t count) {
  if (count == notes().rerecords) return;
  const auto counted = std::make_shared<MovieNotes>(notes());
  counted->rerecords = count;
  notes_ = counted;
}

void Track::append(Input input, InputSource source) {
  for (History& well : histories_) well.append(InputRecord{input, source});
  if (by_user(source)) note_change();
}

void Track::append(std::span<const RecordedRun> runs) {
  for (History& well : histories_) well.append(runs);
  if (std::ranges::any_of(runs, by_user, &RecordedRun::source)) note_change();
}

void Track::append(std::span<const InputRecord> records) {
  for (int well = 0; well < wells(); ++well) histories_[well].append(records[well]);
}

const PlayerSegment& Track::segment_at(std::int64_t frame) const {
  if (waiting_) return *waiting_;
  if (successor_) return *successor_;
  return *std::prev(std::ranges::upper_bound(segments_, frame, {}, &PlayerSegment::start));
}

void Track::replay(PlayerSegment successor) {
  successor_ = std::move(successor);
  waiting_.reset();
}

void Track::wait_for(PlayerConfig player, std::int64_t frame) {
  waiting_.reset();
  // An AI that gets its own lever back would only play the same frames.
  if (!successor_ && !player.person && segment_at(frame).player == player) return;
  waiting_ = {frame, std::move(player)};
}

void Track::cut(std::int64_t frame) {
  for (History& well : histories_) well.truncate(frame);
}

void Track::truncate(std::int64_t frame) {
  forced_.clear();
  if (frame < recorded()) {
    if (!ai_owns_after(frame)) note_change();
    old_placements_.reset();
    cut(frame);
  }
  std::erase_if(segments_, [&](const PlayerSegment& segment) { return segment.start > frame; });
}

void Track::begin(PlayerSegment segment) {
  truncate(segment.start);
  successor_.reset();
  waiting_.reset();
  add_segment(std::move(segment));
}

void Track::add_segment(PlayerSegment segment) {
  std::erase_if(segments_,
                [&](const PlayerSegment& other) { return other.start >= segment.start; });
  // A player that follows itself keeps its plan, and so plays the game that it would have played.
  if (segments_.empty() || segments_.back().player != segment.player)
    segments_.push_back(std::move(segment));
}

void Track::splice(std::span<const Splice> splices) {
  assert(!splices.empty() && splices.front().first >= 1);
  const std::int64_t untouched = std::min(splices.front().first - 1, recorded());
  std::vector<RecordedRun> runs;
  std::int64_t next = untouched + 1;
  for (const Splice& splice : splices) {
    assert(splice.first >= next);
    add_kept_runs(runs, history(), {next, splice.first - 1});
    for (const Input input : splice.inputs) runs.push_back({1, input, InputSource::edit});
    next = splice.first + splice.count;
  }
  add_kept_runs(runs, history(), {next, recorded()});
  cut(untouched);
  append(runs);

  forced_.clear();
  MovieNotes moved_notes = notes();
  std::vector<PlayerSegment> players = std::exchange(segments_, {});
  for (const Splice& splice : std::views::reverse(splices)) {
    for (PlayerSegment& segment : players) segment.start = splice.moved(segment.start);
    splice.move(moved_notes);
  }
  set_notes(std::move(moved_notes));
  for (PlayerSegment& segment : players) add_segment(std::move(segment));
}

bool Track::ai_owns_after(std::int64_t frame) const {
  for (const RecordedRun& run : history().runs({frame + 1, recorded()})) {
    if (run.source != InputSource::ai && !forced_.contains(frame + 1)) return false;
    frame += run.frames;
  }
  return true;
}

void Track::splice_for(PlayerSegment ai, const Splice& splice) {
  const std::int64_t after = splice.first + splice.count;
  ForcedInputs forced(forced_.begin(), forced_.lower_bound(splice.first));
  for (auto entry = forced_.lower_bound(after); entry != forced_.end(); ++entry) {
    if (entry->first < after + kForcedReach) forced[splice.moved(entry->first)] = entry->second;
  }
  for (std::int64_t i = 0; i < std::ssize(splice.inputs); ++i) {
    forced[splice.first + i] = splice.inputs[i];
  }
  forced_ = std::move(forced);

  if (splice.first - 1 <= recorded()) {
    cut(splice.first - 1);
    for (const Input input : splice.inputs) append(input, InputSource::edit);
  }
  note_change();
  if (ai.start >= splice.first) ai.start = recorded();
  add_segment(std::move(ai));
}

}  // namespace yokotame
