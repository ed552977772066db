#pragma once

#include <SDL.h>
#include <imgui.h>

// Dear ImGui's SDL backends were renamed in 1.89, and later gained an argument.
#if __has_include(<backends/imgui_impl_sdlrenderer2.h>)
#include <backends/imgui_impl_sdl2.h>
#include <backends/imgui_impl_sdlrenderer2.h>
#define YOKOTAME_IMGUI_RENDERER(name) ImGui_ImplSDLRenderer2_##name
#else
#include <backends/imgui_impl_sdl.h>
#include <backends/imgui_impl_sdlrenderer.h>
#define YOKOTAME_IMGUI_RENDERER(name) ImGui_ImplSDLRenderer_##name
#endif

namespace yokotame::app {

/// Calls `function` with the renderer after `first` if it takes one.
void call_backend(auto function, auto* first, SDL_Renderer* renderer) {
  if constexpr (requires { function(first, renderer); }) {
    function(first, renderer);
  } else {
    function(first);
  }
}

}  // namespace yokotame::app
