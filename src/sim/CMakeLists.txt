find_package(Threads REQUIRED)
yokotame_require(fmt libfmt-dev)

yokotame_library(sim)
target_link_libraries(yokotame_sim
  PUBLIC yokotame_ai yokotame_formats Threads::Threads
  PRIVATE fmt::fmt)
