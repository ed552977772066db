yokotame_require(hwy)
yokotame_require(fmt)

yokotame_library(ai)
target_link_libraries(yokotame_ai PUBLIC yokotame_game yokotame_formats PRIVATE hwy::hwy fmt::fmt)
# The build type Quick optimises nothing else. It is for checking that a system plays the same games.
foreach(target yokotame_game yokotame_ai)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Quick>:-O2>)
endforeach()
yokotame_vector_sources(sega/eval/afterstates.cpp sega/eval/features.cpp sega/eval/instruction_sets.cpp sega/eval/network.cpp)
yokotame_vector_sources(guideline/features.cpp guideline/movegen.cpp)

foreach(agent classic survive score guideline-flat guideline-score wells)
  set(weights ${PROJECT_SOURCE_DIR}/assets/weights/${agent}.weights)
  file(READ ${weights} ${agent}_weights)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
endforeach()
configure_file(built_in_weights.cpp.in built_in_weights.cpp @ONLY)
target_sources(yokotame_ai PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_in_weights.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/built_in_weights.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
