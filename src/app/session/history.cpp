#include "app/session/history.hpp"

#include <algorithm>
#include <utility>

namespace yokotame::app {
namespace {

/// A Move without its decision, in one byte.
struct PackedMove {
  Lever lever : 3;
  std::uint8_t buttons : 3;
  Author author : 2;

  Move unpacked() const { return {{lever, buttons}, author}; }
};

struct Decision {
  std::size_t offset = 0;  // Of its move in the chapter.
  PilotMemory memory;
};

std::size_t bytes_of(const Decision& decision) {
  constexpr std::size_t kHeapOverhead = 32;
  return sizeof decision + decision.memory.planned().size_bytes() + kHeapOverhead;
}

std::size_t bytes_of(const std::vector<Decision>& decisions) {
  std::size_t bytes = 0;
  for (const Decision& decision : decisions) bytes += bytes_of(decision);
  return bytes;
}

PieceRecord record_of(const Moment& locked, float thinking_ms) {
  const Status& state = locked.state();
  Board board = state.stack.board();
  board.clear_full_rows();
  return {state.frames,         state.score, static_cast<int>(state.lines),
          locked.events.points, thinking_ms, static_cast<std::uint8_t>(board.height()),
          locked.events.lines,  state.level};
}

}  // namespace

struct History::Chapter {
  Moment start;
  std::vector<PackedMove> moves{};
  std::vector<Decision> decisions{};
  std::vector<PieceRecord> pieces{};

  Move move(std::size_t offset) const {
    Move found = moves[offset].unpacked();
    const auto decision = std::ranges::lower_bound(decisions, offset, {}, &Decision::offset);
    if (decision != decisions.end() && decision->offset == offset)
      found.decision = decision->memory;
    return found;
  }
};

History::History(const Movie& movie, std::size_t most_decision_bytes)
    : setup_(std::make_shared<Setup>(movie.setup)),
      end_{AnyGame(movie.setup)},
      most_decision_bytes_(most_decision_bytes) {
  chapters_.push_back(std::make_shared<Chapter>(Chapter{end_}));
  for (const Run& run : movie.runs) {
    for (std::int64_t i = 0; i < run.frames; ++i) append({run.input});
  }
}

std::int64_t History::recorded() const {
  return (std::ssize(chapters_) - 1) * kChapterFrames + std::ssize(chapters_.back()->moves);
}

const History::Chapter& History::chapter_of(std::int64_t frame) const {
  return *chapters_[std::clamp<std::int64_t>(frame / kChapterFrames, 0, std::ssize(chapters_) - 1)];
}

Move History::move(std::int64_t frame) const {
  return chapter_of(frame - 1).move((frame - 1) % kChapterFrames);
}

Moment History::at(std::int64_t frame) const {
  if (frame >= end_.frame()) return end_;
  Moment moment = near(frame);
  while (moment.frame() < frame) moment.play(move(moment.frame() + 1));
  return moment;
}

const Moment& History::near(std::int64_t frame) const {
  return chapter_of(frame).start;
}

void History::replay(std::int64_t first, std::int64_t last,
                     const std::function<void(const Moment&)>& visit) const {
  Moment moment = at(first - 1);
  while (moment.frame() < std::min(last, end_.frame())) {
    moment.play(move(moment.frame() + 1));
    visit(moment);
  }
}

std::vector<PieceRecord> History::pieces(std::int64_t frame, std::size_t count) const {
  std::vector<PieceRecord> found;
  for (std::int64_t from = std::min(frame, end_.frame()) / kChapterFrames;
       from >= 0 && found.size() < count; --from) {
    if (from >= std::ssize(chapters_)) continue;
    const std::vector<PieceRecord>& records = chapters_[from]->pieces;
    for (auto piece = records.rbegin(); piece != records.rend() && found.size() < count; ++piece) {
      if (piece->frame <= frame) found.push_back(*piece);
    }
  }
  std::ranges::reverse(found);
  return found;
}

Movie History::movie(std::int64_t frame) const {
  Movie inputs{*setup_};
  for (std::int64_t i = 0; i < std::min(frame, recorded()); ++i) {
    inputs.append(chapter_of(i).moves[i % kChapterFrames].unpacked().input);
  }
  return inputs;
}

History::Chapter& History::last_chapter() {
  std::shared_ptr<Chapter>& last = chapters_.back();
  if (last.use_count() > 1) last = std::make_shared<Chapter>(*last);
  return *last;
}

void History::append(const Move& move) {
  if (std::ssize(chapters_.back()->moves) == kChapterFrames) {
    last_chapter().decisions.shrink_to_fit();
    last_chapter().pieces.shrink_to_fit();
    chapters_.push_back(std::make_shared<Chapter>(Chapter{end_}));
    shed_decisions();
  }
  Chapter& chapter = last_chapter();
  if (move.decision) {
    chapter.decisions.push_back({chapter.moves.size(), *move.decision});
    decision_bytes_ += bytes_of(chapter.decisions.back());
  }
  chapter.moves.push_back(PackedMove{move.input.lever, move.input.buttons, move.author});
  if (end_.game.over()) return;

  end_.play(move);
  thinking_ms_ += move.thinking_ms;
  if (end_.events.locked) chapter.pieces.push_back(record_of(end_, std::exchange(thinking_ms_, 0)));
}

void History::truncate(std::int64_t frame) {
  if (frame >= recorded()) return;
  end_ = at(frame);
  thinking_ms_ = 0;
  while (std::ssize(chapters_) - 1 > frame / kChapterFrames) {
    decision_bytes_ -= bytes_of(chapters_.back()->decisions);
    chapters_.pop_back();
  }
  shed_chapters_ = std::min(shed_chapters_, chapters_.size() - 1);

  Chapter& chapter = last_chapter();
  chapter.moves.resize(frame % kChapterFrames);
  decision_bytes_ -= bytes_of(chapter.decisions);
  std::erase_if(chapter.decisions,
                [&](const Decision& decision) { return decision.offset >= chapter.moves.size(); });
  decision_bytes_ += bytes_of(chapter.decisions);
  std::erase_if(chapter.pieces, [&](const PieceRecord& piece) { return piece.frame > frame; });
}

void History::shed_decisions() {
  while (decision_bytes_ > most_decision_bytes_ && shed_chapters_ + 1 < chapters_.size()) {
    std::shared_ptr<Chapter>& oldest = chapters_[shed_chapters_++];
    decision_bytes_ -= bytes_of(oldest->decisions);
    oldest = std::make_shared<Chapter>(Chapter{oldest->start, oldest->moves, {}, oldest->pieces});
    // Without its decisions the chapter is a movie, and the AI takes over from it as from any.
    for (PackedMove& move : oldest->moves) {
      if (move.author == Author::ai) move.author = Author::movie;
    }
  }
}

}  // namespace yokotame::app
