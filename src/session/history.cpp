#include "session/history.hpp"

#include <algorithm>
#include <utility>

namespace yokotame {
namespace {

/// An InputRecord without its decision, in one byte.
struct PackedInput {
  Lever lever : 3;
  std::uint8_t buttons : 3;
  InputSource source : 2;

  Input input() const { return {lever, buttons}; }
  InputRecord unpacked() const { return {input(), source}; }
};

struct Decision {
  std::size_t offset = 0;  // Of its record in the block.
  ControllerMemory memory;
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

PieceRecord record_of(const FrameState& locked, float thinking_ms) {
  const Status& state = locked.state();
  Board board = state.stack.board();
  board.clear_full_rows();
  return {state.frames,
          state.score,
          static_cast<int>(state.lines),
          locked.events.points,
          thinking_ms,
          static_cast<std::uint8_t>(board.height()),
          locked.events.lines,
          state.level,
          locked.game.visit_state([](const auto& own) { return locked_pose(own); })};
}

}  // namespace

struct History::KeyframeBlock {
  FrameState start;
  std::vector<PackedInput> inputs{};
  std::vector<Decision> decisions{};
  std::vector<PieceRecord> pieces{};

  InputRecord record(std::size_t offset) const {
    InputRecord found = inputs[offset].unpacked();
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
  blocks_.push_back(std::make_shared<KeyframeBlock>(KeyframeBlock{end_}));
  for (const Run& run : movie.runs) append(std::array{RecordedRun{run.frames, run.input}});
}

std::int64_t History::recorded() const {
  return (std::ssize(blocks_) - 1) * kBlockFrames + std::ssize(blocks_.back()->inputs);
}

const History::KeyframeBlock& History::block_of(std::int64_t frame) const {
  return *blocks_[std::clamp<std::int64_t>(frame / kBlockFrames, 0, std::ssize(blocks_) - 1)];
}

InputRecord History::record(std::int64_t frame) const {
  return block_of(frame - 1).record((frame - 1) % kBlockFrames);
}

FrameState History::at(std::int64_t frame) const {
  if (frame >= end_.frame()) return end_;
  FrameState frame_state = keyframe(frame);
  while (frame_state.frame() < frame) frame_state.play(record(frame_state.frame() + 1));
  return frame_state;
}

const FrameState& History::keyframe(std::int64_t frame) const {
  return block_of(frame).start;
}

void History::replay(std::int64_t first, std::int64_t last,
                     const std::function<void(const FrameState&)>& visit) const {
  FrameState frame_state = at(first - 1);
  while (frame_state.frame() < std::min(last, end_.frame())) {
    frame_state.play(record(frame_state.frame() + 1));
    visit(frame_state);
  }
}

std::vector<PieceRecord> History::pieces(std::int64_t frame, std::size_t count) const {
  std::vector<PieceRecord> found;
  for (std::int64_t from = std::min(frame, end_.frame()) / kBlockFrames;
       from >= 0 && found.size() < count; --from) {
    if (from >= std::ssize(blocks_)) continue;
    const std::vector<PieceRecord>& records = blocks_[from]->pieces;
    for (auto piece = records.rbegin(); piece != records.rend() && found.size() < count; ++piece) {
      if (piece->frame <= frame) found.push_back(*piece);
    }
  }
  std::ranges::reverse(found);
  return found;
}

std::optional<PieceRecord> History::next_lock(std::int64_t frame) const {
  for (std::int64_t i = frame / kBlockFrames; i < std::ssize(blocks_); ++i) {
    const std::vector<PieceRecord>& locks = blocks_[i]->pieces;
    const auto next = std::ranges::upper_bound(locks, frame, {}, &PieceRecord::frame);
    if (next != locks.end()) return *next;
  }
  return std::nullopt;
}

Movie History::movie(std::int64_t frame) const {
  Movie movie{*setup_};
  for (const RecordedRun& run : runs({1, frame})) {
    movie.append(run.input);
    movie.runs.back().frames += run.frames - 1;
  }
  return movie;
}

std::vector<RecordedRun> History::runs(FrameRange frames) const {
  std::vector<RecordedRun> found;
  const std::int64_t end = std::min(frames.last, recorded());
  for (std::int64_t i = std::max<std::int64_t>(frames.first, 1) - 1; i < end; ++i) {
    const PackedInput packed = blocks_[i / kBlockFrames]->inputs[i % kBlockFrames];
    if (found.empty() || found.back().input != packed.input() ||
        found.back().source != packed.source) {
      found.push_back({0, packed.input(), packed.source});
    }
    ++found.back().frames;
  }
  return found;
}

std::vector<Input> History::inputs(FrameRange frames) const {
  std::vector<Input> found;
  for (const RecordedRun& run : runs(frames)) found.insert(found.end(), run.frames, run.input);
  return found;
}

std::size_t History::bytes_after(std::int64_t frame) const {
  std::size_t bytes = 0;
  for (std::int64_t i = frame / kBlockFrames; i < std::ssize(blocks_); ++i) {
    const KeyframeBlock& block = *blocks_[i];
    bytes += sizeof block + block.inputs.size() + block.pieces.size() * sizeof(PieceRecord) +
             bytes_of(block.decisions);
  }
  return bytes;
}

History::KeyframeBlock& History::last_block() {
  std::shared_ptr<KeyframeBlock>& last = blocks_.back();
  if (last.use_count() > 1) last = std::make_shared<KeyframeBlock>(*last);
  return *last;
}

History::KeyframeBlock& History::block_with_room() {
  if (std::ssize(blocks_.back()->inputs) == kBlockFrames) {
    last_block().decisions.shrink_to_fit();
    last_block().pieces.shrink_to_fit();
    blocks_.push_back(std::make_shared<KeyframeBlock>(KeyframeBlock{end_}));
    blocks_.back()->inputs.reserve(kBlockFrames);
    drop_old_decisions();
  }
  return last_block();
}

void History::play(const InputRecord& record, KeyframeBlock& block) {
  end_.play(record);
  thinking_ms_ += record.thinking_ms;
  if (end_.events.locked) block.pieces.push_back(record_of(end_, std::exchange(thinking_ms_, 0)));
}

void History::append(const InputRecord& record) {
  KeyframeBlock& block = block_with_room();
  if (record.decision) {
    block.decisions.push_back({block.inputs.size(), *record.decision});
    decision_bytes_ += bytes_of(block.decisions.back());
  }
  block.inputs.push_back(PackedInput{record.input.lever, record.input.buttons, record.source});
  if (!end_.game.over()) play(record, block);
}

void History::append(std::span<const RecordedRun> runs) {
  for (const RecordedRun& run : runs) {
    const InputRecord record = {run.input, run.source};
    for (std::int64_t left = run.frames; left > 0;) {
      KeyframeBlock& block = block_with_room();
      const std::int64_t count = std::min(left, kBlockFrames - std::ssize(block.inputs));
      block.inputs.insert(block.inputs.end(), count,
                          PackedInput{run.input.lever, run.input.buttons, run.source});
      for (std::int64_t i = 0; i < count && end_.status.phase != Phase::over; ++i) {
        play(record, block);
      }
      left -= count;
    }
  }
}

void History::truncate(std::int64_t frame) {
  if (frame >= recorded()) return;
  end_ = at(frame);
  thinking_ms_ = 0;
  while (std::ssize(blocks_) - 1 > frame / kBlockFrames) {
    decision_bytes_ -= bytes_of(blocks_.back()->decisions);
    blocks_.pop_back();
  }
  bare_blocks_ = std::min(bare_blocks_, blocks_.size() - 1);

  KeyframeBlock& block = last_block();
  block.inputs.resize(frame % kBlockFrames);
  decision_bytes_ -= bytes_of(block.decisions);
  std::erase_if(block.decisions,
                [&](const Decision& decision) { return decision.offset >= block.inputs.size(); });
  decision_bytes_ += bytes_of(block.decisions);
  std::erase_if(block.pieces, [&](const PieceRecord& piece) { return piece.frame > frame; });
}

void History::drop_old_decisions() {
  while (decision_bytes_ > most_decision_bytes_ && bare_blocks_ + 1 < blocks_.size()) {
    std::shared_ptr<KeyframeBlock>& oldest = blocks_[bare_blocks_++];
    decision_bytes_ -= bytes_of(oldest->decisions);
    oldest = std::make_shared<KeyframeBlock>(
        KeyframeBlock{oldest->start, oldest->inputs, {}, oldest->pieces});
    // Without its decisions the block is a movie, and the AI takes over from it as from any.
    for (PackedInput& record : oldest->inputs) {
      if (record.source == InputSource::ai) record.source = InputSource::movie;
    }
  }
}

}  // namespace yokotame
