yokotame_require(fmt)

yokotame_library(formats)
target_link_libraries(yokotame_formats PUBLIC yokotame_platform yokotame_game PRIVATE fmt::fmt)
