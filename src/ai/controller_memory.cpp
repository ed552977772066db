#include "ai/controller_memory.hpp"

namespace yokotame {

void ControllerMemory::record(Input played, const sega::Events& events) {
  hand_.record(played, events.repeated);
  preview_age_ = events.spawned ? 0 : std::min(preview_age_ + 1, kMaxReaction);
  const bool as_planned = !planned().empty() && planned().front() == played;
  ++played_;
  const bool outlived = skill_ ? played_ > stint_ : events.spawned || events.locked;
  if (!as_planned || outlived) forget_plan();
}

void ControllerMemory::adopt(std::optional<Pose> target, std::vector<Input> inputs) {
  forget_plan();
  target_ = target;
  plan_ = std::move(inputs);
}

void ControllerMemory::forget_plan() {
  target_.reset();
  plan_.clear();
  played_ = 0;
  skill_.reset();
  stint_ = 0;
}

}  // namespace yokotame
