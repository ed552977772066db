#include "art/clips/soundtrack.hpp"

#include <algorithm>

namespace yokotame {

Soundtrack::Soundtrack(const MovieRenderer& renderer, std::int64_t first_frame, bool music)
    : renderer_(renderer), frame_(first_frame), music_(music) {
  constexpr int kVideoVolume = 90;  // Leaves room for the overshoot of a lossy codec.
  mixer_.set_volume(kVideoVolume);
}

std::span<const float> Soundtrack::next_frame() {
  std::set<Cue> cues;
  std::optional<int> level;
  for (const History& well : renderer_.wells()) {
    const FrameState now = well.at(frame_);
    if (now.frame() != frame_) continue;  // It has ended.
    add_cues(cues, now.events);
    if (!now.game.over()) level = std::max(level.value_or(0), now.state().level);
  }
  mixer_.set_tune(music_ ? level : std::nullopt);
  for (const Cue cue : cues) mixer_.play(cue);
  mixer_.render(samples_);
  ++frame_;
  return samples_;
}

}  // namespace yokotame
