#include "session/track.hpp"

#include <algorithm>

namespace yokotame {
namespace {

/// After an edit the AI plays another game, in which edits far ahead would be mere noise.
constexpr std::int64_t kPinReach = 10 * sega::kFramesPerSecond;

}  // namespace

Track::Track(const Movie& movie, PlayerSegment first)
    : setup_(std::make_shared<Setup>(movie.setup)) {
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
  return inputs;
}

void Track::append(Input input, InputSource source) {
  for (History& well : histories_) well.append({input, source});
}

void Track::append(std::span<const InputRecord> records) {
  for (int well = 0; well < wells(); ++well) histories_[well].append(records[well]);
}

const PlayerSegment& Track::segment_at(std::int64_t frame) const {
  if (successor_) return *successor_;
  return *std::prev(std::ranges::upper_bound(segments_, frame, {}, &PlayerSegment::start));
}

void Track::truncate(std::int64_t frame) {
  for (History& well : histories_) well.truncate(frame);
  pins_.clear();
  std::erase_if(segments_, [&](const PlayerSegment& segment) { return segment.start > frame; });
}

void Track::begin(PlayerSegment segment) {
  truncate(segment.start);
  successor_.reset();
  add_segment(std::move(segment));
}

void Track::add_segment(PlayerSegment segment) {
  std::erase_if(segments_,
                [&](const PlayerSegment& other) { return other.start >= segment.start; });
  // A player that follows itself keeps its plan, and so plays the game that it would have played.
  if (segments_.empty() || segments_.back().player != segment.player)
    segments_.push_back(std::move(segment));
}

void Track::rewrite(std::int64_t first, const std::vector<Input>& inputs, std::int64_t kept_first,
                    std::int64_t kept_last) {
  const History old = history();
  for (History& well : histories_) well.truncate(first - 1);
  while (recorded() < first - 1) append({}, InputSource::movie);
  for (const Input input : inputs) append(input, InputSource::edit);
  for (std::int64_t frame = kept_first; frame <= kept_last; ++frame) {
    const InputRecord record = old.record(frame);
    append(record.input, record.source == InputSource::ai ? InputSource::movie : record.source);
  }
}

void Track::splice(std::int64_t first, std::int64_t count, const std::vector<Input>& inputs) {
  rewrite(first, inputs, first + count, recorded());
  pins_.clear();
  for (PlayerSegment& segment : segments_) {
    if (segment.start >= first) segment.start += std::ssize(inputs) - count;
  }
}

void Track::splice_for(PlayerSegment ai, std::int64_t first, std::int64_t count,
                       const std::vector<Input>& inputs) {
  const std::int64_t after = first + count;
  const std::int64_t shift = std::ssize(inputs) - count;

  Pins pins(pins_.begin(), pins_.lower_bound(first));
  for (auto pin = pins_.lower_bound(after); pin != pins_.end(); ++pin) {
    if (pin->first < after + kPinReach) pins[pin->first + shift] = pin->second;
  }
  for (std::int64_t i = 0; i < std::ssize(inputs); ++i) pins[first + i] = inputs[i];
  pins_ = std::move(pins);

  // What a person or a movie played before handing over is not the AI's to play again.
  std::int64_t kept_last = after - 1;
  while (kept_last < ai.start && history().record(kept_last + 1).source != InputSource::ai)
    ++kept_last;
  if (first - 1 <= recorded()) rewrite(first, inputs, after, kept_last);
  if (ai.start >= first) ai.start = recorded();
  add_segment(std::move(ai));
}

}  // namespace yokotame
