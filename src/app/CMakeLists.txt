yokotame_require(SDL2)
yokotame_require(imgui)

yokotame_library(app)
target_link_libraries(yokotame_app PUBLIC yokotame_art yokotame_host imgui::imgui)
