yokotame_require(fmt libfmt-dev)

yokotame_library(session)
target_compile_options(yokotame_session PRIVATE $<$<CONFIG:Release>:-O2>)
target_link_libraries(yokotame_session PUBLIC yokotame_ai fmt::fmt)
