yokotame_require(fmt)
yokotame_require(hwy)

yokotame_library(sim)
target_link_libraries(yokotame_sim PUBLIC yokotame_ai yokotame_formats yokotame_assets
  PRIVATE fmt::fmt hwy::hwy)
yokotame_vector_sources(tune/learner.cpp)
if(YOKOTAME_SANITIZE)
  set_property(SOURCE tune/learner.cpp APPEND PROPERTY COMPILE_OPTIONS -O1)
endif()
