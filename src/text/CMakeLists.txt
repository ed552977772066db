yokotame_require(fmt)

yokotame_library(text)
target_link_libraries(yokotame_text PRIVATE fmt::fmt)
