#include "app/sound/speaker.hpp"

#include <SDL.h>

namespace yokotame::app {

Speaker::Speaker() : started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
  if (!started_) return;
  SDL_AudioSpec wanted{};
  wanted.freq = kSampleRate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 1;
  wanted.samples = 1024;
  wanted.userdata = &mixer_;
  wanted.callback = [](void* mixer, Uint8* stream, int bytes) {
    static_cast<Mixer*>(mixer)->render({reinterpret_cast<float*>(stream), bytes / sizeof(float)});
  };
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (present()) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (present()) SDL_CloseAudioDevice(device_);
  if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::use(const std::function<void(Mixer&)>& change) {
  if (!present()) return;
  SDL_LockAudioDevice(device_);
  change(mixer_);
  SDL_UnlockAudioDevice(device_);
}

}  // namespace yokotame::app
