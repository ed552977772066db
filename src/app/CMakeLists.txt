yokotame_require(SDL2)
yokotame_require(imgui)

yokotame_library(app)
target_link_libraries(yokotame_app PUBLIC yokotame_art yokotame_host imgui::imgui)

set(route ${PROJECT_SOURCE_DIR}/assets/movies/power-on.movie)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/arcade/power_on_route.cpp.in)
  file(READ ${route} power_on_movie)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${route})
  configure_file(arcade/power_on_route.cpp.in power_on_route.cpp @ONLY)
  target_sources(yokotame_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/power_on_route.cpp)
endif()
