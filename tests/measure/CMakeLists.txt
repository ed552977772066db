# A benchmark, which is built only on request and is no test.
add_executable(measure_history EXCLUDE_FROM_ALL history.cpp)
yokotame_configure(measure_history)
target_include_directories(measure_history PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(measure_history PRIVATE YOKOTAME_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(measure_history PRIVATE test_main yokotame_session yokotame_sim)
