yokotame_library(game)
