# Benchmarks, which are built only on request and are no tests.
function(yokotame_measure name library)
  add_executable(measure_${name} EXCLUDE_FROM_ALL ${name}.cpp ${ARGN})
  yokotame_configure(measure_${name})
  target_include_directories(measure_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(measure_${name} PRIVATE YOKOTAME_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(measure_${name} PRIVATE test_main yokotame_${library} yokotame_sim)
endfunction()

yokotame_measure(history session)
yokotame_measure(coach ai ../ai/planted_errors.cpp)
if(YOKOTAME_PROGRAM)
  yokotame_measure(show app ../app/harness.cpp)
endif()
