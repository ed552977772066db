yokotame_require(CLI11)
yokotame_require(fmt)
yokotame_require(nlohmann_json)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(yokotame ${sources})
yokotame_configure(yokotame)
set_target_properties(yokotame PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(yokotame PRIVATE YOKOTAME_VERSION="${PROJECT_VERSION}")
target_link_libraries(yokotame PRIVATE yokotame_app yokotame_sim yokotame_ai yokotame_formats
  CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

if(EMSCRIPTEN)
  add_subdirectory(browser)
elseif(WIN32)
  add_subdirectory(windows)
endif()
