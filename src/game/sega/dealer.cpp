#include "game/random.hpp"
#include "game/sega/generator.hpp"

namespace yokotame::sega {
namespace {

std::uint32_t state_for_seed(std::uint32_t seed) {
  std::uint32_t state = kPowerOnState;
  for (std::uint32_t draws = draws_before(seed); draws > 0; --draws) {
    state = next_state(state);
  }
  return state;
}

}  // namespace

Dealer::Dealer(const Setup& setup)
    : queue_(setup.queue.empty() ? nullptr : std::make_shared<std::vector<Piece>>(setup.queue)),
      randomizer_(setup.randomizer),
      first_state_(randomizer_ == Randomizer::cabinet ? state_for_seed(setup.seed) : setup.seed),
      state_(first_state_) {}

Piece Dealer::draw() {
  const std::uint64_t index = drawn_++;
  if (queue_) return (*queue_)[index % queue_->size()];
  if (randomizer_ == Randomizer::uniform) {
    return kPieces[Random::at(first_state_, index).below(kPieceCount)];
  }
  state_ = next_state(index % kListLength == 0 ? first_state_ : state_);
  return piece_of_state(state_);
}

bool Dealer::operator==(const Dealer& other) const {
  const bool same_queue =
      queue_ == other.queue_ || (queue_ && other.queue_ && *queue_ == *other.queue_);
  return same_queue && randomizer_ == other.randomizer_ && first_state_ == other.first_state_ &&
         drawn_ == other.drawn_;
}

}  // namespace yokotame::sega
