yokotame_require(CLI11 libcli11-dev)
yokotame_require(fmt libfmt-dev)
yokotame_require(nlohmann_json nlohmann-json3-dev)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(yokotame ${sources})
yokotame_configure(yokotame)
# The time goes in the libraries, so optimising this code less only makes the build quicker.
target_compile_options(yokotame PRIVATE $<$<CONFIG:Release>:-O1>)
set_target_properties(yokotame PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(yokotame PRIVATE YOKOTAME_VERSION="${PROJECT_VERSION}")
target_link_libraries(yokotame PRIVATE yokotame_app yokotame_sim yokotame_ai yokotame_formats
  CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
