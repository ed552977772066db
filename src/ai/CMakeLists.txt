yokotame_require(hwy)
yokotame_require(fmt)
yokotame_require(nlohmann_json)

yokotame_library(ai)
target_link_libraries(yokotame_ai PUBLIC yokotame_game yokotame_formats
  PRIVATE hwy::hwy fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# The build type Quick optimises nothing else. It is for checking that a system plays the same games.
foreach(target yokotame_game yokotame_ai)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Quick>:-O2>)
endforeach()
yokotame_vector_sources(yokotame_ai sega/eval/afterstates.cpp sega/eval/features.cpp
  sega/eval/instruction_sets.cpp sega/eval/network.cpp guideline/features.cpp guideline/movegen.cpp)
yokotame_unit(yokotame_ai inner_loops SOURCES
  sega/agents/*.cpp sega/eval/evaluator.cpp sega/eval/network_inputs.cpp sega/reach/*.cpp
  sega/skill/motor.cpp sega/stretch/search.cpp guideline/planner.cpp guideline/score_agent.cpp wells/beam.cpp)
set_property(SOURCE ${vector_code} ${inner_loops} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

foreach(agent classic classic-safe classic-tetris classic-das survive score score-skilled guideline-flat guideline-score wells)
  set(weights ${PROJECT_SOURCE_DIR}/assets/weights/${agent}.weights)
  if(EMSCRIPTEN AND agent MATCHES "^(survive|score)")
    execute_process(COMMAND python3 ${PROJECT_SOURCE_DIR}/tools/cmake/pack_weights.py ${weights}
      OUTPUT_VARIABLE ${agent}_weights COMMAND_ERROR_IS_FATAL ANY)
  else()
    file(READ ${weights} ${agent}_weights)
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
endforeach()
configure_file(built_in_weights.cpp.in built_in_weights.cpp @ONLY)
target_sources(yokotame_ai PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_in_weights.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/built_in_weights.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
