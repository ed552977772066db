
yokotame_require(PkgConfig pkg-config)
yokotame_require(fmt libfmt-dev)
pkg_check_modules(WINDOW_LIBRARIES IMPORTED_TARGET GLOBAL sdl2 imgui)
if(NOT WINDOW_LIBRARIES_FOUND)
  yokotame_missing("SDL2 and Dear ImGui" "libsdl2-dev libimgui-dev")
endif()

find_file(YOKOTAME_UI_FONT DejaVuSans.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/dejavu dejavu TTF
  DOC "The font of the menus and panels; without it they use Dear ImGui's own")

yokotame_library(app)
# SDL does most of the drawing, so more would only make the build slower.
target_compile_options(yokotame_app PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(yokotame_app PRIVATE YOKOTAME_UI_FONT="${YOKOTAME_UI_FONT}")
target_link_libraries(yokotame_app PUBLIC yokotame_art PkgConfig::WINDOW_LIBRARIES)

set(route ${PROJECT_SOURCE_DIR}/assets/movies/power-on.movie)
file(READ ${route} power_on_movie)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${route})
configure_file(arcade/power_on_route.cpp.in power_on_route.cpp @ONLY)
target_sources(yokotame_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/power_on_route.cpp)

# Before 1.89, Debian's ImGui library lacks the SDL_Renderer backend, and ships its source instead.
if(WINDOW_LIBRARIES_imgui_VERSION VERSION_LESS 1.89)
  set(YOKOTAME_IMGUI_BACKEND
    /usr/share/doc/libimgui-dev/examples/backends/imgui_impl_sdlrenderer.cpp
    CACHE FILEPATH "The source of Dear ImGui's SDL_Renderer backend")
  if(NOT EXISTS ${YOKOTAME_IMGUI_BACKEND})
    message(FATAL_ERROR "${YOKOTAME_IMGUI_BACKEND} is missing; some systems drop /usr/share/doc. "
      "Unpack it from the package libimgui-dev (apt-get download, dpkg-deb -x) and give its path "
      "with -DYOKOTAME_IMGUI_BACKEND=PATH.")
  endif()
  add_library(imgui_renderer STATIC ${YOKOTAME_IMGUI_BACKEND})
  list(TRANSFORM WINDOW_LIBRARIES_INCLUDE_DIRS APPEND /backends OUTPUT_VARIABLE backend_folders)
  target_include_directories(imgui_renderer PRIVATE ${backend_folders})
  target_link_libraries(imgui_renderer PUBLIC PkgConfig::WINDOW_LIBRARIES)
  target_link_libraries(yokotame_app PUBLIC imgui_renderer)
endif()
