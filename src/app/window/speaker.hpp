#pragma once

#include <SDL_audio.h>

#include <functional>

#include "art/sound/mixer.hpp"

namespace yokotame::app {

/// The sound card. If there is none, it stays quiet.
class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  bool present() const { return device_ != 0; }

  /// Calls `change` while the audio thread is kept off the mixer.
  void use(const std::function<void(Mixer&)>& change);

 private:
  Mixer mixer_;
  bool started_ = false;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace yokotame::app
