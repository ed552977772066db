yokotame_require(fmt libfmt-dev)

yokotame_library(formats)
target_link_libraries(yokotame_formats PUBLIC yokotame_platform yokotame_game PRIVATE fmt::fmt)
