yokotame_require(SDL2)
if(YOKOTAME_LIBRARIES)
  yokotame_require(freetype)
endif()
yokotame_require(SDL2_ttf)
yokotame_require(gif)
yokotame_require(stb)

yokotame_library(art)
target_link_libraries(yokotame_art PUBLIC yokotame_session stb::stb
  PRIVATE SDL2::SDL2 SDL2_ttf::SDL2_ttf gif::gif)
