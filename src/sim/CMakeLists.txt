find_package(Threads REQUIRED)
yokotame_require(fmt libfmt-dev)

yokotame_library(sim)
target_link_libraries(yokotame_sim
  PUBLIC yokotame_ai yokotame_formats Threads::Threads
  PRIVATE fmt::fmt)

yokotame_require(hwy libhwy-dev)
target_link_libraries(yokotame_sim PRIVATE hwy::hwy)
yokotame_vector_sources(tune/learner.cpp)
if(YOKOTAME_SANITIZE)
  set_property(SOURCE tune/learner.cpp APPEND PROPERTY COMPILE_OPTIONS -O1)
endif()
