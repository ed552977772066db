yokotame_test(fuzz yokotame_ai)

if(YOKOTAME_FUZZ)
  add_executable(fuzzer targets.cpp)
  yokotame_configure(fuzzer)
  target_link_libraries(fuzzer PRIVATE yokotame_ai -fsanitize=fuzzer)
endif()
