yokotame_require(fmt)

yokotame_library(store)
target_link_libraries(yokotame_store PUBLIC yokotame_formats PRIVATE fmt::fmt)
