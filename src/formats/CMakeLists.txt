yokotame_require(fmt)
yokotame_require(utf8cpp)
yokotame_require(utf8proc)

yokotame_library(formats)
target_link_libraries(yokotame_formats PUBLIC yokotame_platform yokotame_game
  PRIVATE fmt::fmt utf8proc::utf8proc $<BUILD_INTERFACE:utf8cpp::utf8cpp>)
