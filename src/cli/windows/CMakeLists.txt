enable_language(RC)
configure_file(yokotame.rc.in yokotame.rc @ONLY)
add_library(yokotame_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/yokotame.rc)
target_link_libraries(yokotame PRIVATE yokotame_resources)
set_target_properties(yokotame PROPERTIES WIN32_EXECUTABLE ON)

add_executable(yokotame_console ${PROJECT_SOURCE_DIR}/src/platform/windows/launcher/main.cpp)
yokotame_configure(yokotame_console)
set_target_properties(yokotame_console PROPERTIES OUTPUT_NAME yokotame SUFFIX .com
  ARCHIVE_OUTPUT_NAME yokotame_console RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
