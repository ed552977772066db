yokotame_require(fmt)
yokotame_require(hwy)

yokotame_library(sim)
target_link_libraries(yokotame_sim PUBLIC yokotame_ai yokotame_formats yokotame_assets
  PRIVATE fmt::fmt hwy::hwy)
yokotame_vector_sources(yokotame_sim tune/learner.cpp)
set_property(SOURCE ${vector_code} APPEND PROPERTY COMPILE_OPTIONS
  $<IF:$<BOOL:${YOKOTAME_SANITIZE}>,-O1,$<$<CONFIG:Release>:-O2>>)
