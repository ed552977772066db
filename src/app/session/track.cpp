#include "app/session/track.hpp"

#include <algorithm>

namespace yokotame::app {
namespace {

/// After an edit the AI plays another game, in which edits far ahead would be mere noise.
constexpr std::int64_t kPinReach = 10 * sega::kFramesPerSecond;

}  // namespace

Track::Track(const Movie& movie, Stint first) : setup_(std::make_shared<Setup>(movie.setup)) {
  const Seat& seat = first.seat;
  Movie own = movie;
  for (int well = 0; well < seat.wells; ++well) {
    if (seat.plays_match()) own.setup = wells::well_setup(movie.setup, well);
    histories_.emplace_back(own, History::kDecisionBytes / seat.wells);
  }
  stints_.push_back(std::move(first));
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

std::vector<Moment> Track::at(std::int64_t frame) const {
  std::vector<Moment> moments;
  moments.reserve(histories_.size());
  for (const History& well : histories_) moments.push_back(well.at(std::min(frame, played())));
  return moments;
}

Movie Track::movie(std::int64_t frame) const {
  Movie inputs = history().movie(frame);
  inputs.setup = setup();
  return inputs;
}

void Track::append(Input input, Author author) {
  for (History& well : histories_) well.append({input, author});
}

void Track::append(std::span<const Move> moves) {
  for (int well = 0; well < wells(); ++well) histories_[well].append(moves[well]);
}

const Stint& Track::stint_at(std::int64_t frame) const {
  if (successor_) return *successor_;
  return *std::prev(std::ranges::upper_bound(stints_, frame, {}, &Stint::start));
}

void Track::truncate(std::int64_t frame) {
  for (History& well : histories_) well.truncate(frame);
  pins_.clear();
  std::erase_if(stints_, [&](const Stint& stint) { return stint.start > frame; });
}

void Track::begin(Stint stint) {
  truncate(stint.start);
  successor_.reset();
  add_stint(std::move(stint));
}

void Track::add_stint(Stint stint) {
  std::erase_if(stints_, [&](const Stint& other) { return other.start >= stint.start; });
  // A seat that follows itself keeps its plan, and so plays the game that it would have played.
  if (stints_.empty() || stints_.back().seat != stint.seat) stints_.push_back(std::move(stint));
}

void Track::rewrite(std::int64_t first, const std::vector<Input>& inputs, std::int64_t kept_first,
                    std::int64_t kept_last) {
  const History old = history();
  for (History& well : histories_) well.truncate(first - 1);
  while (recorded() < first - 1) append({}, Author::movie);
  for (const Input input : inputs) append(input, Author::edit);
  for (std::int64_t frame = kept_first; frame <= kept_last; ++frame) {
    const Move move = old.move(frame);
    append(move.input, move.author == Author::ai ? Author::movie : move.author);
  }
}

void Track::splice(std::int64_t first, std::int64_t count, const std::vector<Input>& inputs) {
  rewrite(first, inputs, first + count, recorded());
  pins_.clear();
  for (Stint& stint : stints_) {
    if (stint.start >= first) stint.start += std::ssize(inputs) - count;
  }
}

void Track::splice_for(Stint ai, std::int64_t first, std::int64_t count,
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
  while (kept_last < ai.start && history().move(kept_last + 1).author != Author::ai) ++kept_last;
  if (first - 1 <= recorded()) rewrite(first, inputs, after, kept_last);
  if (ai.start >= first) ai.start = recorded();
  add_stint(std::move(ai));
}

}  // namespace yokotame::app
