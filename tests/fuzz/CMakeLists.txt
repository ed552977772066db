yokotame_require(fmt)
yokotame_require(nlohmann_json)

# The protocol's reader belongs to the program, which a fuzzing build leaves out.
set(tbp_reader ${PROJECT_SOURCE_DIR}/src/cli/tbp_bot.cpp)
set(libraries yokotame_ai fmt::fmt nlohmann_json::nlohmann_json)

yokotame_test(fuzz ${libraries})
target_sources(test_fuzz PRIVATE ${tbp_reader})

if(YOKOTAME_FUZZ)
  add_executable(fuzzer targets.cpp ${tbp_reader})
  yokotame_configure(fuzzer)
  target_link_libraries(fuzzer PRIVATE ${libraries} -fsanitize=fuzzer)
endif()
