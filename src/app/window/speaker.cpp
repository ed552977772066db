#include "app/window/speaker.hpp"

#include <SDL.h>

namespace yokotame::app {

namespace {

void ignore_alsa_message(const char* /*file*/, int /*line*/, const char* /*function*/,
                         int /*error*/, const char* /*format*/, ...) {}

/// With no card, ALSA fills the terminal with what look like errors. The menu bar says "no sound".
bool start_audio_quietly() {
  using Handler = decltype(&ignore_alsa_message);
  static void* const alsa = SDL_LoadObject("libasound.so.2");
  void* const setter =
      alsa == nullptr ? nullptr : SDL_LoadFunction(alsa, "snd_lib_error_set_handler");
  if (setter != nullptr) reinterpret_cast<int (*)(Handler)>(setter)(ignore_alsa_message);
  return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

}  // namespace

Speaker::Speaker() : started_(start_audio_quietly()) {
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
