yokotame_require(gif)
yokotame_require(stb)

yokotame_library(art)
target_link_libraries(yokotame_art PUBLIC yokotame_session stb::stb PRIVATE gif::gif)
