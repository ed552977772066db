yokotame_library(ai)
target_link_libraries(yokotame_ai PUBLIC yokotame_game)
